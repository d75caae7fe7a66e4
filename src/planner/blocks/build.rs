//! Completes a goal to a whole arrangement, and builds any that can be reached in at most two moves a block.

use crate::engine::{Blocks, Form, Move, MoveForms, Piece, Place, Row, RowGoal, Verb};
use crate::planner::{Obstacle, PlanFailure, Remedy};

/// An arrangement that meets `goal`, which does not hold yet, and changes little else.
pub fn complete(blocks: &Blocks, goal: &RowGoal) -> Result<Vec<Row>, PlanFailure> {
    let mut is_placed = named_blocks(blocks.size(), goal)?;
    if blocks.rows().iter().any(|row| row.len() == blocks.size()) {
        return Err(Obstacle::OnePile.into());
    }
    let is_named = is_placed.clone();
    let kept = |position: usize| {
        blocks.rows()[position]
            .iter()
            .copied()
            .take_while(|&block| !is_named[block as usize])
            .collect()
    };
    let mut rows: Vec<Row> = (0..blocks.size())
        .map(|position| goal.row(position).map_or_else(|| kept(position), <[Piece]>::to_vec))
        .collect();
    rows.iter().flatten().for_each(|&block| is_placed[block as usize] = true);

    let (going_home, homeless): (Vec<usize>, Vec<usize>) = (0..rows.len())
        .filter(|&block| !is_placed[block])
        .partition(|&block| goal.row(block).is_none());
    going_home.into_iter().for_each(|block| rows[block].push(block as Piece));
    let free: Vec<usize> = (0..rows.len())
        .filter(|&position| goal.row(position).is_none() && !rows[position].is_empty())
        .collect();
    match (free.first(), homeless.first()) {
        (Some(&position), _) => rows[position].extend(homeless.iter().map(|&block| block as Piece)),
        (None, Some(&block)) => {
            return Err(Obstacle::Homeless { block }.into());
        }
        (None, None) => {}
    }
    if rows.iter().all(|row| row.len() == 1) {
        let [base, other, ..] = free[..] else {
            return Err(Obstacle::AllAtHome.into());
        };
        rows[other].clear();
        rows[base].push(other as Piece);
    }
    Ok(rows)
}

/// For each block, whether the goal names it. Fails if the named rows break the rules.
fn named_blocks(size: usize, goal: &RowGoal) -> Result<Vec<bool>, PlanFailure> {
    let mut is_named = vec![false; size];
    for (position, row) in goal.named() {
        if let Some(&bottom) = row.first().filter(|&&bottom| bottom as usize != position) {
            return Err(Obstacle::ForeignBottom { position, bottom }
                .but_for(Remedy::OwnPosition { bottom }));
        }
        if let Some(&block) =
            row.iter().find(|&&block| std::mem::replace(&mut is_named[block as usize], true))
        {
            return Err(Obstacle::RepeatedBlock { block }.into());
        }
    }
    Ok(is_named)
}

/// Moves that reach `goal` by way of `target`, if the `allowed` commands can express them.
pub fn build(
    start: &Blocks,
    goal: &RowGoal,
    target: &[Row],
    allowed: MoveForms,
) -> Option<Vec<Move>> {
    // A block that may be anywhere usually need not be sent home, so that is tried first.
    [false, true].into_iter().find_map(|is_thorough| {
        let mut builder =
            Builder { blocks: start.clone(), target, allowed, moves: Vec::new(), cursor: 0 };
        let matters = |&position: &usize| {
            target[position].len() > 1 || is_thorough || goal.row(position).is_some()
        };
        let piles =
            (0..target.len()).filter(|&position| !target[position].is_empty()).filter(matters);
        let pebble = *target.iter().find(|row| row.len() > 1)?.last()?;
        piles.clone().try_for_each(|position| builder.send_home(position as Piece, pebble))?;
        piles.into_iter().try_for_each(|position| builder.stack(position))?;
        let is_met =
            goal.named().all(|(position, wanted)| builder.blocks.rows()[position] == wanted);
        is_met.then_some(builder.moves)
    })
}

struct Builder<'a> {
    blocks: Blocks,
    target: &'a [Row],
    allowed: MoveForms,
    moves: Vec<Move>,
    /// Where the look for another pile goes on from.
    cursor: usize,
}

impl Builder<'_> {
    /// How many blocks at the bottom of a position are as the target has them.
    fn settled(&self, position: usize) -> usize {
        self.blocks.rows()[position]
            .iter()
            .zip(&self.target[position])
            .take_while(|(block, wanted)| block == wanted)
            .count()
    }

    /// Gets a bottom block home. `pebble` is the top of a target pile, so it is free to be dropped.
    fn send_home(&mut self, base: Piece, pebble: Piece) -> Option<()> {
        while let position = self.blocks.position(base)
            && position != base as usize
        {
            let settled = self.settled(position);
            let floor = self.blocks.rows()[position][settled.saturating_sub(1)];
            let useful = self.target[position]
                .get(settled)
                .copied()
                .filter(|&next| self.blocks.position(next) != position);
            match useful.unwrap_or(pebble) {
                block if self.blocks.position(block) == position => self.set_aside(block)?,
                block => self.put(Verb::Move, block, floor)?,
            }
        }
        Some(())
    }

    fn stack(&mut self, position: usize) -> Option<()> {
        let wanted = &self.target[position];
        for level in self.settled(position).max(1)..wanted.len() {
            let block = wanted[level];
            let support = wanted[level - 1];
            if self.blocks.rows()[position].get(level) == Some(&block) {
                continue;
            }
            if self.blocks.position(block) == position {
                self.set_aside(block)?;
            }
            // Carrying keeps the pairs that are already right, but one pile of everything is stuck.
            let above = self.blocks.around(block).1;
            let is_worth_carrying = above.first() == wanted.get(level + 1)
                && level + 1 + above.len() < self.target.len();
            if !is_worth_carrying || self.put(Verb::Pile, block, support).is_none() {
                self.put(Verb::Move, block, support)?;
            }
        }
        Some(())
    }

    /// Puts a block on top of any other pile.
    fn set_aside(&mut self, block: Piece) -> Option<()> {
        let rows = self.blocks.rows();
        let mut others = (self.cursor..rows.len()).chain(0..self.cursor);
        self.cursor = others
            .find(|&other| other != self.blocks.position(block) && !rows[other].is_empty())?;
        self.put(Verb::Move, block, *rows[self.cursor].last()?)
    }

    /// Plays `verb source onto target`, or an allowed command that does the same here.
    fn put(&mut self, verb: Verb, source: Piece, target: Piece) -> Option<()> {
        let is_top = |block| self.blocks.rows()[self.blocks.position(block)].last() == Some(&block);
        let does_the_same = |form: &Form| match *form {
            Form::Block(own, place) => {
                (own == verb || is_top(source)) && (place == Place::Onto || is_top(target))
            }
            Form::Peg | Form::Action(_) => false,
        };
        let form = self.allowed.iter().find(does_the_same)?;
        self.blocks.play(verb, source, Place::Onto, target);
        self.moves.push(Move { form, source, target });
        Some(())
    }
}
