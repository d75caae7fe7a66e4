//! `show plan`.

use crate::support::{Sandbox, failure, output};

/// What `show plan` prints after a script.
fn listed(script: &str) -> String {
    output(&format!("{script}; print \"---\"; show plan")).split_once("---\n").unwrap().1.to_owned()
}

#[test]
fn each_puzzle_is_listed_in_its_own_terms() {
    for (game, steps) in [
        (
            "balls pouring { 1: a teal teal; 2: teal; 3: a a }",
            "1. teal ×2: 1 → 2\n2. a ×2: 3 → 1\n",
        ),
        ("balls { 1: a b; 2: b; 3: a }; goal { 1: a a; 2: b b }", "1. b: 1 → 2\n2. a: 3 → 1\n"),
        ("discs 2", "1. disc 1: 1 → 2\n2. disc 2: 1 → 3\n3. disc 1: 2 → 3\n"),
        ("blocks classic { A C; B }; goal { C B }", "1. C: A → table\n2. B: table → C\n"),
        ("blocks 3; goal { 0: 0 2 }", "1. move 2 onto 0\n"),
    ] {
        assert_eq!(listed(&format!("{game}; plan")), steps);
        assert_eq!(listed(&format!("{game}; solve")), steps);
    }
}

#[test]
fn the_queue_comes_first_and_keeps_the_plans_numbers() {
    assert_eq!(listed("discs 2; plan; step 2"), "3. disc 1: 2 → 3\n");
    assert_eq!(listed("discs 2; plan; move 1 to 2; move 1 to 3"), "3. disc 1: 2 → 3\n");
    assert_eq!(listed("discs 2; move 1 to 3; move 1 to 2; undo"), "1. disc 2: 1 → 2\n");
    assert_eq!(listed("discs 1; move 1 to 2; plan; reset; move 1 to 3"), "1. disc 1: 2 → 3\n");
    assert!(listed("discs 17; plan").ends_with("\n131071. disc 1: 1 → 3\n"));
    assert_eq!(failure("discs 2; show plan"), "run::no_plan");
}

#[test]
fn a_loaded_answer_is_listed_up_to_its_illegal_move() {
    let sandbox = Sandbox::new();
    sandbox.write("a.out", "3\n1 3\n1 2\n2 3\n");
    let run =
        sandbox.script("balls { 1: a b; 2: b a; 3: }; load moves \"a.out\"; show plan").exits(1);
    assert_eq!(run.says("peg 2 is full").out, "1. b: 1 → 3\n");
}
