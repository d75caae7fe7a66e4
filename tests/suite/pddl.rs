//! Planning problems, as people write them.

use crate::support::Sandbox;

const SUSSMAN: &str = include_str!("../../examples/sussman.pddl");
const PLAN: &str =
    "(unstack c a)\n(put-down c)\n(pick-up b)\n(stack b c)\n(pick-up a)\n(stack a b)\n";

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
        format!("(define (domain blocks) (:predicates (on ?x ?y)))\n{SUSSMAN}; the end"),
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

#[test]
fn a_domain_may_be_named_before_its_problem() {
    let sandbox = Sandbox::new();
    sandbox.copy("examples");
    sandbox.write("domain.pddl", "; The rules\n(DEFINE (DOMAIN blocks) (:predicates (on ?x ?y)))");
    let alone = sandbox.run(&["sussman.pddl"]).exits(0).out;
    assert_eq!(sandbox.run(&["domain.pddl", "sussman.pddl"]).exits(0).out, alone);
    sandbox.run(&["sussman.pddl", "domain.pddl"]).exits(1).says("defines a domain");
}
