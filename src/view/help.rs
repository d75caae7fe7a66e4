//! The text of `help`.

use serde::Serialize;

use super::Screen;
use crate::engine::Outline;
use crate::text::{
    Bilingual, Excerpt, Locale, Phrase, Series, clip, messages, padded, sanitized_lines,
};
use crate::vocabulary::{BUILTINS, Builtin, Entry, GROUPS, Topic, library};

/// Columns for the heading of a group of words.
const HEADING_WIDTH: usize = 17;

messages! {
    enum HelpLine {
        Functions => en("Functions") zh("内置函数");
        Library => en("Puzzles") zh("内置谜题");
        Moves { usages: Series } => en("The puzzle's moves: {usages}.") zh("这个谜题的走法：{usages}。");
        Source { name: Excerpt } =>
            en("`stacks {name}` sets it up. It is written so:")
            zh("用 `stacks {name}` 可以把它摆出来。它是这样写的：");
        Onward =>
            en("`help WORD` explains a word, with an example. Try `help move`.\n\
                At a prompt, `debug FILE` watches a script, forwards and backwards.")
            zh("输入 `help 单词`，可以看它的用法和例子。试试 `help move`。\n\
                在交互模式下，`debug 文件` 可以一条一条地调试程序，还能往回退。");
        Summary { summary: Bilingual } => en("{summary}.") zh("{summary}。");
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
    text += &group(&screen.say(&HelpLine::Library), library::names(), screen);
    text + "\n" + &screen.wrap(&screen.say(&HelpLine::Onward), "")
}

fn group<'a>(heading: &str, names: impl Iterator<Item = &'a str>, screen: Screen) -> String {
    let lines = screen.wrap(&names.collect::<Vec<_>>().join(" "), &" ".repeat(HEADING_WIDTH));
    screen.bold(&padded(heading, HEADING_WIDTH)) + lines.trim_start()
}

/// How a statement or a function is used.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Article {
    /// The keyword or the function's name.
    pub name: &'static str,
    /// Each usage, with what it does.
    forms: Vec<(String, String)>,
    example: &'static str,
}

impl Article {
    /// One for each part of `topic`.
    pub fn all_on(Topic { entry, builtin }: Topic, locale: Locale) -> Vec<Self> {
        let statement = entry.map(|entry| Self::of_entry(entry, locale));
        statement
            .into_iter()
            .chain(builtin.map(|builtin| Self::of_function(builtin, locale)))
            .collect()
    }

    /// Every word's, under the heading of its group.
    #[cfg(feature = "web")]
    pub fn by_group(locale: Locale) -> Vec<(String, Vec<Self>)> {
        let groups = GROUPS.iter().map(|(heading, entries)| {
            (
                heading.say(locale),
                entries.iter().map(|entry| Self::of_entry(entry, locale)).collect(),
            )
        });
        let functions = BUILTINS.iter().map(|builtin| Self::of_function(builtin, locale)).collect();
        groups.chain([(HelpLine::Functions.say(locale), functions)]).collect()
    }

    fn of_entry(entry: &Entry, locale: Locale) -> Self {
        let forms = entry.forms.iter().chain(entry.fields().iter().flat_map(|field| field.forms));
        let forms = forms.map(|(usage, summary)| form(usage, *summary, locale)).collect();
        Self { name: entry.name, forms, example: entry.example }
    }

    fn of_function(builtin: &'static Builtin, locale: Locale) -> Self {
        let forms = vec![form(&builtin, builtin.summary, locale)];
        Self { name: builtin.name, forms, example: builtin.example }
    }

    /// The article as Markdown, for an editor.
    pub fn markdown(&self, locale: Locale) -> String {
        let form = |(usage, summary): &(String, String)| format!("`{usage}`  \n{summary}\n\n");
        let forms: String = self.forms.iter().map(form).collect();
        format!("{forms}{}\n\n{}", HelpLine::Example.say(locale), fenced(self.example))
    }

    fn text(&self, screen: Screen) -> String {
        let form = |(usage, summary): &(String, String)| {
            screen.bold(usage) + "\n" + &screen.wrap(summary, "    ")
        };
        let forms: String = self.forms.iter().map(form).collect();
        let example = textwrap::indent(self.example, "    ");
        format!("{forms}{}\n{example}\n", screen.say(&HelpLine::Example))
    }
}

/// A script as a block of Markdown, which nothing in it can end.
pub fn fenced(code: &str) -> String {
    let longest_run = code.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}piles\n{code}\n{fence}")
}

fn form(usage: &dyn Phrase, summary: Bilingual, locale: Locale) -> (String, String) {
    (usage.say(locale), HelpLine::Summary { summary }.say(locale))
}

/// All that a word means.
pub fn topic(topic: Topic, screen: Screen) -> String {
    let articles = Article::all_on(topic, screen.locale);
    articles.iter().map(|article| article.text(screen)).collect::<Vec<_>>().join("\n")
}

/// A puzzle's rules in words, and how its moves are written.
pub(super) fn rules(outline: &Outline, screen: Screen) -> String {
    let about =
        outline.about.iter().map(|about| sanitized_lines(about.get(screen.locale.language)));
    let moves = screen.say(&HelpLine::Moves { usages: outline.usages() });
    about.chain([moves]).map(|paragraph| screen.wrap(&paragraph, "")).collect()
}

/// A puzzle's rules and its source.
pub fn puzzle(outline: &Outline, screen: Screen) -> String {
    let setup = screen.paragraph(&HelpLine::Source { name: clip(&outline.name) });
    let source = sanitized_lines(outline.source.get(screen.locale.language));
    format!("{}{setup}{}\n", rules(outline, screen), textwrap::indent(&source, "    "))
}
