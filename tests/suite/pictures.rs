//! Text pictures, SVG, and the replay page in a real browser.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::support::{BINARY, Sandbox, output, program, project};

#[test]
fn pictures_match_their_snapshots() {
    for (name, script) in [
        ("wide_characters", "balls { 1: 红 blue; 2: blue 红; 3: }; move 1 to 3"),
        ("goal_beside", "blocks 5; goal { 1: 1 0 4; 2: }; move 0 onto 1"),
        ("map", "balls from [[1] * 90, [2] * 60 + [3, 2] * 15, [2, 3] * 15 + [3] * 50, [3] * 10]"),
        ("water", "balls pouring { 1: teal 红 红; 2: 红 teal teal; 3: }; move 1 to 3"),
        ("discs", "discs 4; goal { 2: 4 3 }; move 1 to 3"),
        ("classic", "blocks classic { A C; B; 丁 }; goal { _ B A _; C }; move C onto B"),
        ("tall_piles", "blocks 300; for b in 1 to 99 { move b over 0 }"),
    ] {
        insta::assert_snapshot!(name, output(&format!("{script}; show")), script);
    }
}

#[test]
fn any_board_fits_the_screen() {
    let boards = [
        "blocks 1",
        "blocks 100000 shuffled",
        "balls 1 by 1",
        "balls 50 by 400",
        "balls 999 by 1000",
        "balls 999 by 1",
        "balls 2 by 33",
        "blocks classic 100000",
        "blocks classic 5000 shuffled",
        "discs 1",
        "discs 12",
        "discs 64",
        "discs 64 shuffled spare 999",
        "balls pouring 17 by 5",
        "balls pouring 998 by 1000",
    ];
    for board in boards.into_iter().chain(["balls from [[\"长\" * 99], [\"x\\n\" * 99], []]"]) {
        for goal in ["", "goal from rows()"] {
            let picture = output(&format!("{board}; {goal}; show"));
            assert!(
                picture.lines().count() <= 40 && picture.lines().all(|line| line.width() <= 110),
                "{board}:\n{picture}"
            );
        }
    }
}

#[test]
fn a_pipe_gets_one_frame_and_an_old_locale_gets_ascii() {
    assert_eq!(output("blocks 3; move 1 onto 2; animate"), output("blocks 3; move 1 onto 2; show"));
    let script = "balls 50 by 400; move 1 to 51; show; balls 2 by 2; show; help for; move 1 to 2";
    let run =
        Sandbox::new().command(BINARY).env("LC_ALL", "C").args(["-e", script]).output().unwrap();
    assert!(run.stdout.is_ascii() && run.stderr.is_ascii() && !run.stderr.is_empty());
}

#[test]
fn a_users_text_stays_text() {
    let sandbox = Sandbox::new();
    let script = "balls { 1: \"</script>\"; 2: \"<b>&\x1b[2J\"; 3: }; show; save \"a.svg\"; save \"a&b.html\"";
    assert!(!sandbox.script(script).exits(0).out.contains('\x1b'));
    let svg = sandbox.read("a.svg");
    let page = sandbox.read("a&b.html");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains(['\x1b']));
    assert!(
        page.matches("</script>").count() == 2
            && page.contains("<title>a&amp;b")
            && !page.contains("http")
    );
}

#[test]
fn the_readme_picture_is_current() {
    let sandbox = Sandbox::new();
    sandbox.copy("docs").run(&["picture.piles"]).exits(0);
    assert_eq!(
        sandbox.read("picture.svg"),
        fs::read_to_string(project("docs/picture.svg")).unwrap()
    );
}

#[test]
fn the_page_shows_the_engines_boards_in_a_browser() {
    let Some(browser) =
        program(&["chromium", "chromium-browser", "google-chrome"], "the replay page")
    else {
        return;
    };
    for game in [
        "balls 50 by 400; solve effort 0",
        "blocks classic 30 shuffled; let end = rows(); blocks classic 30 shuffled; goal from end; solve",
        "discs 6 shuffled seed 1; solve",
        "balls pouring 6 by 5 seed 3; solve",
        "blocks 30 shuffled; let end = rows(); blocks 30 shuffled; goal from end; solve",
    ] {
        let sandbox = Sandbox::new();
        let walk = "let all = moves(); reset; step; show rows; step; show rows; step all - 2; show rows; undo; show rows
            undo all - 4; show rows; reset; show rows";
        let printed = sandbox
            .script(format!("{game}; save \"game.html\"; explain; print \"---\"; {walk}"))
            .exits(0)
            .out;
        let (explained, boards) = printed.split_once("---\n").unwrap();
        assert!(sandbox.read("game.html").len() < 3_000_000);
        let driver = format!("<script>{}</script>", include_str!("drive_page.js"));
        sandbox.write("game.html", sandbox.read("game.html") + &driver);

        let mut command = sandbox.command(browser);
        command.args([
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
        ]);
        command.args(["--disable-sync", "--disable-quic", "--dump-dom", "--user-data-dir=profile"]);
        // Chromium refuses to run as root with its sandbox on.
        #[cfg(unix)]
        command.args(
            (std::os::unix::fs::MetadataExt::uid(&sandbox.path("").metadata().unwrap()) == 0)
                .then_some("--no-sandbox"),
        );
        let document =
            String::from_utf8(command.arg(sandbox.path("game.html")).output().unwrap().stdout)
                .unwrap();
        let shown = document
            .split_once("<body>[[")
            .and_then(|(_, rest)| rest.split_once("]]"))
            .expect("the page's script should run")
            .0;
        let chapters = explained.lines().filter(|line| line.ends_with(')')).count();
        assert!(shown == format!("{boards}{chapters} chapters"), "{game}");
    }
}

/// The data of the replay that a script saves as `x.html`, and what it notes.
fn replay_of(script: &str) -> (serde_json::Value, String) {
    let sandbox = Sandbox::new();
    let notes = sandbox.script(format!("{script}; save \"x.html\"")).exits(0).err;
    let page = sandbox.read("x.html");
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    (serde_json::from_str(data).unwrap(), notes)
}

#[test]
fn a_replay_tells_its_rule_its_idea_and_when_the_goal_holds() {
    let (replay, notes) = replay_of("discs 3; plan");
    assert_eq!(replay["data"]["length"], 7, "a plan that waits is shown");
    assert_eq!(replay["solved"], serde_json::json!([7]));
    assert_eq!(replay["rule"], "No disc may land on a smaller one.");
    assert_ne!(replay["idea"], "");
    assert_eq!(notes, "");
    assert_eq!(replay_of("balls matching 3 by 3 spare 2; solve").0["achievement"], "Sorted");
}

#[test]
fn a_chapter_that_is_cut_short_says_so() {
    let (replay, _) = replay_of("discs 4; solve; undo 2; move 2 to 3");
    let chapters = replay["chapters"].as_array().unwrap();
    let (last, whole) = chapters.split_last().unwrap();
    let is_cut =
        |chapter: &serde_json::Value| chapter["title"].as_str().unwrap().contains("Not fin");
    assert!(is_cut(last) && !whole.iter().any(is_cut), "{chapters:?}");
}

#[test]
fn a_file_that_leaves_something_out_says_so() {
    for ending in ["piles", "svg", "html"] {
        let script = format!("blocks 3; goal height(0) == 3; save \"x.{ending}\"");
        Sandbox::new().script(script).exits(0).says("the goal is a condition");
    }
    for steps in [0, 2] {
        let script = format!("balls 2 by 3 seed 1; plan; step {steps}; save \"x.piles\"");
        Sandbox::new().script(script).exits(0).says("the plan has not been played");
    }
    let script = "discs 2; move 1 to 2; reset; save \"x.out\"";
    Sandbox::new().script(script).exits(0).says("the moves that were taken back");
}

#[test]
fn loaded_moves_are_saved_whole_like_a_plan() {
    let sandbox = Sandbox::new();
    let script =
        "discs 3; solve; save \"a.out\"; reset; load moves \"a.out\"; step; save \"b.out\"";
    sandbox.script(script).exits(0);
    assert_eq!(sandbox.read("b.out"), sandbox.read("a.out"));
}

#[test]
fn a_replay_and_a_judges_output_hold_the_rest_of_a_plan() {
    for partway in ["plan", "plan; step 3", "solve; undo 2", "solve; reset"] {
        let (replay, _) = replay_of(&format!("discs 3; {partway}"));
        assert_eq!(replay["data"]["length"], 7, "{partway}");
        let sandbox = Sandbox::new();
        sandbox.script(format!("discs 3; {partway}; save \"x.out\"")).exits(0);
        assert_eq!(sandbox.read("x.out").lines().count(), 8, "{partway}");
    }
    let (replay, _) = replay_of("discs 3; move 1 to 2; move 1 to 3; undo");
    assert_eq!(replay["data"]["length"], 1, "a move that was undone is no plan");
}

#[test]
fn no_picture_takes_the_last_peg_for_a_goal_that_is_a_condition() {
    let game = "discs 1; goal height(2) == 1; move 1 to 3";
    assert_eq!(replay_of(game).0["solved"], serde_json::json!([]));
    let sandbox = Sandbox::new();
    let shown = sandbox.script(format!("{game}; show; animate; save \"x.svg\"")).exits(0).out;
    assert!(!(shown + &sandbox.read("x.svg")).contains("reached"));
    sandbox.script("discs 1; move 1 to 3; show").says("reached");
}

#[test]
fn a_figure_keeps_the_positions_that_its_goal_names() {
    let sandbox = Sandbox::new();
    let piles = "blocks 200; for i in 40 to 190 { pile i over i % 40 }";
    sandbox.script(format!("{piles}; goal {{ 195: 195 196 }}; save \"x.svg\"")).exits(0);
    // The block and its position, on the board and in the goal.
    assert_eq!(sandbox.read("x.svg").matches(">195<").count(), 4);
}
