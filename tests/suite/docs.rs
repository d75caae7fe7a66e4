//! Every snippet in the docs and in `help` runs, and the reference says what `help` does.

use std::fs;

use crate::support::{Sandbox, files, output, project};

const DEBUG_PROMPT: &str = "debug> ";

/// The language and contents of each fenced block.
fn fences(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|fence| fence.split_once('\n').unwrap()).collect()
}

/// A `piles` block must succeed, and a `piles,fails` block fail; a `text` block after either is what
/// it prints. A first line `# NAME.piles` or `# NAME.csv` makes it a file for the `console` blocks below it, whose
/// `$ piles` lines must print the lines that follow them, given what follows each `debug> `.
/// A `.zh.md` page is run in Chinese.
#[test]
fn snippets_run_and_print_what_the_page_says() {
    for path in [files("docs", "md"), files("", "md")].concat() {
        let page = fs::read_to_string(&path).unwrap();
        let is_chinese = path.to_str().unwrap().ends_with(".zh.md");
        let sandbox = if is_chinese { Sandbox::chinese() } else { Sandbox::new() };
        let fences = fences(&page);
        for (index, &(language, code)) in fences.iter().enumerate() {
            let name = code
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("# "))
                .filter(|name| name.ends_with(".piles") || name.ends_with(".csv"));
            let printed = match (language, name) {
                ("piles" | "csv", Some(name)) => {
                    sandbox.write(name, code);
                    continue;
                }
                ("piles", None) => sandbox.script(code).exits(0).out,
                ("piles,fails", _) => sandbox.script(code).exits(1).err,
                ("console", _) => {
                    transcript(code, &sandbox);
                    continue;
                }
                _ => continue,
            };
            if let Some(("text", shown)) = fences.get(index + 1) {
                assert_eq!(printed.trim_end(), shown.trim_end(), "{}", path.display());
            }
        }
    }
}

/// Readers look things up in these, so a row or an example that only one language has is a gap.
#[test]
fn the_chinese_reference_has_every_heading_row_and_snippet_of_the_english() {
    let outline = |path: String| {
        let page = fs::read_to_string(project(&path)).unwrap();
        let starts = ["## ", "### ", "|", "```"];
        let start_of = |line: &str| starts.into_iter().find(|start| line.starts_with(start));
        page.lines().filter_map(start_of).collect::<Vec<_>>()
    };
    for name in ["language", "puzzles", "mistakes", "debugger", "browser"] {
        assert_eq!(
            outline(format!("docs/{name}.zh.md")),
            outline(format!("docs/{name}.md")),
            "{name}"
        );
    }
}

fn transcript(text: &str, sandbox: &Sandbox) {
    for part in text.split("$ piles ").skip(1) {
        let (command, shown) = part.split_once('\n').unwrap();
        let (typed, shown): (Vec<_>, Vec<_>) =
            shown.split_inclusive('\n').partition(|line| line.starts_with(DEBUG_PROMPT));
        let input = typed.concat().replace(DEBUG_PROMPT, "");
        let run = sandbox.feed(&command.split(' ').collect::<Vec<_>>(), input);
        assert_eq!((run.err + &run.out).trim_end(), shown.concat().trim_end(), "{command}");
    }
}

#[test]
fn help_has_a_working_example_of_every_word_and_the_reference_has_its_forms() {
    let sandbox = Sandbox::new();
    let reference = ["docs/language.md", "docs/exercises.md"]
        .map(|page| fs::read_to_string(project(page)).unwrap())
        .concat();
    sandbox.write("helpers.piles", "");
    let overview = output("help");
    let words =
        overview.lines().take_while(|line| !line.is_empty()).flat_map(|line| line[17..].split(' '));
    for word in words {
        let page = output(&format!("help {word}"));
        if let Some((_, puzzle)) = page.split_once("It is written so:\n") {
            sandbox.script(format!("{puzzle}stacks {word}; expect len(legal()) > 0")).exits(0);
            continue;
        }
        let (forms, example) = page.split_once("For example:\n").unwrap();
        sandbox.script(example.split("\n\n").next().unwrap()).exits(0);
        for usage in forms.lines().filter(|line| !line.starts_with(' ')) {
            assert!(
                reference.contains(&format!("`{}`", usage.replace('|', "\\|"))),
                "the reference lacks `{usage}`"
            );
        }
    }
}

#[test]
fn help_finds_a_puzzle_by_what_people_call_it() {
    for (word, form) in [
        ("Hanoi", "discs N"),
        ("water", "balls pouring"),
        ("table", "move A onto table"),
        ("PDDL", "load FILE"),
    ] {
        assert!(output(&format!("help {word}")).contains(form), "{word}");
    }
}
