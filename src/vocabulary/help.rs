//! The text of `help`.

use super::{Entry, FIELDS, Function, GROUPS, OPTIONS, statement, statements};
use crate::screen::Screen;
use crate::wording::closest;

/// Every word, by group.
pub fn overview(screen: Screen) -> String {
    let groups = GROUPS
        .iter()
        .map(|(heading, entries)| (*heading, entries.iter().map(|entry| entry.name).collect()));
    let functions: Vec<&str> = Function::ALL.iter().map(|function| function.name()).collect();
    let mut text = String::new();
    for (heading, names) in groups.chain([("Functions", functions)]) {
        let lines = screen.wrap(&names.join(" "), &" ".repeat(17));
        text += &format!("{}{}", screen.bold(&format!("{heading:17}")), lines.trim_start());
    }
    text + "\n" + &screen.wrap("`help WORD` explains a word, with an example. Try `help move`.", "")
}

/// All that `word` means, or else the known word closest to it.
pub fn help(word: &str, screen: Screen) -> Result<String, Option<&'static str>> {
    let word = word.to_lowercase();
    let command = OPTIONS
        .iter()
        .find(|(option, _)| *option == word && Function::named(option).is_none())
        .map_or(word.as_str(), |(_, command)| command);
    let entry = statement(command).or_else(|| FIELDS.iter().find(|field| field.name == word));
    let function = Function::named(&word);
    let mut pages: Vec<String> = entry.map(|entry| entry_page(entry, screen)).into_iter().collect();
    pages.extend(function.map(|function| {
        page(&[(function.usage(), function.summary())], function.example(), screen)
    }));
    if pages.is_empty() {
        let functions = Function::ALL.iter().map(|function| function.name());
        return Err(closest(&word, statements().map(|entry| entry.name).chain(functions)));
    }
    Ok(pages.join("\n"))
}

fn entry_page(entry: &Entry, screen: Screen) -> String {
    let fields = FIELDS.iter().filter(|_| entry.name == "exercise").flat_map(|field| field.forms);
    let forms: Vec<_> = entry.forms.iter().chain(fields).copied().collect();
    page(&forms, entry.example, screen)
}

fn page(forms: &[(&str, &str)], example: &str, screen: Screen) -> String {
    let forms = forms.iter().map(|(usage, summary)| {
        screen.bold(usage) + "\n" + &screen.wrap(&format!("{summary}."), "    ")
    });
    screen.printable(format!("{}For example:\n    {example}\n", forms.collect::<String>()))
}
