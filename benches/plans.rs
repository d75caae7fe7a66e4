//! Plan lengths on the standard boards, and for row goals, as Markdown tables.
//!
//! `cargo bench --bench plans -- [PEER…]`, where a peer is the full path of a program that solves
//! the contest's problem on its standard streams. Every plan is checked by `piles verify`.

mod measure;

use measure::{Bench, Fallible, PILES, Run};

/// Colours, height, shape and effort. The seed is 1.
const BOARDS: [(usize, usize, &str, &str); 28] = [
    (4, 8, "random", "3"),
    (2, 20, "random", "3"),
    (10, 10, "random", "3"),
    (10, 20, "random", "3"),
    (50, 10, "random", "3"),
    (20, 20, "random", "3"),
    (10, 40, "random", "3"),
    (30, 40, "random", "3"),
    (10, 100, "random", "3"),
    (20, 100, "random", "3"),
    (24, 100, "random", "3"),
    (30, 100, "random", "3"),
    (2, 400, "random", "3"),
    (3, 400, "random", "3"),
    (5, 400, "random", "3"),
    (10, 400, "random", "3"),
    (15, 400, "random", "3"),
    (20, 400, "random", "3"),
    (24, 400, "random", "3"),
    (30, 400, "random", "3"),
    (50, 85, "random", "3"),
    (50, 400, "random", "0"),
    (50, 400, "random", "3"),
    (50, 400, "random", "6"),
    (50, 400, "striped", "3"),
    (50, 400, "nearly-sorted", "3"),
    (200, 1000, "random", "3"),
    (999, 1000, "random", "0"),
];

/// A board, what its goal asks, and the code that states it.
const ROW_GOALS: [(&str, &str, &str); 8] = [
    ("10 by 50", "Three balls on the empty peg", "goal { 11: 1 2 3 }"),
    ("50 by 400", "One ball on the empty peg", "goal { 51: 1 }"),
    ("50 by 400", "Peg 1 empty", "goal { 1: }"),
    ("50 by 400", "Peg 1 upside down", "goal from [reversed(row(1))]"),
    (
        "50 by 400",
        "The same, and the others as they are",
        "let end = rows(); end[0] = reversed(end[0]); goal from end",
    ),
    ("50 by 400", "One colour on peg 1", "goal from [[7] * 400]"),
    (
        "50 by 400",
        "Another random board",
        "let end = rows(); balls 50 by 400 seed 2; goal from end",
    ),
    (
        "999 by 1000",
        "A board one move away",
        "move 7 to 1000; let end = rows(); undo; goal from end",
    ),
];

fn main() -> Fallible {
    let bench = Bench::new()?;
    // A child's memory starts at ours, so these come before any long plan has been read.
    row_goals(&bench)?;
    sortings(&bench, &measure::arguments())
}

fn row_goals(bench: &Bench) -> Fallible {
    println!("| Board | Goal | Moves | Lower bound | Used |\n|---|---|---:|---:|---|");
    for (board, asked, goal) in ROW_GOALS {
        let run =
            bench.run(&[PILES, "-e", &format!("balls {board} seed 1; {goal}; plan")], None)?;
        let (moves, bound) = length_and_bound(&run)?;
        println!(
            "| {} | {asked} | {moves} | {bound} | {} |",
            board.replace(" by ", "×"),
            run.usage()
        );
    }
    Ok(())
}

fn sortings(bench: &Bench, peers: &[String]) -> Fallible {
    let names: String = peers
        .iter()
        .map(|peer| format!(" {} |", peer.rsplit(['/', '\\']).next().unwrap_or(peer)))
        .collect();
    println!("\n| Board | Effort | Moves | A ball | Lower bound | Used |{names}");
    println!("|---|---:|---:|---:|---:|---|{}", "---:|".repeat(peers.len()));
    for (colours, height, shape, effort) in BOARDS {
        let size = [colours.to_string(), height.to_string()];
        let input = bench.run(
            &[PILES, "gen", "balls", &size[0], &size[1], "--shape", shape, "--seed", "1"],
            None,
        )?;
        bench.write("board.in", &input.output)?;
        let run = bench.run(&[PILES, "judge", "balls", "--effort", effort], Some("board.in"))?;
        let moves = verified(bench, &run)?.ok_or("our own plan was rejected")?;
        let per_ball = moves as f64 / (colours * height) as f64;
        print!(
            "| {colours}×{height} {shape} | {effort} | {moves} | {per_ball:.2} | {} | {} |",
            bound(bench, effort)?,
            run.usage()
        );
        for peer in peers {
            let run = bench.run(&[peer], Some("board.in"))?;
            print!(
                " {} |",
                verified(bench, &run)?.map_or_else(
                    || "fails".to_owned(),
                    |moves| format!("{moves} in {:.2} s", run.time)
                )
            );
        }
        println!();
    }
    Ok(())
}

/// The length of a run's plan, if it sorts the board.
fn verified(bench: &Bench, run: &Run) -> Fallible<Option<usize>> {
    bench.write("board.out", &run.output)?;
    let verdict =
        bench.run(&[PILES, "verify", "board.in", "board.out", "--max-moves", "100000000"], None)?;
    if !(run.succeeded && verdict.succeeded) {
        return Ok(None);
    }
    Ok(run.output.split_whitespace().next().and_then(|count| count.parse().ok()))
}

fn bound(bench: &Bench, effort: &str) -> Fallible<usize> {
    let run =
        bench.run(&[PILES, "-e", &format!("load \"board.in\"; plan effort {effort}")], None)?;
    Ok(length_and_bound(&run)?.1)
}

/// The first and the last number that `plan` prints.
fn length_and_bound(run: &Run) -> Fallible<(usize, usize)> {
    let summary = run.output.replace(',', "");
    let numbers: Vec<usize> =
        summary.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    Ok(numbers.first().copied().zip(numbers.last().copied()).ok_or("`plan` printed no number")?)
}
