//! Writes the files that mirror Rust code, and tests that they are up to date. To write them again, run
//! the tests with `INSTA_UPDATE=always`, as for snapshots.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::text::{Language, Locale, Phrase, pattern};
use crate::view::ReplayData;
use crate::vocabulary::{BUILTINS, Builtin};
use crate::web::protocol::{LogLine, Request, Value};

/// Checks that a file holds `expected` between the first `start` and the next `end`. An empty `end`
/// is the end of the file.
fn assert_generated(file: &str, start: &str, end: &str, expected: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let text = fs::read_to_string(&path).unwrap();
    let from = text.find(start).unwrap() + start.len();
    let to = if end.is_empty() { text.len() } else { from + text[from..].find(end).unwrap() };
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(path, [&text[..from], expected, &text[to..]].concat()).unwrap();
    } else {
        assert!(text[from..to] == *expected, "{file} is stale: test with INSTA_UPDATE=always");
    }
}

/// The TypeScript of some types and of all that they hold, by name.
struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<Type: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<Type>()) {
            return;
        }
        // Only a type of our own has a file to be exported to.
        if Type::output_path().is_some() {
            let docs = Type::docs().unwrap_or_default();
            let declaration = format!("\n{docs}export {}\n", Type::decl(&self.config));
            let name = Type::ident(&self.config);
            assert!(self.by_name.insert(name, declaration).is_none(), "two types share a name");
        }
        Type::visit_dependencies(self);
        Type::visit_generics(self);
    }
}

#[test]
fn the_pages_types_are_those_of_the_core() {
    let config = Config::new().with_large_int("number");
    let mut declarations =
        Declarations { config, visited: HashSet::new(), by_name: BTreeMap::new() };
    declarations.visit::<(Request, Value, LogLine, ReplayData)>();
    let text: String = declarations.by_name.into_values().collect();
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let text = pattern(r"/\*\*\n *\* (.*)\n *\*/").replace_all(&text, "/** $1 */");
    assert_generated("web/src/core/protocol.ts", "Do not edit.\n", "", &text);
}

#[test]
fn the_reference_pages_list_every_built_in_function() {
    for (language, page, heading) in [
        (Language::English, "docs/language.md", "| Function | Gives |"),
        (Language::Chinese, "docs/language.zh.md", "| 函数 | 结果 |"),
    ] {
        let row = |builtin: &'static Builtin| {
            let usage = builtin.say(Locale::for_file(language));
            format!("| `{usage}` | {} |", builtin.summary.get(language))
        };
        let rows: Vec<String> = BUILTINS.iter().map(row).collect();
        assert_generated(page, &format!("{heading}\n|---|---|\n"), "\n\n", &rows.join("\n"));
    }
}

#[test]
fn the_textmate_grammar_colours_every_built_in_function() {
    let names: Vec<&str> = BUILTINS.iter().map(|builtin| builtin.name).collect();
    let start = "\"support.function.piles\",\n      \"match\": \"\\\\b(?:";
    assert_generated("editors/vscode/syntaxes/piles.tmLanguage.json", start, ")", &names.join("|"));
}
