//! Time and memory of the evaluator, the block judge, long scripts, grading and proofs.
//!
//! `cargo bench --bench speed -- [PYTHON [PEER]]`, where the peer is the full path of a program that
//! solves UVa 101 on its standard streams.

mod measure;

use measure::{Bench, Fallible, PILES, Run};

/// Runs of each program. The median counts.
const RUNS: usize = 5;

const EXERCISE: &str = r#"exercise "Tower" {
  setup 20 times { let n = random(5, 25); blocks n }
  given n
  goal height(0) == n
  par n - 1
}"#;

fn main() -> Fallible {
    let bench = Bench::new()?;
    let arguments = measure::arguments();
    let python = arguments.first().map_or("python3", String::as_str);
    println!("| Work | Used | Beside |\n|---|---|---|");
    let ours = [PILES, "-e", include_str!("loop.piles")];
    let theirs = [python, "-c", include_str!("loop.py")];
    row(&bench, "5,000,000 passes of `loop.piles`", &ours, Some(&theirs), None)?;

    bench.write("exercise.piles", EXERCISE)?;
    for student in 0..200 {
        let endless = if student % 10 == 0 { "while true { }" } else { "" };
        bench.write(
            &format!("class/{student}.piles"),
            &format!("for b in 1 to n - 1 {{ move b over 0 }}\n{endless}"),
        )?;
    }
    let graded = bench.run(&[PILES, "grade", "exercise.piles", "class", "--seed", "1"], None)?;
    require(graded.output.contains("180 of 200 passed"), "the class was graded wrongly")?;
    println!("| Grading 200 answers on 20 cases, 20 of them endless | {} | |", graded.usage());

    for board in ["4 by 8", "8 by 4", "8 by 7", "matching 20 by 8 spare 3"] {
        let proof = bench
            .run(&[PILES, "-e", &format!("balls {board} seed 1; plan using shortest")], None)?;
        let verdict = if proof.succeeded { "proven" } else { "gives up" };
        println!("| `using shortest` on `balls {board}`: {verdict} | {} | |", proof.usage());
    }

    // A child's peak memory starts from ours, so the large inputs come last.
    for moves in [82_000, 820_000] {
        bench.write(
            "long.piles",
            &format!("balls 2 by 2\n{}", "move 1 to 3\nmove 3 to 1\n".repeat(moves / 2)),
        )?;
        row(&bench, &format!("A script of {moves} moves"), &[PILES, "long.piles"], None, None)?;
    }

    bench.write("big.in", &bench.run(&[PILES, "gen", "blocks", "24", "5000000"], None)?.output)?;
    let peer = arguments.get(1).map(|peer| [peer.as_str()]);
    row(
        &bench,
        "`judge blocks`, 5,000,000 commands",
        &[PILES, "judge", "blocks"],
        peer.as_ref().map(|peer| &peer[..]),
        Some("big.in"),
    )?;

    Ok(())
}

fn require(condition: bool, complaint: &str) -> Fallible {
    if condition { Ok(()) } else { Err(complaint.into()) }
}

/// Runs our command and any peer by turns, and prints our median run and the median ratio.
fn row(
    bench: &Bench,
    name: &str,
    ours: &[&str],
    peer: Option<&[&str]>,
    input: Option<&str>,
) -> Fallible {
    let mut runs: Vec<Run> = Vec::new();
    let mut ratios: Vec<f64> = Vec::new();
    for _ in 0..RUNS {
        let run = bench.run(ours, input)?;
        require(run.succeeded, "piles failed")?;
        if let Some(theirs) = peer.map(|peer| bench.run(peer, input)).transpose()? {
            require(theirs.output == run.output, "the peer printed something else")?;
            ratios.push(run.time / theirs.time);
        }
        runs.push(run);
    }
    runs.sort_by(|one, other| one.time.total_cmp(&other.time));
    ratios.sort_by(f64::total_cmp);
    let beside = ratios
        .get(RUNS / 2)
        .map(|ratio| format!("{ratio:.2} of the peer's time"))
        .unwrap_or_default();
    println!("| {name} | {} | {beside} |", runs[RUNS / 2].usage());
    Ok(())
}
