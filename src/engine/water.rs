//! Water Sort: the ball game, but a move pours the whole top run, or as much of it as fits.

use super::balls;
use super::puzzle::{Description, Look, OwnGoal, Puzzle, RowKind};
use super::rules::Rules;
use super::{Balls, Label};
use crate::cause::errors;
use crate::text::Bilingual;
use crate::text::{Message, count, number};

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Water,
    noun: Bilingual { en: "water", zh: "水" },
    rule: Bilingual {
        en: "The top colour pours only onto the same colour or into an empty tube.",
        zh: "最上面的颜色只能倒在同色的水上，或者倒进空试管。",
    },
    keywords: "balls pouring",
    sample: "balls pouring 4 by 4",
    rows: RowKind::Tubes,
    look: Look::Water,
    own_goal: Some(OwnGoal {
        task: Bilingual {
            en: "Give each colour a tube of its own.",
            zh: "把水倒好，让每种颜色各占一根试管。",
        },
        miss: Bilingual {
            en: "some tube is part full, or holds several colours",
            zh: "还有试管没装满，或者装着不止一种颜色",
        },
        is_sorting: true,
    }),
    ..balls::DESCRIPTION
};

errors! {
    /// A pour that cannot be made.
    pub enum PourError {
        Empty { tube: usize } => Error(Board::empty_peg),
            en("tube {tube} is empty, so it has nothing to pour")
            zh("{tube} 号试管是空的，没有水可以倒")
            en_help("`move A to B` pours from tube A; `height({tube}) > 0` tells whether it holds anything")
            zh_help("`move A to B` 是从 A 号试管往外倒；用 `height({tube}) > 0` 可以判断里面还有没有水");
        Full { tube: usize, capacity: usize } => Error(Board::full_peg),
            en("tube {tube} is full: it holds {}", count(capacity, "unit"))
            zh("{tube} 号试管已经满了，它最多装 {} 格", number(capacity))
            en_help("a pour needs room for at least one unit; `room({tube})` counts the free ones")
            zh_help("至少要空着一格才能往里倒；`room({tube})` 是它还空着的格数");
        Same { tube: usize } => Error(Board::same_peg),
            en("tube {tube} cannot be poured into itself")
            zh("{tube} 号试管不能往自己里面倒")
            en_help("name two different tubes")
            zh_help("两个编号要不一样");
        Mixing { tube: usize, poured: Message, top: Message } => Error(Board::colours_differ),
            en("`{poured}` cannot be poured on the `{top}` in tube {tube}")
            zh("{tube} 号试管最上面是 `{top}`，`{poured}` 不能倒进去")
            en_help("colours never mix: pour only on the same colour, or into an empty tube")
            zh_help("不同的颜色不能混在一起：只能倒在同色的水上，或者倒进空试管");
    }
}

impl PourError {
    pub(super) fn culprit(&self) -> Option<Label> {
        match *self {
            Self::Empty { tube } | Self::Full { tube, .. } | Self::Mixing { tube, .. } => {
                Some(Label::Number(tube as i64))
            }
            Self::Same { .. } => None,
        }
    }
}

/// How many units leave `tube` when there is `room` for so many.
pub fn poured<Unit: PartialEq>(tube: &[Unit], room: usize) -> usize {
    tube.iter().rev().take(room).take_while(|&unit| Some(unit) == tube.last()).count()
}

/// How many units a pour moves, if it is legal. Both tubes count from 0.
pub(super) fn measure(water: &Balls, source: usize, target: usize) -> Result<usize, PourError> {
    let from = &water.rows()[source];
    let into = &water.rows()[target];
    let tube = target + 1;
    let capacity = water.limit(target);
    let name = |&colour: &u32| Message::new(water.quoted_label(colour));
    match (from.last(), into.last()) {
        _ if source == target => Err(PourError::Same { tube }),
        (None, _) => Err(PourError::Empty { tube: source + 1 }),
        _ if into.len() == capacity => Err(PourError::Full { tube, capacity }),
        (Some(colour), Some(top)) if colour != top => {
            Err(PourError::Mixing { tube, poured: name(colour), top: name(top) })
        }
        _ => Ok(poured(from, capacity - into.len())),
    }
}
