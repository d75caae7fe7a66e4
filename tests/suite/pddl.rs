//! Planning problems, as people write them.

use crate::support::{Run, Sandbox};

const SUSSMAN: &str = include_str!("../../examples/sussman.pddl");
const PLAN: &str =
    "(unstack c a)\n(put-down c)\n(pick-up b)\n(stack b c)\n(pick-up a)\n(stack a b)\n";
/// The blocks world, as the contest of 2000 has it.
const DOMAIN: &str = "; The rules
(DEFINE (DOMAIN blocks) (:requirements :typing) (:types block)
  (:action PICK-UP :parameters (?x - block) :precondition (and (clear ?x) (ontable ?x) (handempty))
    :effect (and (holding ?x) (not (clear ?x)) (not (ontable ?x)) (not (handempty))))
  (:action put-down :parameters (?x - block) :precondition (holding ?x)
    :effect (and (ontable ?x) (clear ?x) (handempty) (not (holding ?x))))
  (:action stack :parameters (?x ?y - block) :precondition (and (holding ?x) (clear ?y))
    :effect (and (on ?x ?y) (clear ?x) (handempty) (not (holding ?x)) (not (clear ?y))))
  (:action unstack :parameters (?x ?y - block) :precondition (and (on ?x ?y) (clear ?x) (handempty))
    :effect (and (holding ?x) (clear ?y) (not (on ?x ?y)) (not (clear ?x)) (not (handempty)))))";

fn plan(problem: impl AsRef<[u8]>) -> String {
    Sandbox::new().write("p.pddl", problem).run(&["p.pddl"]).exits(0).out
}

#[test]
fn the_spelling_of_a_problem_does_not_change_its_plan() {
    for problem in [
        SUSSMAN.to_owned(),
        SUSSMAN.to_uppercase(),
        format!("\u{feff}{}", SUSSMAN.replace('\n', " ; 注释 (\r\n")),
        SUSSMAN.replace('(', "（").replace(')', "）"),
        SUSSMAN.replace("a b c - block", "c - block B A -block"),
        SUSSMAN.replace(" - block", "").replace("(:objects", "(:requirements :strips) (:objects"),
        SUSSMAN.replace("(and (on a b)", "(and (and (on a b) (handempty)) (on A B)"),
        SUSSMAN.replace("(on b c)))", "(on b c))) (:metric minimize (total-time))"),
        format!("{DOMAIN}\n{SUSSMAN}; the end"),
        SUSSMAN
            .replace("a b c - block", "r2 - robot a b c - block")
            .replace("(handempty)", "(handempty r2)"),
    ] {
        assert_eq!(plan(&problem), PLAN, "{problem}");
    }
    let utf16 =
        format!("\u{feff}{SUSSMAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(plan(utf16), PLAN);
    assert_eq!(
        Sandbox::new().feed(&[], SUSSMAN).exits(0).says("3 moves, proven shortest").out,
        PLAN
    );
}

#[test]
fn a_plan_is_in_its_problems_own_words() {
    let problem = SUSSMAN.replace("handempty", "arm-empty").replace("ontable", "on-table");
    assert_eq!(plan(problem), PLAN.replace('-', ""));
}

#[test]
fn a_goal_may_be_any_facts() {
    let with_goal = |goal| plan(SUSSMAN.replace("(and (on a b) (on b c))", goal));
    assert_eq!(with_goal("(clear a)"), "(unstack c a)\n(put-down c)\n");
    assert_eq!(with_goal("(and (ontable a) (on c a))"), "");
    assert_eq!(with_goal("(and)"), "");
}

#[test]
fn a_problem_is_loaded_in_capitals_and_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("p.pddl", SUSSMAN).run(&["check", "p.pddl"]).exits(0);
    let script = "load \"p.pddl\"; show rows; move C onto table; print shortest()";
    assert_eq!(sandbox.script(script).exits(0).out, "A C\nB\n2\n");
}

#[test]
fn each_fault_is_named_and_marked() {
    for (old, new, words, marked) in [
        ("(on c a)", "(on c a) (on c b)", "both on `A` and on `B`", "(on c b)"),
        ("(ontable b)", "(on b a)", "cannot both be on `A`", "(on b a)"),
        ("(clear b)", "(clear b) (clear a)", "a tower's top", "(clear a)"),
        ("(on b c)", "(on b a)", "above itself", "(on b a)"),
        ("(on b c)", "(on c c)", "above itself", "(on c c)"),
        ("(on b c)", "(not (on b c))", "cannot plan with `not`", "(not (on b c))"),
        ("(on b c)", "(on b)", "`on` takes 2 blocks", "(on b)"),
        ("(on b c)", "(clear b c)", "`clear` takes 1 block", "(clear b c)"),
        ("(on b c)", "on b c", "expected a fact", "on"),
        ("(ontable b)", "(on-table b)", "the domain `blocks`", "(on-table b)"),
        ("a b c -", "a b c A -", "two blocks called `A`", "A"),
        ("a b c -", "a b (c) -", "the name of a block", "(c)"),
        ("(clear b))", "(clear b)", "a `)` is missing", ":init"),
        ("(clear c)", "(clear c))", "closes nothing", ")"),
        ("(:goal", "(:constraints", "cannot plan with `:constraints`", ":constraints"),
        ("(:domain blocks)", "", "has no `:domain`", "(problem sussman)"),
        ("(problem sussman)", "(puzzle sussman)", "no planning problem", "define"),
    ] {
        let problem = SUSSMAN.replace(old, new);
        let run =
            Sandbox::new().write("p.pddl", &problem).run(&["check", "p.pddl"]).exits(1).says(words);
        let mark = run.err.lines().find(|line| line.contains('·')).unwrap();
        assert_eq!(mark.matches('─').count(), marked.len(), "{}", run.err);
    }
}

#[test]
fn what_is_no_problem_is_refused_with_nothing_printed() {
    for text in [String::new(), "blocks 3".to_owned(), "(".repeat(100_000), "() ".repeat(2_000_000)]
    {
        assert_eq!(Sandbox::new().write("p.pddl", text).run(&["p.pddl"]).exits(1).out, "");
    }
}

fn with_domain(domain: &str, problem: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("domain.pddl", domain).write("p.pddl", problem);
    let run = sandbox.run(&["domain.pddl", "p.pddl"]);
    assert_eq!(sandbox.run(&["p.pddl", "domain.pddl"]).out, run.out);
    run
}

#[test]
fn a_plan_is_in_its_domains_own_words() {
    assert_eq!(with_domain(DOMAIN, SUSSMAN).exits(0).out, PLAN);
    let renamed = DOMAIN.replace("PICK-UP", "pickup").replace("put-down", "putdown");
    assert_eq!(with_domain(&renamed, SUSSMAN).exits(0).out, PLAN.replace('-', ""));
    assert_eq!(plan(renamed + SUSSMAN), PLAN.replace('-', ""));

    let respelt = |text: &str| {
        text.replace("handempty", "idle").replace("clear", "free").replace("(on ", "(upon ")
    };
    assert_eq!(with_domain(&respelt(DOMAIN), &respelt(SUSSMAN)).exits(0).out, PLAN);
    let reversed = DOMAIN.replace("unstack :parameters (?x ?y", "unstack :parameters (?y ?x");
    assert_eq!(with_domain(&reversed, SUSSMAN).out, PLAN.replace("unstack c a", "unstack a c"));
    let stays_clear = DOMAIN
        .replace("(not (clear ?x))", "")
        .replace("(holding ?x) (clear ?y))", "(holding ?x) (clear ?y) (not (= ?x ?y)))");
    assert_eq!(with_domain(&stays_clear, SUSSMAN).exits(0).out, PLAN);
}

#[test]
fn a_problem_in_other_words_than_its_domains_is_told_so() {
    let run = with_domain(&DOMAIN.replace("ontable", "on-table"), SUSSMAN);
    run.exits(1).says("says `ontable`, but the domain that is given has");
}

#[test]
fn a_domain_with_other_actions_is_refused() {
    let fifth = "(:action wait :parameters (?x) :precondition (clear ?x) :effect (clear ?x)) (:action stack";
    for (old, new) in [
        ("(:action stack", fifth),
        ("(:action put-down", "(:note put-down"),
        (":precondition (holding ?x)", ":precondition (and (holding ?x) (light ?x))"),
        (" (not (clear ?y))", ""),
        ("stack :parameters (?x ?y - block)", "stack :parameters (?x ?y - block ?r - robot)"),
    ] {
        let run =
            with_domain(&DOMAIN.replace(old, new), SUSSMAN).exits(1).says("input::other_domain");
        assert_eq!(run.out, "");
    }
}
