//! Lower bounds that are quick at any size.

use super::pegs::{Colour, Pegs, bottom_run};

/// Every ball moves, but for one bottom run of each colour. Balls of that colour higher up the same
/// peg then move twice.
pub fn simple<'a>(rows: impl Iterator<Item = &'a [Colour]>, colours: usize) -> usize {
    let mut saved = vec![0; colours];
    let mut balls = 0;
    for row in rows.filter(|row| !row.is_empty()) {
        let best = &mut saved[usize::from(row[0])];
        *best = gain(row).max(*best);
        balls += row.len();
    }
    balls - saved.iter().sum::<usize>()
}

/// Every ball moves, but for the longest bottom runs of each colour: one for each peg that it ends on.
pub fn on_several_pegs<'a>(rows: impl Iterator<Item = &'a [Colour]>, fewest: &[usize]) -> usize {
    let mut balls = 0;
    let filled = rows.inspect(|row| balls += row.len()).filter(|row| !row.is_empty());
    let mut runs: Vec<_> = filled.map(|row| (row[0], bottom_run(row))).collect();
    runs.sort_unstable();
    let kept = runs
        .chunk_by(|one, other| one.0 == other.0)
        .flat_map(|alike| alike.iter().rev().take(fewest[usize::from(alike[0].0)]));
    balls - kept.map(|(_, run)| run).sum::<usize>()
}

/// The moves saved by keeping the bottom run of a row that is not empty.
fn gain(row: &[Colour]) -> usize {
    let run = bottom_run(row);
    run.saturating_sub(row[run..].iter().filter(|&&ball| ball == row[0]).count())
}

/// Moves beyond the simple bound. Take a ring of colours, each with one best peg, on which lies a
/// ball of the next. Either one of them gives up that peg, or the first of those balls to move finds
/// its own peg still covered. So each ring costs a move; they are found greedily, sharing no colour.
fn rings(pegs: &Pegs) -> usize {
    // For each colour: its best gain, and the balls above that run if no other peg gains as much.
    let mut covers: Vec<(usize, &[Colour])> = vec![(0, &[]); pegs.colours];
    for row in pegs.rows().filter(|row| !row.is_empty()) {
        let best = &mut covers[usize::from(row[0])];
        let own = gain(row);
        if own >= best.0 {
            *best = (own, if own > best.0 { &row[bottom_run(row)..] } else { &[] });
        }
    }
    let mut rings = 0;
    let mut is_visited = vec![false; pegs.colours];
    for first in 0..pegs.colours {
        let mut path =
            Vec::from_iter((!std::mem::replace(&mut is_visited[first], true)).then_some(first));
        while let Some(&colour) = path.last() {
            let Some(next) = covers[colour].1.split_off_first().map(|&ball| usize::from(ball))
            else {
                path.pop();
                continue;
            };
            if !std::mem::replace(&mut is_visited[next], true) {
                path.push(next);
            } else if next != colour
                && let Some(start) = path.iter().rposition(|&earlier| earlier == next)
            {
                rings += 1;
                path.truncate(start);
            }
        }
    }
    rings
}

/// A ball can go straight to its final place only once some peg has been dug down to its bottom run
/// for that colour. So the k-th peg to be dug can send only so many colours straight there, and its
/// other balls move twice. Each k is charged for the peg that suits it best.
fn by_order(pegs: &Pegs) -> usize {
    let mut mixed: Vec<Vec<usize>> = Vec::new();
    for peg in pegs.all().filter(|&peg| pegs.height(peg) > 0) {
        let run = pegs.bottom_run(peg);
        if run < pegs.height(peg) {
            mixed.push(left_over(&pegs[peg][run..], pegs.colours));
        }
    }
    let open_counts = pegs.count() - mixed.len()..pegs.count();
    let twice = open_counts
        .filter_map(|open| mixed.iter().map(|left| left.get(open).copied().unwrap_or(0)).min());
    pegs.balls() - pegs.settled().iter().sum::<usize>() + twice.sum::<usize>()
}

/// For each k, how many of `balls` are not of their k commonest colours.
fn left_over(balls: &[Colour], colours: usize) -> Vec<usize> {
    let mut counts = vec![0; colours];
    balls.iter().for_each(|&ball| counts[usize::from(ball)] += 1);
    counts.sort_unstable_by(|left, right| right.cmp(left));
    counts
        .iter()
        .scan(balls.len(), |left, count| Some(std::mem::replace(left, *left - count)))
        .collect()
}

/// The best of the quick bounds.
pub fn quick(pegs: &Pegs) -> usize {
    (simple(pegs.rows(), pegs.colours) + rings(pegs)).max(by_order(pegs))
}
