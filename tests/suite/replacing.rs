//! A script or a page is replaced only by one of its own kind.

use crate::support::Sandbox;

const SHEET: &str = "import \"shared.txt\"
exercise \"T\" { setup { let k = 1; lay() }; given k; solution { move 1 to 3 } }
exercise \"F\" { task \"Write f() {\"; asks f(); test { f() } }";
const PAGE: &str = "<!doctype html><p>My own page</p>";

fn with_files(sandbox: Sandbox) -> Sandbox {
    sandbox.write("week.piles", SHEET).write("shared.txt", "def lay() { discs 1 }");
    sandbox.write("class/ann.piles", "def f() { }\nmove 1 to 3").write("page.html", PAGE);
    sandbox
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// `line` is refused and leaves `file` alone.
#[track_caller]
fn spares(sandbox: &Sandbox, line: &str, file: &str) {
    let before = sandbox.read(file);
    sandbox.run(&words(&format!("{line} {file}"))).exits(2);
    assert_eq!(sandbox.read(file), before, "{line} {file}");
}

#[test]
fn what_piles_wrote_is_written_again() {
    for sandbox in [Sandbox::new(), Sandbox::chinese()].map(with_files) {
        sandbox.write("form.piles", "");
        for _ in 0..2 {
            for line in [
                "handout week.piles -o handout.piles",
                "handout week.piles --answers -o form.piles",
                "grade week.piles class --by-student --feedback pages -o marks.txt",
                "grade week.piles class -o marks.csv",
                "grade week.piles class --by-student -o marks.csv",
                "grade week.piles class -o marks.txt",
                "grade week.piles class -o marks.json",
                "gen blocks 3 3 -o input.txt",
            ] {
                sandbox.run(&words(line)).exits(0);
            }
            for game in [
                "blocks 3; goal { 0: }; move 1 onto 2",
                "blocks classic { \"a #\" B }; move B onto table",
                "discs 2; solve",
            ] {
                sandbox
                    .run(&["-e", &format!("{game}; save \"game.piles\"; save \"game.html\"")])
                    .exits(0);
            }
        }
    }
}

#[test]
fn other_work_is_replaced_only_by_force() {
    let sandbox = with_files(Sandbox::new());
    let handout = sandbox.run(&words("handout week.piles")).out;
    let form = sandbox.run(&words("handout week.piles --answers")).out;
    sandbox.write("handout.piles", &handout).write("other.piles", SHEET).write("form.piles", &form);
    sandbox
        .write("answered.piles", handout.clone() + "def f() { }")
        .write("edited.piles", handout.replacen("{", "{ task \"Go\";", 1))
        .write("noted.piles", handout + "# Ann");
    sandbox.write("roster.csv", "id,student\n1,Ann\n").write("roster.txt", "学号 姓名\n1 李华\n");
    sandbox.write("notes.json", "[\n]");
    sandbox.write("sketched.piles", form.clone() + "# def f() { }");
    sandbox.write("filled.txt", form.replacen("{\n\n", "{\nmove 1 to\n", 1));
    sandbox.write("begun.piles", form.replacen("{\n\n", "{\n# move 1 to 3\n", 1));
    for (line, file) in [
        ("handout handout.piles -o", "week.piles"),
        ("handout week.piles -o", "answered.piles"),
        ("handout week.piles -o", "noted.piles"),
        ("handout week.piles -o", "edited.piles"),
        ("handout week.piles --answers -o", "sketched.piles"),
        ("handout week.piles -o", "form.piles"),
        ("handout other.piles --answers -o", "handout.piles"),
        ("handout other.piles --answers -o", "begun.piles"),
        ("handout other.piles --answers -o", "filled.txt"),
        ("grade other.piles class -o", "filled.txt"),
        ("gen balls 2 2 -o", "filled.txt"),
        ("grade other.piles class --by-student -o", "roster.csv"),
        ("grade other.piles class --by-student -o", "roster.txt"),
        ("grade other.piles class -o", "notes.json"),
    ] {
        spares(&sandbox, line, file);
    }
    sandbox
        .run(&words("stress blocks --save filled.txt -- piles"))
        .exits(2)
        .says("is left as it is");
    sandbox.run(&words("handout week.piles --force -o other.piles")).exits(0);
    assert_eq!(sandbox.read("other.piles"), sandbox.read("handout.piles"));
}

#[test]
fn not_even_force_replaces_an_input_or_gives_a_wrong_ending() {
    let sandbox = with_files(Sandbox::new());
    spares(&sandbox, "handout week.piles --force -o", "shared.txt");
    spares(&sandbox, "grade week.piles class --force -o", "shared.txt");
    for line in [
        "handout week.piles -o new.html",
        "grade week.piles class -o new.piles",
        "grade week.piles class -o new.html",
        "grade week.piles class --format json -o new.csv",
        "gen balls 2 2 -o new.cpp",
    ] {
        sandbox.run(&words(&format!("{line} --force"))).exits(2).says("its ending does not fit");
    }
}

#[test]
fn feedback_replaces_only_feedback() {
    let sandbox = with_files(Sandbox::new());
    sandbox.write("pages/ann.html", PAGE);
    let line = "grade week.piles class --by-student --feedback pages";
    sandbox.run(&words(line)).exits(2).says("--force");
    assert_eq!(sandbox.read("pages/ann.html"), PAGE);
    sandbox.run(&words(&format!("{line} --force"))).exits(0);
    sandbox.script("discs 1; save \"pages/ann.html\"").exits(1);
}

#[test]
fn save_replaces_no_script_or_page_that_has_other_work() {
    let sandbox = with_files(Sandbox::new());
    sandbox.script("discs 1; save \"game.piles\"").exits(0);
    let game = sandbox.read("game.piles");
    sandbox
        .write("noted.piles", game.clone() + "# My idea\n")
        .write("looped.piles", game + "repeat 1 { move 1 to 3 }\n");
    for file in ["script.piles", "week.piles", "noted.piles", "looped.piles", "page.html"] {
        let script = format!("discs 2; save \"{file}\"");
        let before = sandbox.write("script.piles", &script).read(file);
        sandbox.script(script).exits(1).says("choose another name");
        assert_eq!(sandbox.read(file), before);
    }
}
