//! The classic blocks world.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::{behaves_like_any_game, distance, planned};
use crate::properties::seeded;
use crate::support::{Sandbox, error, failure, output};

/// Each block's support, unless it is on the table.
type Supports = Vec<Option<usize>>;

/// A random order of the blocks, cut into towers.
fn towers(size: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    let order = Just(Vec::from_iter(0..size)).prop_shuffle();
    (order, vec(prop::bool::weighted(0.3), size)).prop_map(|(order, starts_tower)| {
        order.chunk_by(|_, &upper| !starts_tower[upper]).map(<[usize]>::to_vec).collect()
    })
}

fn supports(towers: &[Vec<usize>]) -> Supports {
    let mut supports = vec![None; towers.concat().len()];
    towers
        .iter()
        .flat_map(|tower| tower.windows(2))
        .for_each(|pair| supports[pair[1]] = Some(pair[0]));
    supports
}

fn lifts(supports: &Supports) -> Vec<Supports> {
    let clear = || (0..supports.len()).filter(|&block| !supports.contains(&Some(block)));
    let landings = |block| clear().filter(move |&other| other != block).map(Some).chain([None]);
    let after =
        |block: usize, landing| [&supports[..block], &[landing], &supports[block + 1..]].concat();
    clear().flat_map(|block| landings(block).map(move |landing| after(block, landing))).collect()
}

/// A tower of a goal, and whether it is open below and above.
type Stretch = (Vec<usize>, (bool, bool));

fn holds((tower, (is_open_below, is_open_above)): &Stretch, supports: &Supports) -> bool {
    tower.windows(2).all(|pair| supports[pair[1]] == Some(pair[0]))
        && (*is_open_below || supports[tower[0]].is_none())
        && (*is_open_above || !supports.contains(&tower.last().copied()))
}

fn written((tower, (is_open_below, is_open_above)): &Stretch) -> String {
    let end = |is_open: &bool| if *is_open { "_" } else { "" };
    let blocks: String = tower.iter().map(|block| format!(" {block} ")).collect();
    format!("{}{blocks}{}\n", end(is_open_below), end(is_open_above))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn plans_are_shortest_for_whole_and_partial_goals(start in towers(6), end in towers(6), ends in vec(any::<(bool, bool)>(), 6)) {
        let goal: Vec<Stretch> = end.into_iter().zip(ends).collect();
        let game = format!("blocks classic from {start:?}; goal {{ {} }}", goal.iter().map(written).collect::<String>());
        let is_goal = |supports: &Supports| goal.iter().all(|stretch| holds(stretch, supports));
        prop_assert_eq!(planned(&game), distance(supports(&start), lifts, is_goal));
    }
}

/// From one random position to another, with towers of about `height` blocks.
fn random_game(size: usize, height: usize) -> String {
    format!(
        "def deal() {{
           let towers = [[]]
           let all = []
           for block in 1 to {size} {{ all += [block] }}
           for block in shuffled(all) {{
             towers[-1] += [block]
             if random(1, {height}) == 1 {{ towers += [[]] }}
           }}
           return towers
         }}
         def set_up() {{ blocks classic from deal(); goal from deal() }}\n"
    )
}

#[test]
fn a_hundred_blocks_are_always_proven() {
    for height in [3, 6, 10, 20] {
        let told = output(&(random_game(100, height) + "repeat 10 { set_up(); solve }"));
        assert_eq!(told.matches("proven shortest").count(), 10, "{told}");
    }
}

#[test]
fn any_number_of_blocks_gets_a_plan_of_under_two_moves_each() {
    for (size, height) in [(500, 20), (100_000, 300), (100_000, 4)] {
        output(
            &(random_game(size, height) + "set_up(); solve effort 0; expect moves() < 2 * size()"),
        );
    }
}

#[test]
fn classic_blocks_are_a_game_like_any_other() {
    behaves_like_any_game("blocks classic { A C; B }; goal { C B A }");
    behaves_like_any_game("blocks classic 7 shuffled seed 3; goal { _ B1 B2 B3; B7 _ }");
    behaves_like_any_game(
        r#"blocks classic { 甲 "light blue" TO -3; red TABLE "7" }; goal { -3 "7" TO TABLE red "light blue" 甲 }"#,
    );
}

#[test]
fn a_move_quotes_only_the_names_that_need_it() {
    let script = r#"blocks classic { 甲; red; In; "a b"; 4 }
        move 甲 onto "red"; move "In" onto "a b"; move 4 onto 甲; move 4 onto Table; show moves; print history()[3]"#;
    let moves =
        "move 甲 onto \"red\"\nmove \"In\" onto \"a b\"\nmove 4 onto 甲\nmove 4 onto table\n";
    assert_eq!(output(script), format!("{moves}[\"move\", 4, \"onto\", \"table\"]\n"));
}

#[test]
fn towers_are_listed_by_their_bottom_blocks() {
    let script = "blocks classic {\n B10 X # a comment\n B2; A1b\n\n 7; A01 }
        show rows; print size(), above(\"B10\"), below(\"X\"), rows()[0]";
    assert_eq!(output(script), "7\nA01\nA1b\nB2\nB10 X\n6 [\"X\"] [\"B10\"] [7]\n");
    for call in ["row(0)", "top(\"X\")", "height(1)", "position(\"X\")", "pegs()"] {
        assert_eq!(failure(&format!("blocks classic {{ X }}; print {call}")), "run::wrong_puzzle");
    }
}

#[test]
fn a_variable_comes_before_a_bare_name() {
    let script = "blocks classic { A; B; C }; let A = \"C\"; let table = \"B\"; move A onto table; show rows";
    assert_eq!(output(script), "A\nB C\n");
    let unreached = "blocks 3; if false { move A onto B }; print 1; move 1 onto B";
    let run = Sandbox::new().script(unreached).exits(1).says("piles::name::unknown_variable");
    assert_eq!(run.out, "1\n");
    assert_eq!(failure("blocks 3; move \"A\" onto 1"), "run::wrong_type");
}

#[test]
fn classic_is_the_keyword_after_blocks_unless_it_is_in_brackets() {
    for (script, first_row) in [
        ("let classic = 1; blocks (classic)", "[0]"),
        ("let classic = 3; blocks (classic) { 0: 0 2 }", "[0, 2]"),
        ("def classic(n) { return n }; blocks (classic(4))", "[0]"),
        ("let shuffled = 2; blocks classic shuffled", "[\"B1\"]"),
        ("let classic = 2; blocks classic classic", "[\"B1\"]"),
    ] {
        assert_eq!(
            output(&format!("{script}; print rows()[0]")),
            format!("{first_row}\n"),
            "{script}"
        );
    }
}

#[test]
fn a_goal_that_cannot_hold_is_marked_where_it_fails() {
    let script = "blocks classic 3; goal { _ B1 B2 _; _ B2 B3 _; _ B3 B1 _ }";
    assert_eq!(error(script).range().unwrap().start, script.rfind("B1").unwrap());
}

#[test]
fn a_seed_deals_the_same_towers_for_good() {
    insta::assert_snapshot!(output("blocks classic 9 shuffled seed 1; show rows"));
}
