//! A hint makes one plan, and following hints ends at the goal.

use crate::support::output;

fn last_line(script: &str) -> String {
    output(script).lines().last().unwrap().to_owned()
}

#[test]
fn hints_from_fresh_runs_end_at_the_goal() {
    for start in [
        "balls 2 by 66 seed 1; plan effort 0; step 200",
        "balls 3 by 70 seed 1; plan effort 0; step 600",
        "balls 3 by 4 seed 1; repeat 9 { move 1 to 4; move 4 to 1 }; move 2 to 4",
        "balls 5 by 30 spare 2 seed 1; goal { 7: 1 2 3 }; move 1 to 7",
        "balls matching 3 by 3",
        "discs 5; move 1 to 2; move 2 to 3; move 3 to 1",
        "blocks 6 shuffled; goal { 0: 0 1 2 3 }",
    ] {
        let mut script = start.to_owned();
        let hints = std::iter::repeat_with(|| {
            let hint = last_line(&format!("{script}\nhint"));
            script += &format!("\n{hint}");
            hint
        });
        assert!(hints.take(300).any(|hint| hint.starts_with("the goal is reached")), "{start}");
    }
}

#[test]
fn a_hint_after_ones_own_moves_starts_the_plan_from_there() {
    let board = "balls 4 by 6 seed 1; repeat 511 { move 1 to 5; move 5 to 1 }; move 3 to 5";
    let plan = output(&format!("{board}; let played = moves(); solve; print moves() - played"));
    let hint = last_line(&format!("{board}; hint"));
    assert!(hint.contains(&format!("{} moves", plan.lines().last().unwrap())), "{hint}\n{plan}");
}

#[test]
fn a_ball_that_the_goal_leaves_free_is_not_said_to_arrive() {
    assert!(last_line("balls 3 by 4 seed 1; goal { 1: }; hint").contains("out of the way"));
    assert!(last_line("balls { 1: 1 2; 2: 2 1; 3: }; goal { 3: 2 }; hint").contains("final place"));
}
