//! Time and memory of the evaluator, the debugger, the block judge, long scripts, grading and proofs.
//!
//! `cargo bench --bench speed -- [PYTHON [PEER]]`, where the peer is the full path of a program that
//! solves UVa 101 on its standard streams. The comparison with Lua needs `lua5.4` on the path.

mod measure;

use std::fs;
use std::io::{Cursor, Write};

use measure::{Bench, Fallible, PILES, Run};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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

/// Five exercises, and a file that answers them all.
const UNIT: &str = include_str!("class/unit.piles");
const UNIT_ANSWERS: &str = include_str!("class/answers.piles");

const TOWER: &str = "for b in 1 to n - 1 { move b over 0 }";

/// Slips that students make in those answers: a wrong value, a broken rule, a mistake of syntax and
/// an illegal move.
const SLIPS: [(&str, &str); 4] = [
    ("let runs = 0", "let runs = 1"),
    ("move source to target", "move 2 to target"),
    ("return best", "return best +"),
    ("move wanted to pegs()", "move wanted to 1"),
];

/// The last of them as a loop that never ends.
const ENDLESS: (&str, &str) = ("move wanted to pegs()", "let stuck = 1");

/// The same slip in a loop whose state never repeats, so that it uses all of its steps.
const COUNTING: (&str, &str) = (
    "while height(wanted) > 0 { move wanted to pegs()",
    "let passes = 0; while height(wanted) > 0 { passes += 1",
);

const STRING_WALK: &str = r#"let s = "a球" * 1000000; let k = 0
for i in 0 to len(s) - 1 { if s[i] == "a" { k += 1 } }"#;

/// Loops of N passes in which a careless evaluator would copy a whole list, map or string each time.
const IDIOMS: [(&str, &str); 7] = [
    (
        "`xs = add(xs)`",
        "def add(xs) { xs += [1]; return xs }; let xs = []; repeat N { xs = add(xs) }",
    ),
    (
        "`m = add(m, i)`",
        "def add(m, i) { m[i] = i; return m }; let m = [:]; for i in 1 to N { m = add(m, i) }",
    ),
    (
        "`m[k] = get(m, k, []) + [i]`",
        "let m = [:]; for i in 1 to N { let k = i % 100; m[k] = get(m, k, []) + [i] }",
    ),
    ("`s = s + str(i) + \" \"`", "let s = \"\"; for i in 1 to N { s = s + str(i) + \" \" }"),
    (
        "`push(t[1], i)`, by `ref`",
        "def push(ref xs, i) { xs += [i] }; let t = [[], []]; for i in 1 to N { push(t[1], i) }",
    ),
    ("`history()[-1]`", "discs 1; repeat N { move 1 to 2; move 2 to 1; let last = history()[-1] }"),
    (
        "Removing a map's first key",
        "let m = [i: i for i in 1 to N]; repeat N { for k in m { remove(m, k); break } }",
    ),
];

const LUA: &str = "lua5.4";

/// A million of the debugger's steps: five in each pass, of which two are moves.
const LONG_RUN: &str = "balls 2 by 2 seed 1; let total = 0
repeat 200000 { move 1 to 3; total += top(3); move 3 to 1; total += top(1) }";

const LONG_RUN_MOVES: usize = 400_000;

/// Jumps back in each session of the debugger.
const JUMPS: usize = 10;

fn main() -> Fallible {
    let bench = Bench::new()?;
    let arguments = measure::arguments();
    println!("| Work | Used | Beside |\n|---|---|---|");
    evaluator(&bench, arguments.first().map_or("python3", String::as_str))?;
    idioms(&bench)?;
    lua(&bench)?;
    debugger(&bench)?;
    grading(&bench)?;
    school(&bench)?;
    class(&bench, "200 students on 5 exercises, with their pages", SLIPS)?;
    class(
        &bench,
        "The same, if 20 of the slips are endless",
        [SLIPS[0], SLIPS[1], SLIPS[2], ENDLESS],
    )?;
    class(&bench, "The same, if they also count", [SLIPS[0], SLIPS[1], SLIPS[2], COUNTING])?;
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

fn lua(bench: &Bench) -> Fallible {
    if bench.run(&[LUA, "-v"], None).is_err() {
        println!("| Beside Lua: skipped, since `{LUA}` is missing | | |");
        return Ok(());
    }
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/lua"))?;
    let mut programs = files.map(|file| Ok(file?.path())).collect::<Fallible<Vec<_>>>()?;
    programs.retain(|path| path.extension().is_some_and(|ending| ending == "piles"));
    programs.sort();
    let mut product = 1.0_f64;
    for path in &programs {
        let name = path.file_stem().unwrap_or_default().display();
        bench.write("ours.piles", fs::read(path)?)?;
        bench.write("theirs.lua", fs::read(path.with_extension("lua"))?)?;
        let (run, ratio) =
            medians(bench, &[PILES, "ours.piles"], Some(&[LUA, "theirs.lua"]), None)?;
        let ratio = ratio.ok_or("Lua was not run")?;
        println!("| `lua/{name}.piles` | {} | {ratio:.2} of Lua's time |", run.usage());
        product *= ratio;
    }
    let mean = product.powf(1.0 / programs.len() as f64);
    println!("| Their geometric mean | | {mean:.2} of Lua's time |");
    Ok(())
}

/// A jump costs the difference between a session that only runs to the end and one that then jumps.
fn debugger(bench: &Bench) -> Fallible {
    bench.write("watched.piles", LONG_RUN)?;
    let session = |jumps: &str, moves: usize| -> Fallible<Run> {
        bench.write("session.in", format!("go\n{jumps}print \"at\", moves()\nquit\n"))?;
        let command = [PILES, "--debug", "watched.piles"];
        let (run, _) = medians(bench, &command, None, Some("session.in"))?;
        require(run.output.contains(&format!("at {moves}\n")), "the debugger stopped elsewhere")?;
        Ok(run)
    };
    let plain = session("", LONG_RUN_MOVES)?;
    println!("| `--debug`: `go` through 1,000,000 steps | {} | |", plain.usage());
    let far: String =
        (1..=JUMPS).map(|jump| format!("move {}\n", LONG_RUN_MOVES - 1000 * jump)).collect();
    let sessions = [
        ("`back 5`", session(&"back 5\n".repeat(JUMPS), LONG_RUN_MOVES - 2 * JUMPS)?),
        ("`move N`, 1,000 moves back", session(&far, LONG_RUN_MOVES - 1000 * JUMPS)?),
    ];
    for (name, run) in sessions {
        let each = (run.time - plain.time).max(0.0) / JUMPS as f64;
        println!("| Then each {name} | {each:.3} s, {} MB | |", run.megabytes);
    }
    Ok(())
}

fn grading(bench: &Bench) -> Fallible {
    bench.write("exercise.piles", EXERCISE)?;
    for student in 0..200 {
        let endless = if student % 10 == 0 { "while true { }" } else { "" };
        bench.write(&format!("class/{student}.piles"), format!("{TOWER}\n{endless}"))?;
    }
    let graded = bench.run(&[PILES, "grade", "exercise.piles", "class", "--seed", "1"], None)?;
    require(graded.output.contains("180 of 200 passed"), "the class was graded wrongly")?;
    println!("| Grading 200 answers on 20 cases, 20 of them endless | {} | |", graded.usage());

    bench.write("huge.piles", HUGE_EXERCISE)?;
    bench.write("answer.piles", "move 1 onto 0")?;
    let graded = bench.run(&[PILES, "grade", "huge.piles", "answer.piles"], None)?;
    let made = bench.run(&[PILES, "-e", "repeat 300 { blocks 100000; move 1 onto 0 }"], None)?;
    require(graded.succeeded, "the huge cases were graded wrongly")?;
    println!(
        "| Grading one answer on 300 cases of 100,000 blocks | {} | {:.1} of a script's time |",
        graded.usage(),
        graded.time / made.time
    );
    Ok(())
}

/// One student in ten makes each slip, and hands in a second file for one exercise.
fn class(bench: &Bench, name: &str, slips: [(&str, &str); 4]) -> Fallible {
    bench.write("unit.piles", UNIT)?;
    for student in 0..200 {
        let Some((right, wrong)) = slips.get(student % 10) else {
            bench.write(&format!("students/{student}.piles"), UNIT_ANSWERS)?;
            continue;
        };
        bench
            .write(&format!("students/{student}/all.piles"), UNIT_ANSWERS.replace(right, wrong))?;
        bench.write(&format!("students/{student}/tower.txt"), TOWER)?;
    }
    let command = [PILES, "grade", "unit.piles", "students", "--by-student", "--feedback", "pages"];
    let graded = bench.run(&command, None)?;
    let is_right = graded.output.matches("180 of 200 passed").count() == slips.len();
    require(is_right, "the students were graded wrongly")?;
    println!("| {name} | {} | |", graded.usage());
    Ok(())
}

/// A zip of 2,000 students, each with a zip of their own, graded by a roster into a workbook and pages.
fn school(bench: &Bench) -> Fallible {
    let archive = |kind: usize| {
        let (right, wrong) = SLIPS.get(kind).copied().unwrap_or_default();
        zipped([("all.piles".to_owned(), UNIT_ANSWERS.replace(right, wrong).as_bytes())])
    };
    // A child's peak memory starts from ours, so each kind of answer is packed once.
    let archives = (0..10).map(archive).collect::<Fallible<Vec<_>>>()?;
    let rows = (0..2_000).map(|student| format!("{student:04},学生{student}号\n"));
    let roster = format!("学号,姓名\n{}", String::from_iter(rows));
    let students = (0..2_000)
        .map(|student| (format!("作业/学生{student}号.zip"), &archives[student % 10][..]));
    bench.write("unit.piles", UNIT)?;
    bench.write("roster.csv", roster)?;
    bench.write("school.zip", zipped(students)?)?;
    let command = "grade unit.piles school.zip --by-student --roster roster.csv --feedback school";
    let command = Vec::from_iter([PILES].into_iter().chain(command.split(' ')));
    let graded = bench.run(&command, None)?;
    let is_right = graded.output.matches("1,800 of 2,000 passed").count() == SLIPS.len();
    require(is_right, "the school was graded wrongly")?;
    println!("| 2,000 students in a zip, with a roster and their pages | {} | |", graded.usage());
    let again = bench.run(&[&command[..], &["--output", "marks.xlsx"]].concat(), None)?;
    println!("| The same again, over those pages and into a workbook | {} | |", again.usage());
    Ok(())
}

fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Fallible<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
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
            format!("balls 2 by 2\n{}", "move 1 to 3\nmove 3 to 1\n".repeat(moves / 2)),
        )?;
        row(bench, &format!("A script of {moves} moves"), &[PILES, "long.piles"], None, None)?;
    }
    Ok(())
}

fn judge(bench: &Bench, peer: Option<&str>) -> Fallible {
    let ours = [PILES, "judge", "blocks"];
    let chain: String =
        (0..99_999).map(|block| format!("pile {block} onto {}\n", block + 1)).collect();
    bench.write("chain.in", format!("100000\n{chain}"))?;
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

/// Prints our median run, and the median ratio to any peer.
fn idioms(bench: &Bench) -> Fallible {
    for (name, script) in IDIOMS {
        let [small, large] = ["200000", "2000000"].map(|passes| script.replace('N', passes));
        let (small, _) = medians(bench, &[PILES, "-e", &small], None, None)?;
        let (large, _) = medians(bench, &[PILES, "-e", &large], None, None)?;
        println!(
            "| {name} | {} | {:.0} times a tenth as many |",
            large.usage(),
            large.time / small.time
        );
    }
    Ok(())
}

fn row(
    bench: &Bench,
    name: &str,
    ours: &[&str],
    peer: Option<&[&str]>,
    input: Option<&str>,
) -> Fallible {
    let (run, ratio) = medians(bench, ours, peer, input)?;
    let beside = ratio.map(|ratio| format!("{ratio:.2} of the peer's time")).unwrap_or_default();
    println!("| {name} | {} | {beside} |", run.usage());
    Ok(())
}

/// Runs our command and any peer by turns. Gives our median run and the median ratio of times.
fn medians(
    bench: &Bench,
    ours: &[&str],
    peer: Option<&[&str]>,
    input: Option<&str>,
) -> Fallible<(Run, Option<f64>)> {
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
    Ok((runs.swap_remove(RUNS / 2), ratios.get(RUNS / 2).copied()))
}
