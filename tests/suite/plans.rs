//! Every plan works, no bound exceeds a breadth-first optimum, and lengths do not slip.

use proptest::prelude::*;

use crate::model::{self, Command, Rows};
use crate::properties::{ball_boards, commands, replayed, rule_of, seeded};
use crate::support::{BINARY, Sandbox, failure, output};

/// The length and the lower bound that the last `solve` or `plan` of a script prints.
pub fn length_and_bound(script: &str) -> (usize, usize) {
    let printed = output(script).replace(',', "");
    let summary = printed
        .lines()
        .rfind(|line| line.starts_with("solved") || line.starts_with("planned"))
        .unwrap();
    let numbers: Vec<usize> = summary.split(' ').filter_map(|word| word.parse().ok()).collect();
    (numbers[0], numbers[numbers.len() - 1])
}

fn ball_moves(rows: &Rows, capacity: usize, matching: bool) -> Vec<Rows> {
    let pairs = (0..rows.len()).flat_map(|from| (0..rows.len()).map(move |to| (from, to)));
    pairs.filter_map(|(from, to)| model::shifted(rows, capacity, matching, from, to)).collect()
}

/// Holds a script's last `solve` to an optimum, or to there being none.
#[track_caller]
fn agrees(script: &str, optimum: Option<usize>) {
    match optimum {
        Some(optimum) => assert_eq!(length_and_bound(script), (optimum, optimum), "{script}"),
        None => assert_eq!(failure(script), "plan::unreachable", "{script}"),
    }
}

/// A goal that names the rows of `end` which `named` picks.
pub fn partial_goal(end: &Rows, first: usize, named: &[bool]) -> String {
    let lines = model::rows_text(end, first);
    format!(
        "goal {{ {} }}",
        lines
            .lines()
            .zip(named)
            .filter(|(_, named)| **named)
            .map(|(line, _)| line)
            .collect::<Vec<_>>()
            .join("; ")
    )
}

/// Picks most of so many rows.
pub fn mostly(rows: usize) -> impl Strategy<Value = Vec<bool>> {
    proptest::collection::vec(proptest::bool::weighted(0.75), rows)
}

fn meets(rows: &Rows, end: &Rows, named: &[bool]) -> bool {
    rows.iter().zip(end).zip(named).all(|((row, wanted), named)| !named || row == wanted)
}

fn after(size: usize, commands: &[Command]) -> Rows {
    let mut rows = model::at_home(size);
    commands.iter().for_each(|command| command.play(&mut rows));
    rows
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn small_boards_get_the_breadth_first_optimum(
        (rows, capacity) in prop_oneof![
            ball_boards(2, 6, 2), ball_boards(3, 3, 2), ball_boards(3, 4, 1), ball_boards(5, 2, 2), ball_boards(6, 2, 1),
        ],
        matching: bool,
    ) {
        let shortest = |matching| {
            let unordered = |rows: &Rows| ball_moves(rows, capacity, matching).into_iter().map(|mut next| { next.sort(); next }).collect();
            model::distance(&rows, unordered, |rows| model::is_sorted(rows, capacity))
        };
        let optimum = shortest(matching);
        agrees(&format!("balls {} from {rows:?}; solve effort 0", rule_of(matching, capacity)), optimum);
        // Halving prints the quick bounds, which are all that a large board gets.
        let (_, bound) = length_and_bound(&format!("balls from {rows:?}; solve using halving"));
        let free_optimum = if matching { shortest(false) } else { optimum };
        prop_assert!(bound <= free_optimum.unwrap());
    }

    #[test]
    fn row_goals_for_balls_get_the_optimum((rows, capacity) in ball_boards(2, 3, 2), walk: [u8; 12], named: [bool; 4], matching: bool) {
        let end = walk.iter().fold(rows.clone(), |rows, &pick| {
            let mut next = ball_moves(&rows, capacity, false);
            next.swap_remove(usize::from(pick) % next.len())
        });
        let optimum = model::distance(&rows, |rows| ball_moves(rows, capacity, matching), |rows| meets(rows, &end, &named));
        let rule = rule_of(matching, capacity);
        agrees(&format!("balls {rule} from {rows:?}; {}; solve", partial_goal(&end, 1, &named)), optimum);
    }

    #[test]
    fn block_goals_get_the_optimum(start in commands(5, 4), end in commands(5, 6), named in mostly(5)) {
        let start = after(5, &start);
        let end = after(5, &end);
        let next = |rows: &Rows| (0..100).map(|code| {
            let mut rows = rows.clone();
            Command { pile: code % 2 == 0, over: code / 2 % 2 == 0, source: code / 4 % 5, target: code / 20 }.play(&mut rows);
            rows
        }).collect();
        let optimum = model::distance(&start, next, |rows| meets(rows, &end, &named));
        agrees(&format!("blocks from {start:?}; {}; solve", partial_goal(&end, 0, &named)), optimum);
    }

    #[test]
    fn many_blocks_take_at_most_two_moves_each(seed in 0..9999, end in commands(45, 150), named in mostly(45)) {
        let end = after(45, &end);
        prop_assume!(end != model::at_home(45));
        let script = format!("blocks 45 shuffled seed {seed}; {}; solve; expect solved()", partial_goal(&end, 0, &named));
        prop_assert!(length_and_bound(&script).0 <= 90);
    }

    #[test]
    fn every_position_is_sorted((rows, capacity) in prop_oneof![ball_boards(14, 30, 4), ball_boards(60, 6, 1), ball_boards(4, 90, 1)]) {
        // From effort 1 up, boards of few colours end their plans in other ways.
        let effort = usize::from(capacity > 30);
        let printed = output(&format!("balls from {rows:?}; solve effort {effort}; show moves"));
        prop_assert!(model::is_sorted(&replayed(rows, capacity, false, &printed), capacity));
    }
}

#[test]
fn lengths_do_not_slip() {
    for (board, effort, most) in [
        ("50 by 400", 0, 88_000),
        ("50 by 400", 3, 81_000),
        ("300 by 200", 0, 250_000),
        ("50 by 400 spare 8", 0, 40_000),
        ("10 by 20", 3, 430),
        ("2 by 400", 3, 1_950),
        ("3 by 400", 3, 3_000),
        ("10 by 400", 3, 12_200),
        ("20 by 100", 3, 7_200),
    ] {
        let (length, _) = length_and_bound(&format!("balls {board} seed 1; plan effort {effort}"));
        assert!(length <= most, "{board}: {length}");
    }
    assert!(length_and_bound("balls 50 by 400; plan using halving").0 <= 820_000);
    assert!(
        length_and_bound(
            "blocks 5000 shuffled; let end = rows(); blocks 5000 shuffled; goal from end; plan"
        )
        .0 <= 10_000
    );
}

#[test]
fn a_large_board_near_its_goal_gets_a_short_plan() {
    assert_eq!(length_and_bound("balls 30 by 50; solve effort 0; undo 3; plan"), (3, 3));
    assert_eq!(
        length_and_bound(
            "blocks 900 shuffled; goal from rows(); move top(position(0)) over 899; plan"
        ),
        (1, 1)
    );
    output("balls 9 by 70; goal from [[5] * 70, [], [1] * 70]; solve effort 0; expect solved()");
}

#[test]
fn more_effort_never_lengthens_a_plan_and_threads_never_change_it() {
    let lengths = [0, 1, 2, 3, 4]
        .map(|effort| length_and_bound(&format!("balls 4 by 70 seed 2; plan effort {effort}")).0);
    assert!(
        lengths.is_sorted_by(|earlier, later| earlier >= later) && lengths[4] < lengths[0],
        "{lengths:?}"
    );
    let sandbox = Sandbox::new();
    let plan = |threads| {
        let mut command = sandbox.command(BINARY);
        command
            .env("RAYON_NUM_THREADS", threads)
            .args([
                "-e",
                "balls 3 by 70; solve effort 4; show moves; balls 6 by 8; solve; show moves",
            ])
            .output()
            .unwrap()
            .stdout
    };
    assert!(plan("1") == plan("3") && !plan("2").is_empty());
}

#[test]
fn shortest_proves_32_balls_or_gives_its_bounds() {
    for board in ["4 by 8", "16 by 2", "999 by 2"] {
        let (length, bound) =
            length_and_bound(&format!("balls {board} seed 1; plan using shortest"));
        assert_eq!(length, bound);
    }
    assert_eq!(failure("balls 9 by 70; plan using shortest effort 0"), "plan::gave_up");
}

#[test]
fn every_method_explains_all_of_its_moves() {
    for script in [
        "balls 3 by 4; plan",
        "balls 9 by 9; plan effort 1",
        "balls 9 by 70; plan effort 0",
        "balls 9 by 70 spare 3; plan effort 0",
        "balls 5 by 5; move 1 to 6; plan using halving",
        "balls matching 4 by 4; plan",
        "balls 9 by 70; goal from [[1, 2] * 35, [3]]; plan effort 0",
        "blocks 99 shuffled; let end = rows(); blocks 99 shuffled; goal from end; plan",
    ] {
        let explained = output(&format!("{script}; explain")).replace(',', "");
        let headings = explained.lines().filter(|line| {
            line.starts_with(|first: char| first.is_ascii_digit()) && line.ends_with(')')
        });
        let moves = headings.map(|line| {
            line.rsplit_once('(').unwrap().1.split(' ').next().unwrap().parse::<usize>().unwrap()
        });
        assert_eq!(moves.sum::<usize>(), length_and_bound(script).0, "{explained}");
    }
}

#[test]
fn explain_names_the_method_that_made_the_plan() {
    for (script, told, untrue) in [
        ("balls 20 by 200 spare 2 seed 1; plan effort 0", "peg", "Only one peg"),
        ("balls 20 by 2 seed 1; plan", "twin", "exhaustive"),
        ("balls { 1: 1 1 1; 2: 2 2; 3: 2 }; plan", "Counting", "exhaustive"),
        ("balls 3 by 5 seed 1; plan", "exhaustive", "Counting"),
        ("balls 5 by 100 seed 1; plan effort 2", "many balls at once", "exhaustive"),
        ("balls 9 by 70; goal from [[1, 2] * 35, [3]]; plan effort 0", "dug", "backwards"),
        (
            "balls 3 by 70; goal from [[1] * 70, [2] * 70, [3] * 70]; plan effort 0",
            "backwards",
            "dug",
        ),
    ] {
        let explained = output(&format!("{script}; explain")).replace('\n', " ");
        assert!(explained.contains(told) && !explained.contains(untrue), "{script}: {explained}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn solved_agrees_with_the_rows_at_every_move(
        (rows, capacity) in ball_boards(2, 3, 2), walk: [u8; 24], named: [bool; 4], has_goal: bool,
    ) {
        let mut script = format!("balls from {rows:?}");
        let goal = has_goal.then(|| rows.clone());
        if let Some(end) = &goal {
            script += &format!("; {}", partial_goal(end, 1, &named));
        }
        let mut now = rows;
        for pick in walk.map(usize::from) {
            let from = pick % now.len();
            let to = pick / 4 % now.len();
            let Some(next) = model::shifted(&now, capacity, false, from, to) else { continue };
            let holds = goal.as_ref().map_or(model::is_sorted(&next, capacity), |end| meets(&next, end, &named));
            script += &format!("; move {} to {}; expect solved() == {holds}", from + 1, to + 1);
            now = next;
        }
        prop_assert_eq!(output(&script), "");
    }
}
