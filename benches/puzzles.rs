//! Plans for Water Sort, the Tower of Hanoi and classic blocks, as Markdown tables.
//!
//! `cargo bench --bench puzzles -- [PROBLEM.pddl…]`, with full paths, adds a row for each problem.
//! The engine plays every plan before it is counted.

mod measure;

use std::path::Path;

use measure::{Bench, Fallible, PILES, Run};

/// Statements that set up a board from the variable `s`, a seed, and how many seeds are tried.
const BOARDS: [(&str, u64); 9] = [
    ("balls pouring 12 by 4 seed s", 10),
    ("balls pouring 17 by 4 spare 3 seed s", 10),
    ("discs 20", 1),
    ("discs 26", 1),
    ("discs 20 shuffled seed s", 10),
    ("discs 64 spare 3", 1),
    ("discs 64 spare 4", 1),
    ("discs 9 shuffled spare 3 seed s", 10),
    ("discs 20 shuffled spare 3 seed s", 10),
];
/// How many classic blocks go from one random position to another, and how many seeds are tried.
const TOWERS: [(usize, u64); 6] =
    [(100, 20), (150, 20), (200, 20), (500, 10), (1_500, 3), (100_000, 3)];

fn main() -> Fallible {
    let bench = Bench::new()?;
    println!("| Board | Boards | Proven | Mean moves | Mean bound | Slowest | Memory |");
    println!("|---|---:|---:|---:|---:|---:|---:|");
    for (board, seeds) in BOARDS {
        family(&bench, &format!("`{}`", board.trim_end_matches(" seed s")), board, seeds)?;
    }
    for (size, seeds) in TOWERS {
        let deal = format!("blocks classic {size} shuffled seed");
        let board = format!("{deal} 1000 + s; let end = rows(); {deal} s; goal from end");
        family(&bench, &format!("{size} classic blocks"), &board, seeds)?;
    }
    solve_each(&bench, &measure::arguments())
}

/// Prints a row for the boards that `board` sets up.
fn family(bench: &Bench, title: &str, board: &str, seeds: u64) -> Fallible {
    let plan = |seed| Planned::by(bench, &format!("let s = {seed}; {board}"));
    let plans = (1..=seeds).map(plan).collect::<Fallible<Vec<_>>>()?;
    let mean = |figure: fn(&Planned) -> u64| plans.iter().map(figure).sum::<u64>() / seeds;
    println!(
        "| {title} | {seeds} | {} | {} | {} | {:.2} s | {} MB |",
        plans.iter().filter(|plan| plan.moves == plan.bound).count(),
        mean(|plan| plan.moves),
        mean(|plan| plan.bound),
        plans.iter().map(|plan| plan.run.time).fold(0.0, f64::max),
        plans.iter().map(|plan| plan.run.megabytes).fold(0, u64::max),
    );
    Ok(())
}

/// Prints a row for each problem.
fn solve_each(bench: &Bench, problems: &[String]) -> Fallible {
    println!("\n| Problem | Moves | Lower bound | Used |");
    println!("|---|---:|---:|---|");
    for problem in problems {
        let name = Path::new(problem).file_stem().unwrap_or_default().display();
        let Planned { moves, bound, run } = Planned::by(bench, &format!("load {problem:?}"))?;
        println!("| {name} | {moves} | {bound} | {} |", run.usage());
    }
    Ok(())
}

/// What `plan` said of a board.
struct Planned {
    moves: u64,
    bound: u64,
    run: Run,
}

impl Planned {
    fn by(bench: &Bench, setup: &str) -> Fallible<Self> {
        bench.write("board.piles", format!("{setup}; plan"))?;
        let run = bench.run(&[PILES, "board.piles"], None)?;
        let summary = run.output.replace(',', "");
        let numbers: Vec<u64> = summary.split_whitespace().flat_map(str::parse).collect();
        match numbers[..] {
            [moves] if run.succeeded => Ok(Self { moves, bound: moves, run }),
            [moves, bound] if run.succeeded => Ok(Self { moves, bound, run }),
            _ => Err(format!("no plan for `{setup}`").into()),
        }
    }
}
