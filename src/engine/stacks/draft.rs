//! How an action changes stacks. Each change is logged, so that a refused move and `undo` can take it back.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Stacks;
use crate::engine::rules::Rules;
use crate::engine::{Board, Label, Piece, Row};
use crate::limits;

/// A board of stacks while an action changes it.
pub struct Draft<'a> {
    board: &'a mut Board,
    log: &'a mut EditLog,
}

/// Why `take` or `put` refuses a move. Stacks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFew { stack: usize, wanted: usize, held: usize },
    NoRoom { stack: usize, wanted: usize, room: usize, limit: usize },
}

/// The changes that the actions of a history have made.
#[derive(Clone, Debug, Default)]
pub struct EditLog {
    edits: Vec<Edit>,
    /// The pieces of each [`Edit::Took`], in order.
    taken: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Edit {
    /// The start of an action.
    Begin,
    Took {
        stack: u32,
        count: u32,
    },
    Put {
        stack: u32,
        count: u32,
    },
}

/// All that an action did to one stack: above the pieces that stayed, some replaced others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub row: usize,
    /// How many pieces stayed.
    pub kept: usize,
    pub removed: Row,
    pub added: Row,
}

impl Board {
    /// Lets `action` change these stacks. If it fails, all is as before.
    #[inline]
    pub(in crate::engine) fn edit<Output, Failure>(
        &mut self,
        log: &mut EditLog,
        action: impl FnOnce(Draft) -> Result<Output, Failure>,
    ) -> Result<Output, Failure> {
        let kinds = stacks(self).kinds();
        log.push(Edit::Begin);
        let outcome = action(Draft { board: self, log });
        if outcome.is_err() {
            let stacks = stacks(self);
            log.take_back(stacks);
            if stacks.kinds() > kinds {
                Arc::make_mut(&mut stacks.labels).truncate(kinds);
            }
        }
        outcome
    }
}

#[inline]
fn stacks(board: &mut Board) -> &mut Stacks {
    let Board::Stacks(stacks) = board else { unreachable!("only stacks have actions") };
    stacks
}

impl Draft<'_> {
    /// This draft, for a shorter time.
    pub fn reborrow(&mut self) -> Draft<'_> {
        Draft { board: self.board, log: self.log }
    }

    /// The board as far as it has been changed.
    #[inline]
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Takes the top `count` pieces off a stack, and returns them from bottom to top.
    #[inline]
    pub fn take(&mut self, stack: usize, count: usize) -> Result<(&Board, &[Piece]), Refusal> {
        let Stacks { rows, pieces, .. } = stacks(self.board);
        let held = rows[stack].len();
        let kept = held.checked_sub(count).ok_or(Refusal::TooFew { stack, wanted: count, held })?;
        let first = self.log.taken.len();
        limits::grow(&mut self.log.taken, count);
        move_top(&mut rows[stack], kept, &mut self.log.taken);
        *pieces -= count;
        self.log.push(Edit::Took { stack: stack as u32, count: count as u32 });
        Ok((self.board, &self.log.taken[first..]))
    }

    /// Adds pieces to a stack, from bottom to top.
    #[inline]
    pub fn put(&mut self, stack: usize, added: &[Piece]) -> Result<(), Refusal> {
        let stacks = stacks(self.board);
        if let Some(limit) = stacks.row_limit(stack)
            && let room = limit - stacks.rows[stack].len()
            && added.len() > room
        {
            return Err(Refusal::NoRoom { stack, wanted: added.len(), room, limit });
        }
        match *added {
            [piece] => stacks.rows[stack].push(piece),
            _ => stacks.rows[stack].extend_from_slice(added),
        }
        stacks.pieces += added.len();
        self.log.push(Edit::Put { stack: stack as u32, count: added.len() as u32 });
        Ok(())
    }

    /// The piece that is called by a number, which may be new to the board.
    #[inline(always)]
    pub fn numbered(&mut self, number: i64) -> Piece {
        let stacks = stacks(self.board);
        stacks.labels.find_number(number).unwrap_or_else(|| stacks.intern(&Label::Number(number)))
    }

    /// The piece that is called by a name, which may be new to the board.
    pub fn named(&mut self, name: &str) -> Piece {
        let stacks = stacks(self.board);
        stacks.labels.find_name(name).unwrap_or_else(|| stacks.intern(&Label::Name(name.into())))
    }
}

/// Moves all but the first `kept` pieces to the end of `target`. Most moves are of one piece, which is
/// quicker without a call to copy memory.
#[inline]
fn move_top(source: &mut Row, kept: usize, target: &mut Row) {
    match source[kept..] {
        [piece] => target.push(piece),
        _ => target.extend_from_slice(&source[kept..]),
    }
    source.truncate(kept);
}

impl EditLog {
    #[inline]
    fn push(&mut self, edit: Edit) {
        limits::grow(&mut self.edits, 1);
        self.edits.push(edit);
    }

    /// Takes back the last action. Returns how many pieces that handles, and at least 1.
    #[inline]
    pub fn take_back(&mut self, stacks: &mut Stacks) -> usize {
        let mut handled = 1;
        loop {
            match self.edits.pop() {
                None | Some(Edit::Begin) => return handled,
                Some(Edit::Took { stack, count }) => {
                    let kept = self.taken.len() - count as usize;
                    move_top(&mut self.taken, kept, &mut stacks.rows[stack as usize]);
                    stacks.pieces += count as usize;
                    handled += count as usize;
                }
                Some(Edit::Put { stack, count }) => {
                    let row = &mut stacks.rows[stack as usize];
                    row.truncate(row.len() - count as usize);
                    stacks.pieces -= count as usize;
                    handled += count as usize;
                }
            }
        }
    }

    /// What the last action did to each stack that it changed, given the `rows` after it.
    pub fn last_rewrites(&self, rows: &[Row]) -> Vec<Rewrite> {
        // For each stack, going back in time: the pieces that stayed, and what lay on them.
        let mut earlier: BTreeMap<usize, (usize, Row)> = BTreeMap::new();
        let mut taken = self.taken.as_slice();
        for &edit in self.edits.iter().rev() {
            let (Edit::Took { stack, count } | Edit::Put { stack, count }) = edit else { break };
            let (stack, count) = (stack as usize, count as usize);
            let (kept, above) = earlier.entry(stack).or_insert((rows[stack].len(), Row::new()));
            if let Edit::Took { .. } = edit {
                above.extend_from_slice(taken.split_off(taken.len() - count..).unwrap_or_default());
            } else {
                *kept -= count.saturating_sub(above.len());
                above.truncate(above.len().saturating_sub(count));
            }
        }
        let rewrite = |(row, (kept, above)): (usize, (usize, Row))| {
            Rewrite::between(row, kept, &above, &rows[row][kept..])
        };
        earlier.into_iter().filter_map(rewrite).collect()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.edits.as_slice()) + size_of_val(self.taken.as_slice())
    }

    pub fn clear(&mut self) {
        self.edits.clear();
        self.taken.clear();
    }
}

impl Rewrite {
    /// The change from one row to another, if they differ. Both are given from the level `floor` up.
    pub fn between(row: usize, floor: usize, before: &[Piece], after: &[Piece]) -> Option<Self> {
        let same = before.iter().zip(after).take_while(|(one, other)| one == other).count();
        (before != after).then(|| Self {
            row,
            kept: floor + same,
            removed: before[same..].to_vec(),
            added: after[same..].to_vec(),
        })
    }
}
