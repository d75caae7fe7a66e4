//! The text of `help`.

use super::Screen;
use crate::text::{Sentence, messages, padded};
use crate::vocabulary::{BUILTINS, Builtin, Entry, FIELDS, GROUPS, Topic};

/// Columns for the heading of a group of words.
const HEADING_WIDTH: usize = 17;

messages! {
    enum HelpLine {
        Functions => en("Functions") zh("内置函数");
        Onward =>
            en("`help WORD` explains a word, with an example. Try `help move`.\n\
                At a prompt, `debug FILE` watches a script, forwards and backwards.")
            zh("输入 `help 单词`，可以看它的用法和例子。试试 `help move`。\n\
                在交互模式下，`debug 文件` 可以一条一条地调试程序，还能往回退。");
        Summary { summary: Sentence } => en("{summary}.") zh("{summary}。");
        Example => en("For example:") zh("例如：");
    }
}

/// Every word, by group.
pub fn overview(screen: Screen) -> String {
    let mut text = String::new();
    for (heading, entries) in GROUPS {
        text += &group(&screen.say(heading), entries.iter().map(|entry| entry.name), screen);
    }
    let functions = BUILTINS.iter().map(|builtin| builtin.name);
    text += &group(&screen.say(&HelpLine::Functions), functions, screen);
    text + "\n" + &screen.wrap(&screen.say(&HelpLine::Onward), "")
}

fn group<'a>(heading: &str, names: impl Iterator<Item = &'a str>, screen: Screen) -> String {
    let lines = screen.wrap(&names.collect::<Vec<_>>().join(" "), &" ".repeat(HEADING_WIDTH));
    screen.bold(&padded(heading, HEADING_WIDTH)) + lines.trim_start()
}

/// All that a word means.
pub fn topic(Topic { entry, builtin }: Topic, screen: Screen) -> String {
    let statement = entry.map(|entry| entry_page(entry, screen));
    let function = builtin.map(|builtin| function_page(builtin, screen));
    statement.into_iter().chain(function).collect::<Vec<_>>().join("\n")
}

fn entry_page(entry: &Entry, screen: Screen) -> String {
    let fields = if entry.name == "exercise" { FIELDS } else { &[] };
    let forms = entry.forms.iter().chain(fields.iter().flat_map(|field| field.forms));
    let forms: String =
        forms.map(|(usage, summary)| form(&screen.say(usage), *summary, screen)).collect();
    forms + &example(entry.example, screen)
}

fn function_page(builtin: &'static Builtin, screen: Screen) -> String {
    form(&screen.say(&builtin), builtin.summary, screen) + &example(builtin.example, screen)
}

fn form(usage: &str, summary: Sentence, screen: Screen) -> String {
    screen.bold(usage) + "\n" + &screen.wrap(&screen.say(&HelpLine::Summary { summary }), "    ")
}

fn example(code: &str, screen: Screen) -> String {
    format!("{}\n{}\n", screen.say(&HelpLine::Example), textwrap::indent(code, "    "))
}
