//! Plan lengths on the standard boards, as a Markdown table.
//!
//! `cargo bench --bench plans -- [PEER…]`, where a peer is the full path of a program that solves
//! the contest's problem on its standard streams. Every plan is checked by `piles verify`.

mod measure;

use measure::{Bench, Fallible, PILES, Run};

/// Colours, height, shape and effort. The seed is 1.
const BOARDS: [(usize, usize, &str, &str); 18] = [
    (4, 8, "random", "3"),
    (2, 20, "random", "3"),
    (10, 10, "random", "3"),
    (10, 20, "random", "3"),
    (50, 10, "random", "3"),
    (20, 20, "random", "3"),
    (20, 100, "random", "3"),
    (2, 400, "random", "3"),
    (3, 400, "random", "3"),
    (10, 400, "random", "3"),
    (50, 85, "random", "3"),
    (50, 400, "random", "0"),
    (50, 400, "random", "3"),
    (50, 400, "random", "6"),
    (50, 400, "striped", "3"),
    (50, 400, "nearly-sorted", "3"),
    (200, 1000, "random", "3"),
    (999, 1000, "random", "0"),
];

fn main() -> Fallible {
    let bench = Bench::new()?;
    let peers = measure::arguments();
    let names: String = peers
        .iter()
        .map(|peer| format!(" {} |", peer.rsplit(['/', '\\']).next().unwrap_or(peer)))
        .collect();
    println!("| Board | Effort | Moves | A ball | Lower bound | Used |{names}");
    println!("|---|---:|---:|---:|---:|---|{}", "---:|".repeat(peers.len()));
    for (colours, height, shape, effort) in BOARDS {
        let size = [colours.to_string(), height.to_string()];
        let input = bench.run(
            &[PILES, "gen", "balls", &size[0], &size[1], "--shape", shape, "--seed", "1"],
            None,
        )?;
        bench.write("board.in", &input.output)?;
        let run = bench.run(&[PILES, "judge", "balls", "--effort", effort], Some("board.in"))?;
        let moves = verified(&bench, &run)?.ok_or("our own plan was rejected")?;
        let per_ball = moves as f64 / (colours * height) as f64;
        print!(
            "| {colours}×{height} {shape} | {effort} | {moves} | {per_ball:.2} | {} | {} |",
            bound(&bench, effort)?,
            run.usage()
        );
        for peer in &peers {
            let run = bench.run(&[peer], Some("board.in"))?;
            print!(
                " {} |",
                verified(&bench, &run)?.map_or_else(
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

/// The last number that `plan` prints, which is its bound.
fn bound(bench: &Bench, effort: &str) -> Fallible<usize> {
    let summary = bench
        .run(&[PILES, "-e", &format!("load \"board.in\"; plan effort {effort}")], None)?
        .output
        .replace(',', "");
    Ok(summary
        .split_whitespace()
        .rev()
        .find_map(|word| word.parse().ok())
        .ok_or("`plan` printed no number")?)
}
