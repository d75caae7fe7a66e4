//! The rules of UVa 101 and the ball game, written as plainly as can be, to hold the engine and planner to.

use std::collections::{HashMap, VecDeque};

pub type Rows = Vec<Vec<usize>>;

#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub pile: bool,
    pub source: usize,
    pub over: bool,
    pub target: usize,
}

impl Command {
    pub fn text(self) -> String {
        let verb = if self.pile { "pile" } else { "move" };
        let place = if self.over { "over" } else { "onto" };
        format!("{verb} {} {place} {}\n", self.source, self.target)
    }

    pub fn play(self, rows: &mut Rows) {
        let [from, to] = [self.source, self.target]
            .map(|block| rows.iter().position(|row| row.contains(&block)).unwrap());
        if from == to {
            return;
        }
        for (position, block, kept) in
            [(from, self.source, self.pile), (to, self.target, self.over)]
        {
            while let Some(top) = rows[position].pop_if(|top| !kept && *top != block) {
                rows[top].push(top);
            }
        }
        let level = rows[from].iter().position(|&block| block == self.source).unwrap();
        let carried = rows[from].split_off(level);
        rows[to].extend(carried);
    }
}

pub fn at_home(size: usize) -> Rows {
    (0..size).map(|block| vec![block]).collect()
}

pub fn rows_text(rows: &Rows, first: usize) -> String {
    let line = |(index, row): (usize, &Vec<usize>)| {
        format!(
            "{}:{}\n",
            index + first,
            row.iter().map(|item| format!(" {item}")).collect::<String>()
        )
    };
    rows.iter().enumerate().map(line).collect()
}

/// The board after a ball move, if the move is legal.
pub fn shifted(
    rows: &Rows,
    capacity: usize,
    matching: bool,
    from: usize,
    to: usize,
) -> Option<Rows> {
    let mut rows = rows.clone();
    let ball = rows[from].pop()?;
    let lands = from != to
        && rows[to].len() < capacity
        && (!matching || rows[to].last().is_none_or(|&top| top == ball));
    rows[to].push(ball);
    lands.then_some(rows)
}

pub fn is_sorted(rows: &Rows, capacity: usize) -> bool {
    rows.iter().all(|row| row.is_empty() || *row == vec![row[0]; capacity])
}

/// The fewest moves to a board that is `done`, by breadth-first search.
pub fn distance(
    start: &Rows,
    next: impl Fn(&Rows) -> Vec<Rows>,
    done: impl Fn(&Rows) -> bool,
) -> Option<usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(rows) = queue.pop_front() {
        let here = distances[&rows];
        if done(&rows) {
            return Some(here);
        }
        for after in next(&rows) {
            distances.entry(after.clone()).or_insert_with(|| {
                queue.push_back(after);
                here + 1
            });
        }
    }
    None
}
