//! Works a core as the page does.

use serde_json::{Value, json};

use super::{Core, Language, Supervisor};

struct Tab(Core);

impl Tab {
    fn with(file: &str) -> Self {
        let mut core = Core::supervised(Language::English, Supervisor::default());
        core.put("a.piles", file.as_bytes());
        Self(core)
    }

    fn ask(&mut self, request: Value) -> Value {
        serde_json::from_str(&self.0.ask(&request.to_string()).unwrap()).unwrap()
    }

    fn running(script: &str) -> Self {
        let mut tab = Self::with(script);
        tab.ask(json!({ "ask": "run", "file": "a.piles" }));
        tab.finish();
        tab
    }

    fn learning(title: &str, program: &str) -> Self {
        let mut tab = Self::with(program);
        tab.ask(json!({ "ask": "open", "seed": 0, "passes": {}, "title": title }));
        tab
    }

    fn finish(&mut self) -> Value {
        self.ask(json!({ "ask": "advance", "statements": 1_000_000 }))
    }

    fn seek(&mut self, tick: u64) -> Value {
        self.ask(json!({ "ask": "seek", "tick": tick }))["value"].take()
    }

    fn enter(&mut self, entry: &str) -> Value {
        self.ask(json!({ "ask": "enter", "entry": entry }))
    }
}

#[test]
fn each_move_of_a_plan_is_a_tick_and_the_rest_follows_either_way() {
    let mut tab = Tab::running("discs 2\nlet a = 1\nsolve\na = 2");
    for (tick, moves, variables) in [
        (4, 2, json!([["a", "1"]])),
        (6, 3, json!([["a", "2"]])),
        (1, 0, json!([])),
        (3, 1, json!([["a", "1"]])),
    ] {
        let scene = tab.seek(tick);
        assert_eq!(scene["timeline"]["length"], 6);
        assert_eq!(scene["board"]["moves"], moves);
        assert_eq!(scene["timeline"]["run"]["variables"], variables);
    }
}

#[test]
fn an_error_leaves_its_call_open_to_look_into() {
    let mut tab = Tab::with("print \"球\"\ndef f(x) { print 1 / x }\nf(0)");
    tab.ask(json!({ "ask": "run", "file": "a.piles" }));
    let response = tab.finish();
    assert_eq!(response["log"][1]["notice"]["quotation"]["range"]["from"], 31);
    assert_eq!(response["value"]["timeline"]["run"]["calls"][0]["code"], "f(x=0)");
    let response = tab.enter("x + 5");
    assert_eq!(response["log"], json!([{ "kind": "output", "text": "5\n" }]));
    assert!(response["value"]["timeline"]["run"].is_object());
}

#[test]
fn a_move_by_hand_goes_on_from_the_tick_and_forgets_the_plans_after_it() {
    let mut tab = Tab::running("discs 3\nsolve");
    tab.seek(1);
    let response = tab.enter("print 7; move 1 to 2; solve");
    assert_eq!(response["log"][0]["text"], "7\nsolved in 7 moves, proven shortest\n");
    assert_eq!(response["value"]["timeline"], json!({ "tick": 8, "length": 8, "run": null }));
    assert!(response["value"]["board"]["achievement"].is_string());
}

#[test]
fn clicks_become_the_statement_of_their_puzzle() {
    for (script, source, target, statement) in [
        ("discs 2", 0, json!(2), json!("move 1 to 3")),
        ("blocks 3", 0, json!(2), json!("pile 0 onto 2")),
        ("blocks classic { A B }", 1, json!(null), json!("move B onto table")),
        ("blocks classic { A B }", 2, json!(null), json!(null)),
    ] {
        let clicks = json!({ "source": source, "target": target, "form": 2 });
        let response = Tab::running(script).ask(json!({ "ask": "play", "clicks": clicks }));
        assert_eq!(response["log"][0]["text"], statement, "{script}");
    }
}

#[test]
fn a_pass_keeps_the_moves_that_are_left_after_winding_back() {
    let mut tab = Tab::learning("One block on another", "");
    tab.enter("move 3 onto 0; move 0 onto 1");
    tab.seek(1);
    let pass = &tab.enter("move 1 onto 2")["log"][0];
    assert_eq!(pass["program"], "move 3 onto 0\nmove 1 onto 2\n");
    assert_eq!(pass["star"], false);
}

#[test]
fn a_watched_program_lends_its_procedures_to_the_prompt() {
    let mut tab = Tab::learning("One block on another", "def put() { move 1 onto 2 }");
    tab.ask(json!({ "ask": "watch", "file": "a.piles" }));
    tab.finish();
    assert_eq!(tab.enter("put()")["log"][0]["kind"], "pass");
}

#[test]
fn a_saved_file_outlasts_the_others_and_can_be_loaded() {
    let mut tab = Tab::running("blocks 3; move 0 onto 1; save \"./b.piles\"; blocks 9");
    tab.0.clear();
    assert_eq!(tab.enter("load \"b.piles\"")["value"]["board"]["lastMove"], "move 0 onto 1");
    assert_eq!(tab.enter("load \"a.piles\"")["log"][0]["notice"]["code"], "piles::file::failed");
}

#[test]
fn a_worksheet_that_needs_another_file_is_not_handed_out() {
    let mut tab = Tab::with("exercise \"A\" { setup { load \"b.piles\" }; goal { 0: } }");
    tab.0.put("b.piles", b"blocks 2");
    let response = tab.ask(json!({ "ask": "handout", "file": "a.piles" }));
    assert_eq!(response["value"], Value::Null);
    assert!(response["log"].to_string().contains("must open by itself"), "{response}");
}

#[test]
fn an_entry_that_would_change_anything_closes_the_run_and_runs_once() {
    let script =
        "discs 2\nlet n = 0\ndef look(x) { return x + n }\ndef count() { print 7; n += 1 }";
    for (entry, printed, stays_open) in [
        ("print look(2)", "2\n", true),
        ("count(); print n", "7\n1\n", false),
        ("print 5; print shortest()", "5\n3\n", false),
    ] {
        let response = Tab::running(script).enter(entry);
        assert_eq!(response["log"], json!([{ "kind": "output", "text": printed }]), "{entry}");
        assert_eq!(response["value"]["timeline"]["run"].is_object(), stays_open, "{entry}");
    }
}

#[test]
fn the_page_is_told_of_buttons_and_never_of_the_terminals_commands() {
    let sheet = "exercise \"A\" { setup 2 times { discs 1 } }";
    let mut tab = Tab::with(sheet);
    let mut log =
        tab.ask(json!({ "ask": "open", "file": "a.piles", "seed": 0, "passes": {} }))["log"]
            .to_string();
    for entry in ["submit", "debug", "help", "solve", "提交", "move 1 to 3"] {
        let told = tab.enter(entry)["log"].to_string();
        assert!(told.contains("Run"), "{entry}: {told}");
        log += &told;
    }
    assert!(!log.contains("`submit") && !log.contains("play`"), "{log}");
    assert!(!crate::exercise::COURSE.contains("`play`"));
}

#[test]
fn the_editor_knows_variables_and_what_is_imported() {
    let text = "import \"b.piles\"\n# How many.\nlet n = 2\nprint n\npo";
    let mut tab = Tab::with(text);
    tab.0.put("b.piles", b"def pour(a, b) { }");
    let offset = text.len() - 4;
    let hover =
        tab.ask(json!({ "ask": "hover", "file": "a.piles", "offset": offset, "given": [] }));
    assert_eq!(hover["value"]["declaration"], "# How many.\nlet n = 2");
    let request = json!({ "ask": "complete", "file": "a.piles", "text": text, "offset": text.len(), "given": ["pot"] });
    assert_eq!(
        tab.ask(request)["value"]["words"],
        json!(["pop(", "position(", "pot", "pour(", "pow("])
    );
}

#[test]
fn a_plan_is_followed_until_another_move_is_made_and_left_until_the_goal() {
    let mut tab = Tab::running("discs 2; plan");
    for (entry, plan, length) in [
        ("move 1 to 2", json!("followed"), 3),
        ("move 2 to 3", json!("left"), 2),
        ("undo", json!("left"), 2),
        ("move 1 to 3; move 2 to 3", json!(null), 3),
    ] {
        let scene = &tab.enter(entry)["value"];
        assert_eq!(
            (&scene["board"]["plan"], &scene["timeline"]["length"]),
            (&plan, &json!(length))
        );
    }
}

#[test]
fn the_plan_of_a_judges_input_can_be_explained() {
    for input in [include_str!("../../examples/sussman.pddl"), "2 2\n1 2\n2 1\n"] {
        assert_eq!(Tab::running(input).enter("explain")["log"][0]["kind"], "output");
    }
}

#[test]
fn the_undo_button_returns_to_a_plan_only_on_that_plans_own_way() {
    let mut tab = Tab::running("discs 2; move 1 to 2; plan");
    for (entry, plan, next) in [
        ("step; move 2 to 1", "followed", "move 2 to 3"),
        ("move 3 to 1; move 2 to 3", "left", "move 2 to 3"),
        // As many moves as came before the plan, but other ones.
        ("reset; move 1 to 3; move 1 to 2", "left", "move 1 to 2"),
    ] {
        tab.enter(entry);
        let board = &tab.ask(json!({ "ask": "undo" }))["value"]["board"];
        assert_eq!((&board["plan"], &board["nextMove"][0]), (&json!(plan), &json!(next)));
    }
}

#[test]
fn the_undo_button_does_not_return_to_a_plan_that_loaded_moves_have_replaced() {
    let mut tab = Tab::running("discs 2; plan");
    tab.0.put("a.out", b"1\n1 2\n");
    tab.enter("goal { 2: 1 }; load moves \"a.out\"; move 1 to 3");
    assert_eq!(tab.ask(json!({ "ask": "undo" }))["value"]["board"]["plan"], "left");
}
