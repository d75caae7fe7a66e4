//! The general planner beside a search that is written in Rust for each puzzle, as a Markdown table.
//!
//! `cargo bench --bench search`. Both must find the same length. Each time is the least of three.

mod measure;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use measure::{Bench, Fallible, PILES, Run};

type Rows = Vec<Vec<u8>>;
type Visit<'a> = &'a mut dyn FnMut(&Rows);

/// A puzzle, a board, and the same rules by hand.
struct Case {
    title: &'static str,
    statement: &'static str,
    rows: &'static [&'static [u8]],
    moves: fn(&Rows, Visit),
    /// A lower bound on the moves left, or none at the goal.
    distance: fn(&Rows) -> Option<usize>,
}

const PANCAKES: Case = Case {
    title: "Pancakes, 32",
    statement: "stacks pancakes",
    rows: &[&[
        17, 4, 29, 11, 23, 8, 32, 14, 2, 26, 19, 6, 30, 12, 21, 1, 27, 9, 16, 24, 5, 31, 13, 20, 3,
        28, 10, 18, 25, 7, 22, 15,
    ]],
    moves: |rows, visit| {
        let mut after = rows.clone();
        for kept in (0..rows[0].len() - 1).rev() {
            after[0][kept..].reverse();
            visit(&after);
            after[0][kept..].reverse();
        }
    },
    distance: |rows| {
        let under = [33].iter().chain(&rows[0]);
        let gaps = under.zip(&rows[0]).filter(|(under, over)| under.abs_diff(**over) > 1);
        Some(gaps.count()).filter(|&gaps| gaps > 0)
    },
};

/// The library's pancakes may have any sizes, so its goal and its bound sort them. These count on the
/// sizes being 1 to n, as the search in Rust does.
const NUMBERED_PANCAKES: &str = "
puzzle numbered {
  action flip(k in 2 to height(1)) { put(1, reversed(take(1, k))) }
  def gaps() {
    let total, under = 0, height(1) + 1
    for pancake in row(1) {
      if abs(pancake - under) > 1 { total += 1 }
      under = pancake
    }
    return total
  }
  goal gaps() == 0
  bound gaps()
}
stacks numbered";

const CASES: [Case; 5] = [
    Case {
        title: "Cyclic Hanoi, 12 discs",
        statement: "stacks cyclic_hanoi",
        rows: &[&[12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], &[], &[]],
        moves: |rows, visit| {
            let fits =
                |a: usize, b: usize| rows[b].last().is_none_or(|top| rows[a].last() < Some(top));
            shifts(rows, |a, b| b == (a + 1) % 3 && fits(a, b), visit);
        },
        distance: |rows| (rows[2].len() < 12).then_some(0),
    },
    Case {
        title: "Containers, 4 stacks of 4",
        statement: "stacks containers holds 6",
        rows: &[&[3, 9, 14, 6], &[1, 12, 7, 16], &[5, 2, 15, 11], &[8, 4, 13, 10]],
        moves: |rows, visit| shifts(rows, |_, b| rows[b].len() < 6, visit),
        distance: |rows| {
            let kept = |row: &[u8]| {
                row.chunk_by(|under, over| under >= over).next().map_or(0, <[u8]>::len)
            };
            Some(rows.iter().map(|row| row.len() - kept(row)).sum()).filter(|&moves| moves > 0)
        },
    },
    PANCAKES,
    Case { title: "The same, for sizes 1 to 32 only", statement: NUMBERED_PANCAKES, ..PANCAKES },
    Case {
        title: "Two-stack sorting, 20 numbers",
        statement: "stacks two_stack_sort",
        rows: &[
            &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
            &[],
            &[],
            &[],
        ],
        moves: |rows, visit| {
            let is_next = |a: usize| rows[a].last() == Some(&(rows[3].len() as u8 + 1));
            shifts(rows, |a, b| if a == 0 { b != 3 } else { b == 3 && is_next(a) }, visit);
        },
        distance: |rows| (rows[3].len() < 20).then_some(0),
    },
];

/// Visits the rows after each move of a top piece that `is_legal`.
fn shifts(rows: &Rows, is_legal: impl Fn(usize, usize) -> bool, visit: Visit) {
    let mut after = rows.clone();
    let mut shift = |after: &mut Rows, from: usize, to: usize, is_visited: bool| {
        let piece = after[from].pop();
        after[to].extend(piece);
        if is_visited {
            visit(after);
        }
    };
    for a in (0..rows.len()).filter(|&a| !rows[a].is_empty()) {
        for b in (0..rows.len()).filter(|&b| b != a && is_legal(a, b)) {
            shift(&mut after, a, b, true);
            shift(&mut after, b, a, false);
        }
    }
}

impl Case {
    /// A* with the standard containers. A position is its rows, with a 0 between them.
    fn shortest(&self) -> Option<usize> {
        let start = self.rows.join(&0);
        let mut depths = HashMap::from([(start.clone(), 0)]);
        let mut queue = BinaryHeap::from([(Reverse(0), 0, start)]);
        while let Some((_, depth, position)) = queue.pop() {
            if depths[&position] < depth {
                continue;
            }
            let rows: Rows = position.split(|&piece| piece == 0).map(<[u8]>::to_vec).collect();
            if (self.distance)(&rows).is_none() {
                return Some(depth);
            }
            (self.moves)(&rows, &mut |after| {
                let next = after.join(&0);
                if depths.get(&next).is_none_or(|&known| known > depth + 1) {
                    let left = (self.distance)(after).unwrap_or(0);
                    depths.insert(next.clone(), depth + 1);
                    queue.push((Reverse(depth + 1 + left), depth + 1, next));
                }
            });
        }
        None
    }
}

fn main() -> Fallible {
    if let [index] = &measure::arguments()[..] {
        println!("{}", CASES[index.parse::<usize>()?].shortest().ok_or("no plan")?);
        return Ok(());
    }
    let bench = Bench::new()?;
    let this = std::env::current_exe()?.display().to_string();
    println!("| Board | Moves | piles | Rust | Ratio |\n|---|---:|---|---|---:|");
    for (index, case) in CASES.iter().enumerate() {
        bench.write(
            "board.piles",
            format!("{} from {:?}; print shortest()", case.statement, case.rows),
        )?;
        let ours = quickest(&bench, &[PILES, "board.piles"])?;
        let baseline = quickest(&bench, &[&this, &index.to_string()])?;
        if !ours.succeeded || ours.output != baseline.output {
            return Err(format!("{}: the lengths differ", case.title).into());
        }
        let (title, moves, ratio) = (case.title, ours.output.trim(), ours.time / baseline.time);
        println!("| {title} | {moves} | {} | {} | {ratio:.2} |", ours.usage(), baseline.usage());
    }
    Ok(())
}

fn quickest(bench: &Bench, command: &[&str]) -> Fallible<Run> {
    let runs = (0..3).map(|_| bench.run(command, None)).collect::<Fallible<Vec<_>>>()?;
    Ok(runs.into_iter().min_by(|one, other| one.time.total_cmp(&other.time)).ok_or("no run")?)
}
