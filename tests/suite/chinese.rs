//! Everything is said in Chinese too, and what machines read is the same in both languages.

use std::fs;

use crate::support::{Run, Sandbox, files, sources};

/// The Latin words that a Chinese sentence holds outside code: names, units and keys.
const BORROWED: &[&str] = &[
    "piles",
    "UVa",
    "NOIP",
    "Kattis",
    "JSON",
    "PDDL",
    "Excel",
    "ASCII",
    "UTF",
    "BOM",
    "PowerShell",
    "Python",
    "Windows",
    "GBK",
    "Ctrl",
    "Shift",
    "Tab",
    "KB",
    "MB",
    "GB",
    "JavaScript",
    "Page",
    "Up",
    "Down",
    "log",
    "nm",
];

/// The words of two Latin letters or more that stand outside backticks.
fn english(text: &str) -> Vec<&str> {
    let prose = text.split('`').step_by(2);
    let words = prose.flat_map(|part| part.split(|next: char| !next.is_ascii_alphabetic()));
    words.filter(|word| word.len() > 1 && !BORROWED.contains(word)).collect()
}

/// `users` is the user's own text, whose words may be quoted bare: titles, colours and file names.
#[track_caller]
pub fn assert_chinese(text: &str, users: &str) {
    let is_code = |line: &&str| {
        let line = line.trim_start();
        let is_source = line.trim_start_matches(char::is_numeric).starts_with(" │");
        (is_source && line.starts_with(char::is_numeric))
            || line.contains("piles::")
            || line.starts_with("重现：")
    };
    let prose = text.lines().filter(|line| !is_code(line)).collect::<Vec<_>>().join("\n");
    let own = english(users);
    let mut words = english(&prose);
    words.retain(|word| !own.contains(word));
    assert!(words.is_empty(), "{words:?} in:\n{text}");
    assert!(text.contains(|character| ('一'..='龥').contains(&character)), "{text}");
}

fn said(run: Run) -> String {
    run.out + &run.err
}

#[test]
fn the_error_scripts_leave_no_english_outside_code() {
    let sandbox = Sandbox::chinese();
    sandbox.copy("tests/errors");
    let strings_in = |text: &str| text.split('"').skip(1).step_by(2).collect::<Vec<_>>().join(" ");
    let sheet = strings_in(&sandbox.read("procedures.txt"));
    let mut all = String::new();
    for path in files("tests/errors", "piles") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = said(crate::errors::run_failing(&sandbox, &path));
        let script = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        // Only strings and layouts hold text that a message shows bare.
        let strings = strings_in(&script);
        assert_chinese(&text, &format!("{name} {strings} {sheet} Swap red blue"));
        all += &format!("==== {name}\n{text}");
    }
    insta::assert_snapshot!("errors", all);
}

/// Most messages need a rare state to be shown, so this reads them where they are written.
#[test]
fn no_chinese_sentence_in_the_source_holds_english() {
    let mut sentences = 0;
    for (path, text) in sources() {
        let text = text.replace("\\\"", "'").replace("\\n", " ");
        for rest in
            ["zh(\"", "zh_help(\"", "zh: \""].iter().flat_map(|start| text.split(start).skip(1))
        {
            let sentence = rest.split('"').next().unwrap();
            let without_fields: String = sentence.split(['{', '}']).step_by(2).collect();
            // A sentence that starts on a line of its own is a table of commands.
            assert!(
                sentence.starts_with("\\\n") || english(&without_fields).is_empty(),
                "{path}: {sentence}"
            );
            sentences += 1;
        }
    }
    assert!(sentences > 700, "{sentences}");
}

#[test]
fn plans_hints_and_pictures_are_in_chinese() {
    let sandbox = Sandbox::chinese();
    for script in [
        "balls 4 by 4; solve; explain; show",
        "balls 20 by 100; solve effort 0; explain; show",
        "balls 5 by 9; solve using halving; explain",
        "blocks 200; goal { 0: 0 2 1 }; plan; explain; step; show",
    ] {
        assert_chinese(&said(sandbox.script(script).exits(0)), "");
    }
    let hint = sandbox.script("balls { 1: 红 蓝; 2: 蓝 红; 3: }; move 1 to 3; hint").out;
    assert_eq!(hint, "move 2 to 1  # 这个 `红` 球一步到位；还要 2 步\n");
    sandbox.script("help for").says("for 名字 in 列表 { … }\n    依次取出列表里的每一项。");
}

#[test]
fn the_command_line_explains_itself_in_chinese() {
    let sandbox = Sandbox::chinese();
    let mut all = String::new();
    for line in [
        "--help",
        "grade -h",
        "help gen balls",
        "judge",
        "--what",
        "grade",
        "judge blokcs",
        "-e",
        "--seed x",
        "--seed 1 --seed 2",
        "--seed 1 run",
        "--lang fr",
        "check a --format xml",
        "stress blocks --runs 0 -- a",
        "gen blocks 3 99999999",
        "verify",
    ] {
        let run = sandbox.run(&line.split(' ').collect::<Vec<_>>());
        all += &format!("==== {line}: exit {}\n", run.code);
        all += &said(run);
    }
    insta::assert_snapshot!("usage", all);
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    let is_chinese = |variables: &[(&str, &str)], arguments: &[&str]| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(crate::support::BINARY);
        command.env_clear().envs(variables.iter().copied()).args(arguments);
        let output = command.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap().contains("用法")
    };
    let system = ("LANG", "zh_CN.UTF-8");
    for words in [&["-e", "help"][..], &["--help"], &["help", "grade"], &["--seed", "x"]] {
        let is_chinese = |variables: &[(&str, &str)], flag: &[&str]| {
            is_chinese(variables, &[words, flag].concat())
        };
        assert!(is_chinese(&[system], &[]), "{words:?}");
        assert!(!is_chinese(&[], &[]) && !is_chinese(&[system, ("LC_ALL", "C")], &[]));
        assert!(!is_chinese(&[system, ("PILES_LANG", "en")], &[]));
        assert!(
            is_chinese(&[("PILES_LANG", "zh")], &[])
                && is_chinese(&[system, ("PILES_LANG", "")], &[])
        );
        assert!(is_chinese(&[("PILES_LANG", "en")], &["--lang=zh-CN"]));
        assert!(!is_chinese(&[system, ("PILES_LANG", "zh")], &["--lang", "en"]));
    }
}

#[test]
fn a_chinese_command_is_pointed_to_the_english_one() {
    let sandbox = Sandbox::chinese();
    for (script, pointer) in [
        ("移动 3 onto 5", "是不是想写 `move`？"),
        ("移动（1，3）", "是不是想写 `move`？"),
        ("把1移到3", "语句要用英文写：`move A onto B`"),
        ("如果 1 < 2 { }", "是不是想写 `if`？"),
        ("如果（1 < 2）{ }", "是不是想写 `if`？"),
        ("move1to3", "单词和数之间要留空格"),
        ("撤销", "是不是想写 `undo`？"),
    ] {
        sandbox.script(script).exits(1).says(pointer);
    }
    assert_eq!(sandbox.script("help 移动").out, sandbox.script("help move").out);
    assert_eq!(sandbox.script("def 移动(a) { print a }; 移动(7)").exits(0).out, "7\n");
}

#[test]
fn machines_read_the_same_in_both_languages() {
    let [english, chinese] = [Sandbox::new(), Sandbox::chinese()].map(|sandbox| {
        sandbox.copy("tests/released/0.1").write("b.in", "2 2\n1 2\n2 1\n").write("b.out", "0\n");
        sandbox.write("noisy.piles", "while true { show }");
        let run = |line: &str| sandbox.run(&line.split(' ').collect::<Vec<_>>());
        let mut read = [
            "judge balls b.in",
            "gen blocks 5 5",
            "handout exercise.piles",
            "completions powershell",
        ]
        .map(|line| run(line).exits(0).out)
        .to_vec();
        read.push(
            sandbox.script("move 1 to 5; show rows; show moves; print true; save \"a.piles\"").out,
        );
        read.push(sandbox.read("a.piles"));
        read.push(run("verify b.in b.out").exits(1).err[..12].to_owned());
        let grades =
            run("grade exercise.piles answer.piles noisy.piles --seed 7 --format json").out;
        let is_prose =
            |line: &&str| ["\"message\"", "\"help\""].iter().any(|key| line.contains(key));
        read.extend(grades.lines().filter(|line| !is_prose(line)).map(str::to_owned));
        let table = run("grade exercise.piles answer.piles --seed 7 --format csv").out;
        read.extend(table.lines().map(|line| line.split(',').take(11).collect()));
        sandbox.feed(&["play"], "move 1 to 3; move 2 to 1; move 3 to 2").exits(0);
        read.push(sandbox.read("data/piles/progress.json"));
        read
    });
    assert_eq!(english, chinese);
}

#[test]
fn an_answer_may_show_as_much_in_either_language() {
    let shows = [Sandbox::new(), Sandbox::chinese()].map(|sandbox| {
        sandbox.write("sheet.piles", "exercise \"A\" { setup { blocks 3 }; goal { 0: 0 1 } }");
        sandbox.write("a.piles", "move 1 onto 0; repeat 1000000000 { show }");
        let run = sandbox.run(&["grade", "sheet.piles", "a.piles"]).exits(1).says("limit::output");
        let last =
            run.err.lines().find(|line| line.contains("more lines") || line.contains("后面还有"));
        last.unwrap().replace(|each: char| !each.is_ascii_digit(), "").parse::<usize>().unwrap()
    });
    assert!(shows[0] == shows[1] && shows[0] > 500, "{shows:?}");
}

#[test]
fn the_template_is_the_same_exercise_in_chinese() {
    let [english, chinese] = [Sandbox::new(), Sandbox::chinese()].map(|sandbox| {
        sandbox.run(&["new", "a"]).exits(0);
        assert_eq!(sandbox.run(&["check", "a.piles"]).exits(0).err, "");
        sandbox.read("a.piles")
    });
    let code = |template: &str| {
        let lines = template.lines().map(|line| line.split(['#', '"']).next().unwrap().trim());
        lines.map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(code(&english), code(&chinese));
    let prose = chinese.lines().filter_map(|line| Some(&line[line.find(['#', '"'])?..]));
    assert_chinese(&prose.collect::<String>(), "");
}

#[test]
fn saved_pictures_are_in_chinese() {
    let sandbox = Sandbox::chinese();
    sandbox.script("blocks 3; goal { 0: 0 1 }; solve; save \"a.svg\"; save \"a.html\"").exits(0);
    for (file, end) in [("a.svg", "</svg>"), ("a.html", "<script")] {
        let text = sandbox.read(file);
        assert!(text.contains("lang=\"zh-CN\""));
        let body = text.split("</style>").last().unwrap().split(end).next().unwrap();
        let words: String = body.split(['<', '>']).step_by(2).collect();
        assert_chinese(&words, "move onto");
    }
}
