//! Seeded properties of the engine and the formats.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::{self, Command, Rows};
use crate::support::{Sandbox, failure, output};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn commands(size: usize, most: usize) -> impl Strategy<Value = Vec<Command>> {
    let command = (any::<bool>(), 0..size, any::<bool>(), 0..size);
    vec(
        command.prop_map(|(pile, source, over, target)| Command { pile, source, over, target }),
        0..=most,
    )
}

/// Any position with these sizes, part-full pegs included, and its capacity.
pub fn ball_boards(
    colours: usize,
    capacity: usize,
    spare: usize,
) -> impl Strategy<Value = (Rows, usize)> {
    (1..=colours, 1..=capacity, 1..=spare, any::<bool>()).prop_flat_map(
        |(colours, capacity, spare, packed)| {
            let slots = (0..(colours + if packed { 0 } else { spare }) * capacity)
                .map(|slot| slot / capacity + 1);
            Just(slots.collect::<Vec<_>>()).prop_shuffle().prop_map(move |slots| {
                let mut rows: Rows = slots.chunks(capacity).map(<[usize]>::to_vec).collect();
                rows.iter_mut().for_each(|row| row.retain(|&colour| colour <= colours));
                rows.resize(colours + spare, Vec::new());
                (rows, capacity)
            })
        },
    )
}

/// Plays the lines of `show moves` on the model.
pub fn replayed(mut rows: Rows, capacity: usize, matching: bool, printed: &str) -> Rows {
    for line in printed.lines().filter(|line| line.starts_with("move ")) {
        let pegs: Vec<usize> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        rows = model::shifted(&rows, capacity, matching, pegs[0] - 1, pegs[1] - 1)
            .expect("every move is legal");
    }
    rows
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn blocks_follow_the_model_and_undo_restores_every_state(commands in commands(7, 40)) {
        let mut states = vec![model::at_home(7)];
        let mut script = "blocks 7\n".to_owned();
        for command in commands {
            let mut rows = states.last().unwrap().clone();
            command.play(&mut rows);
            states.push(rows);
            script += &command.text();
        }
        states.dedup();
        script += "let all = moves(); show rows; repeat all { undo; show rows }; redo all; show rows";
        let expected: String = states.iter().rev().chain(states.last()).map(|rows| model::rows_text(rows, 0)).collect();
        prop_assert_eq!(output(&script), expected);
    }

    #[test]
    fn balls_follow_the_model((start, capacity) in ball_boards(3, 4, 2), matching: bool, tries in vec((0..5_usize, 0..5_usize), 30)) {
        let mut script = format!("balls {} from {start:?}\n", rule_of(matching, capacity));
        let mut rows = start.clone();
        for (from, to) in tries.into_iter().map(|(from, to)| (from % start.len(), to % start.len())) {
            let longer = format!("{script}move {} to {}\n", from + 1, to + 1);
            match model::shifted(&rows, capacity, matching, from, to) {
                Some(after) => (rows, script) = (after, longer),
                None => prop_assert!(failure(&longer).starts_with("board::")),
            }
        }
        prop_assert_eq!(output(&(script + "show rows; reset; show rows")), model::rows_text(&rows, 1) + &model::rows_text(&start, 1));
    }

    #[test]
    fn halving_sorts_any_position((rows, capacity) in ball_boards(9, 9, 3)) {
        let printed = output(&format!("balls from {rows:?}; solve using halving; show moves"));
        prop_assert!(model::is_sorted(&replayed(rows, capacity, false, &printed), capacity));
    }

    #[test]
    fn rows_paste_back(names in proptest::collection::hash_set(r#"\PC{0,3}|-?[0-9]|[a"\\\n#;: ]{1,3}|to"#, 1..5)) {
        let quoted = |name: &String| format!("[\"{}\"]", name.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"));
        let list = format!("[{}, [-7], []]", names.iter().map(quoted).collect::<Vec<_>>().join(", "));
        let rows = output(&format!("balls from {list}; show rows"));
        prop_assert_eq!(output(&format!("balls {{\n{rows}}}; print rows() == {list}")), "true\n");
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn the_judge_follows_the_model(commands in commands(120, 60)) {
        let mut rows = model::at_home(120);
        commands.iter().for_each(|command| command.play(&mut rows));
        let input = format!("120\n{}quit\n", commands.iter().map(|command| command.text()).collect::<String>());
        prop_assert_eq!(Sandbox::new().feed(&["judge", "blocks"], input).exits(0).out, model::rows_text(&rows, 0));
    }

    #[test]
    fn saved_blocks_read_back(commands in commands(6, 15), seed in 0..99) {
        let moves: String = commands.iter().map(|command| command.text()).collect();
        let look = "show rows; show moves; show; reset; show rows";
        let shuffled = format!("blocks 6 shuffled seed {seed}; goal {{ 1: 1 2; 3: }}");
        for (start, file) in [(shuffled, "game.piles"), ("blocks 6".to_owned(), "game.in")] {
            let sandbox = Sandbox::new();
            let before = sandbox.script(format!("{start}\n{moves}save \"{file}\"; {look}")).exits(0).out;
            prop_assert_eq!(sandbox.script(format!("load \"{file}\"; {look}")).exits(0).out, before);
        }
    }

    #[test]
    fn saved_balls_read_back((rows, _) in ball_boards(4, 5, 2)) {
        let sandbox = Sandbox::new();
        let script = format!("balls from {rows:?}; solve using halving; save \"game.piles\"; save \"game.out\"; show moves; show rows");
        let before = sandbox.script(script).exits(0).out;
        let again = "load \"game.piles\"; let all = moves(); reset; load moves \"game.out\"; step all; show moves; show rows";
        prop_assert_eq!(sandbox.script(again).exits(0).out, before.split_once('\n').unwrap().1);
    }
}

/// The words after `balls`. Without `holds`, some random levels would be ambiguous.
pub fn rule_of(matching: bool, capacity: usize) -> String {
    if matching { format!("matching holds {capacity}") } else { String::new() }
}
