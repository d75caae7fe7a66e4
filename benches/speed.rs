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

const HUGE_EXERCISE: &str =
    r#"exercise "Huge" { setup 300 times { blocks 100000 }; goal { 0: 0 1 } }"#;

const STRING_WALK: &str = r#"let s = "a球" * 1000000; let k = 0
for i in 0 to len(s) - 1 { if s[i] == "a" { k += 1 } }"#;

fn main() -> Fallible {
    let bench = Bench::new()?;
    let arguments = measure::arguments();
    println!("| Work | Used | Beside |\n|---|---|---|");
    evaluator(&bench, arguments.first().map_or("python3", String::as_str))?;
    grading(&bench)?;
    proofs(&bench)?;
    // A child's peak memory starts from ours, so the large inputs come last.
    long_scripts(&bench)?;
    judge(&bench, arguments.get(1).map(String::as_str))
}

fn evaluator(bench: &Bench, python: &str) -> Fallible {
    let ours = [PILES, "-e", include_str!("loop.piles")];
    let theirs = [python, "-c", include_str!("loop.py")];
    row(bench, "5,000,000 passes of `loop.piles`", &ours, Some(&theirs), None)?;
    row(
        bench,
        "Indexing each of 2,000,000 characters, half of them Chinese",
        &[PILES, "-e", STRING_WALK],
        None,
        None,
    )
}

fn grading(bench: &Bench) -> Fallible {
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

    bench.write("huge.piles", HUGE_EXERCISE)?;
    bench.write("answer.piles", "move 1 onto 0")?;
    let graded =
        bench.run(&[PILES, "grade", "huge.piles", "answer.piles", "answer.piles"], None)?;
    require(graded.succeeded, "the huge cases were graded wrongly")?;
    println!("| Grading 2 answers on 300 cases of 100,000 blocks | {} | |", graded.usage());
    Ok(())
}

fn proofs(bench: &Bench) -> Fallible {
    for board in ["4 by 8", "8 by 4", "8 by 7", "matching 20 by 8 spare 3"] {
        let proof = bench
            .run(&[PILES, "-e", &format!("balls {board} seed 1; plan using shortest")], None)?;
        let verdict = if proof.succeeded { "proven" } else { "gives up" };
        println!("| `using shortest` on `balls {board}`: {verdict} | {} | |", proof.usage());
    }
    Ok(())
}

fn long_scripts(bench: &Bench) -> Fallible {
    for moves in [82_000, 820_000] {
        bench.write(
            "long.piles",
            &format!("balls 2 by 2\n{}", "move 1 to 3\nmove 3 to 1\n".repeat(moves / 2)),
        )?;
        row(bench, &format!("A script of {moves} moves"), &[PILES, "long.piles"], None, None)?;
    }
    Ok(())
}

fn judge(bench: &Bench, peer: Option<&str>) -> Fallible {
    let ours = [PILES, "judge", "blocks"];
    let chain: String =
        (0..99_999).map(|block| format!("pile {block} onto {}\n", block + 1)).collect();
    bench.write("chain.in", &format!("100000\n{chain}"))?;
    row(
        bench,
        "`judge blocks`, carrying one pile that grows to 100,000 blocks",
        &ours,
        None,
        Some("chain.in"),
    )?;
    bench.write("big.in", &bench.run(&[PILES, "gen", "blocks", "24", "5000000"], None)?.output)?;
    let peer = peer.as_ref().map(std::slice::from_ref);
    row(bench, "`judge blocks`, 5,000,000 commands", &ours, peer, Some("big.in"))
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
