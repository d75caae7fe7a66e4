//! Completes a goal to a whole arrangement that can be reached, or says why there is none.

use crate::engine::{Blocks, Piece, Row, RowGoal};
use crate::planner::{Obstacle, Remedy, Unplanned};

/// An arrangement that meets `goal`, which does not hold yet, and changes little else.
pub fn complete(blocks: &Blocks, goal: &RowGoal) -> Result<Vec<Row>, Unplanned> {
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
fn named_blocks(size: usize, goal: &RowGoal) -> Result<Vec<bool>, Unplanned> {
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
