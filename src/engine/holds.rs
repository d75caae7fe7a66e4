//! How many pieces each stack or tube holds.

use std::fmt;
use std::sync::Arc;

use super::error::{Quantity, sized};
use super::{BoardError, Layout, LayoutError, Puzzle, Row};
use crate::limits;

/// The value of `holds`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holds {
    /// One limit for every row.
    Each(usize),
    /// A limit for each row, which also says how many there are.
    Listed(Arc<[usize]>),
}

impl Holds {
    pub fn each(limit: i64) -> Result<Self, BoardError> {
        checked(limit).map(Self::Each)
    }

    pub fn listed(limits: &[i64]) -> Result<Self, BoardError> {
        sized(Quantity::Limits, limits.len() as i64, 1..=limits::PEGS)?;
        limits.iter().copied().map(checked).collect::<Result<_, _>>().map(Self::Listed)
    }

    /// The shortest way to state the limits of one row or more.
    pub(super) fn of(limits: &[usize]) -> Self {
        let are_alike = limits.iter().all(|&limit| limit == limits[0]);
        if are_alike { Self::Each(limits[0]) } else { Self::Listed(limits.into()) }
    }

    /// How many rows there are, if it says so.
    pub(super) fn rows(&self) -> Option<usize> {
        if let Self::Listed(limits) = self { Some(limits.len()) } else { None }
    }

    /// The limit of each of the `rows` that `layout` describes, if they all keep within theirs.
    pub(super) fn fitted(
        &self,
        rows: &[Row],
        layout: &Layout,
        puzzle: Puzzle,
    ) -> Result<Arc<[usize]>, LayoutError> {
        let limits = match self {
            Self::Each(limit) => vec![*limit; rows.len()].into(),
            Self::Listed(limits) => Arc::clone(limits),
        };
        let Some(index) = (0..rows.len()).find(|&index| rows[index].len() > limits[index]) else {
            return Ok(limits);
        };
        Err(layout.spot_of_row(index + 1).blame(BoardError::PastHolds {
            row: puzzle.row_name(index as i64 + 1),
            height: rows[index].len(),
            limit: limits[index],
        }))
    }
}

fn checked(limit: i64) -> Result<usize, BoardError> {
    sized(Quantity::Places, limit, 1..=limits::BALLS)
}

/// `holds 4`, or `holds [3, 2, 1]`.
impl fmt::Display for Holds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Each(limit) => write!(formatter, "holds {limit}"),
            Self::Listed(limits) => write!(formatter, "holds {limits:?}"),
        }
    }
}
