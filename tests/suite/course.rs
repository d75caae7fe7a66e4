//! The built-in course, as a learner and a teacher meet it.

use std::fs;

use serde_json::Value;

use crate::chinese::assert_chinese;
use crate::support::{Run, Sandbox, files, project};

/// The course as one file.
fn course() -> String {
    files("examples/course", "piles").iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn with_course(sandbox: Sandbox) -> Sandbox {
    sandbox.write("course.piles", course());
    sandbox
}

fn play(sandbox: &Sandbox, typed: &str) -> Run {
    sandbox.feed(&["play", "--seed", "1"], typed).exits(0)
}

/// The solution that `play` shows for each exercise, as a file of answers.
fn shown_solutions() -> String {
    let entries =
        "hint\nhint\nhint\nsolution\nnext\n".repeat(course().matches("\nexercise ").count());
    let shown = play(&Sandbox::new(), &entries).out;
    let exercises = shown.split("\nExercise ").skip(1).map(|exercise| {
        let title = exercise.lines().next().unwrap().split_once(": ").unwrap().1;
        let code = exercise.split_once("The author's solution:\n").unwrap().1;
        let code =
            code.split("\nChapter ").next().unwrap().split("This is the last").next().unwrap();
        format!("answer \"{title}\" {{{code}}}\n")
    });
    exercises.collect()
}

#[test]
fn check_finds_it_sound_and_no_plan_beats_a_par() {
    let run = Sandbox::new().run(&["check", project("examples/course").to_str().unwrap()]).exits(0);
    assert_eq!(run.err, "");
    let by_hand = run.out.split(": 1 case\n  case 1: par ").skip(1);
    let by_hand = by_hand.filter(|rest| !rest.lines().nth(1).unwrap().contains("statements"));
    let figures = Vec::from_iter(by_hand.map(|rest| rest.lines().next().unwrap()));
    assert!(figures.len() > 20);
    for line in figures {
        let par = line.split(',').next().unwrap();
        assert_eq!(line, format!("{par}, shortest {par}, solution {par}"));
    }
}

#[test]
fn its_pages_give_each_chapters_exercises() {
    let mut last = 0;
    for chapter in course().split("chapter \"").skip(1) {
        let first = last + 1;
        last += chapter.matches("\nexercise ").count();
        for (page, cell) in [
            ("course.md", format!("| {first} to {last} |")),
            ("course.zh.md", format!("| {first}–{last} |")),
        ] {
            assert!(
                fs::read_to_string(project("docs").join(page)).unwrap().contains(&cell),
                "{cell}"
            );
        }
    }
}

#[test]
fn the_planner_gives_no_hint_where_a_loop_is_the_point() {
    play(&Sandbox::new(), "next The same way up\nhint\nhint\nhint").says("There are no more hints");
}

#[test]
fn each_solution_earns_its_star_as_it_is_shown() {
    let sandbox = with_course(Sandbox::new());
    sandbox.write("full.piles", shown_solutions());
    for seed in ["1", "2", "3", "4"] {
        let graded = sandbox.run(&["grade", "course.piles", "full.piles", "--seed", seed]).exits(0);
        assert_eq!(graded.out.matches("pass ★").count(), course().matches("\nexercise ").count());
    }
}

#[test]
fn an_empty_form_passes_nothing() {
    let sandbox = with_course(Sandbox::new());
    sandbox.write("empty.piles", sandbox.run(&["handout", "--answers", "course.piles"]).out);
    let graded =
        sandbox.run(&["grade", "course.piles", "empty.piles", "--format", "json"]).exits(1);
    let codes = ["answer::missed_goal", "answer::failed_test", "run::no_value"];
    for row in serde_json::from_str::<Vec<Value>>(&graded.out).unwrap() {
        assert_eq!(row["cases_passed"], 0, "{row}");
        assert!(
            codes.iter().any(|code| row["failure"]["code"] == format!("piles::{code}")),
            "{row}"
        );
    }
}

#[test]
fn the_last_chapters_parts_make_the_puzzle_that_it_describes() {
    let solutions = shown_solutions();
    let solution = |title: &str| {
        let rest = solutions.split_once(&format!("answer \"{title}\" {{")).unwrap().1;
        rest.split_once("\n}\n").unwrap().0.to_owned() + "\n}\n"
    };
    let course = course();
    let task = course.split_once("exercise \"Design a level\"").unwrap().1;
    let snippet = |start| task.split('`').find(|code| code.starts_with(start)).unwrap();
    let fields = [
        &*solution("Write the rule"),
        &solution("Write the goal"),
        snippet("action"),
        snippet("goal"),
    ];
    let script = format!(
        "puzzle cups {{\n{}\n}}\n{}\nprint shortest()\n{}\nstacks cups from level()\nprint shortest()",
        fields.join("\n"),
        snippet("stacks"),
        solution("Design a level"),
    );
    assert_eq!(Sandbox::new().script(&script).exits(0).out, "5\n12\n");
}

#[test]
fn all_that_it_says_is_in_chinese() {
    let sandbox = Sandbox::chinese();
    sandbox.write("nothing.piles", "let unused = 1");
    let exercises = course().matches("\nexercise ").count();
    let run =
        play(&sandbox, &format!("帮助\n目录\n{}", "提示\n提示\n提示\n下一题\n".repeat(exercises)));
    let commands = "move pile onto over to do flip undo reset hint task show submit run debug case save solution next list quit";
    assert_chinese(
        &run.out,
        &format!("{commands} table wanted middle order home sides peg helper low false"),
    );
    for title in ["Any pile", "把颜色分成两类", "All on the table", "Say the total"] {
        assert_chinese(&play(&sandbox, &format!("next {title}\nsubmit nothing")).err, "");
    }
}

#[test]
fn its_colours_are_shown_in_chinese_but_keep_their_names() {
    let sandbox = Sandbox::chinese();
    play(&sandbox, "").says("│蓝 │ │红 │");
    play(&sandbox, "move 1 to 3; move 2 to 3").says("`红`");
    play(&sandbox, "print top(1), count(1, \"red\")").says("blue 1");
    sandbox.write("a.piles", "move 1 to 3");
    play(&sandbox, "跳到 伦敦塔\n提交 a").says("(绿)").says("却还有 `绿`");
    sandbox.script("balls { 1: red blue; 2: blue red; 3: }; show").says("(red )");
}

#[test]
fn its_commands_are_taken_in_chinese() {
    let sandbox = Sandbox::chinese();
    play(&sandbox, "move 2 to 3\n撤销\nmove 1 to 3\n重来\nprint \"走了\", moves()").says("走了 0");
    play(&sandbox, "跳到 连搬八个\nrepeat 8 { move 1 to 2 }\n提交。\n标程\n下一题")
        .says("通过了！你的程序用了 8 步。 ★")
        .says("标程：")
        .says("：像发牌一样");
    sandbox.write("我的.piles", "let n = 41\nn += 1\nmove 1 to 2");
    play(&sandbox, "跳到 有几个搬几个\n测试点2\n调试我的.piles\n单步 2\n变量\n退出")
        .says("现在是第 2 个")
        .says("n = 42")
        .says("已退出调试");
    sandbox.write("f.piles", "def f(继续) { print 0 }\nf(4321)");
    play(&sandbox, "调试 f\n单步\n继续").says("4321\n");
    play(&sandbox, "跳到 while 循环").says("：把它挖出来");
    play(&sandbox, "let 继续 = 4321\n继续").says("4321");
}

#[test]
fn an_answer_may_use_any_title_in_either_language() {
    for sandbox in [Sandbox::new(), Sandbox::chinese()].map(with_course) {
        for title in ["One block on another", "叠起两个方块", "叠一块"] {
            sandbox.write("a.piles", format!("answer \"{title}\" {{ move 1 onto 2 }}"));
            play(&sandbox, &format!("next {title}\nsubmit a\nmove 1 onto 2\nsave a")).says("★");
            assert_eq!(sandbox.read("a.piles").matches("answer ").count(), 1);
            let arguments =
                ["grade", "course.piles", "a.piles", "--exercise", title, "--format", "json"];
            sandbox.run(&arguments).exits(0).says("\"exercise\": \"One block on another\"");
        }
    }
    with_course(Sandbox::chinese())
        .run(&["handout", "--answers", "course.piles"])
        .says("answer \"放回原位\" {");
}

#[test]
fn only_the_courses_own_words_are_translated() {
    let sandbox = Sandbox::chinese();
    let own = "chapter \"Lists\"\nexercise \"Pour\" { task \"Mine.\"; setup { balls 2 by 2 } }";
    sandbox
        .write("sheet.piles", own)
        .run(&["play", "sheet.piles"])
        .says("：Lists\n")
        .says("：Pour\nMine.");
    let edited =
        course().replace("Only the empty tube can take anything at first.", "看看空试管。");
    sandbox
        .write("edited.piles", edited)
        .feed(&["play", "edited.piles"], "hint")
        .says("第一次倒水")
        .says("：看看空试管。");
}
