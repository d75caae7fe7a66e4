//! Copies a procedure from a learner's earlier programs into the present one, since an answer cannot import.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::exercise::declared;
use crate::limits;
use crate::source::{Source, Sources};
use crate::supervision::Interrupt;
use crate::syntax::tree::{Block, Definition, Statement, signature};
use crate::syntax::{Dependencies, Places, mistakes, parse, tokens};

/// A learner's programs, from the one whose procedures count least to the one whose count most.
pub struct Programs {
    sources: Sources,
    scripts: Vec<Block>,
}

impl Programs {
    pub fn new(texts: Vec<String>) -> Self {
        let mut sources = Sources::default();
        let read = |text| {
            let source = sources.add(Source::new("", text));
            parse(&sources, source, limits::REPORTED_MISTAKES, &Interrupt::default())
        };
        let scripts = texts.into_iter().map(read).map(Result::unwrap_or_default).collect();
        Self { sources, scripts }
    }

    /// The name and the signature of each procedure, from the latest.
    pub fn signatures(&self) -> Vec<(String, String)> {
        let mut found = IndexMap::new();
        for (_, _, Definition { name, parameters, .. }) in self.definitions() {
            found.entry(name.text.to_string()).or_insert_with(|| signature(name, parameters));
        }
        found.into_iter().collect()
    }

    /// The code that `program` needs in order to call a procedure: its `def`, those of its helpers and
    /// the `let`s that they read, without any that `program` has already.
    pub fn lacking(&self, name: &str, program: &str) -> String {
        let wanted = self.definitions().find(|(_, _, definition)| *definition.name.text == *name);
        let Some((script, place, _)) = wanted else { return String::new() };
        let present = declared_in(program);
        let is_lacking =
            |statement: &&Statement| declared(statement).all(|own| !present.contains(&own));
        let needed = needed_by(script, place).into_iter().map(|place| &script[place]);
        let texts = needed.filter(is_lacking).map(|statement| self.sources.text(statement.span));
        texts.map(|text| format!("{text}\n\n")).collect()
    }

    /// Each `def` that is worth copying, from the latest, with its script and its place there.
    fn definitions(&self) -> impl Iterator<Item = (&Block, usize, &Definition)> {
        self.scripts.iter().rev().flat_map(|script| {
            script.iter().enumerate().rev().filter_map(move |(place, statement)| {
                let definition = statement.definition()?;
                let is_whole = !definition.body.is_empty() && mistakes(&definition.body).is_empty();
                is_whole.then_some((script, place, definition))
            })
        })
    }
}

/// The `def` at `place`, and the `def`s and `let`s that it needs. Statements that only try it out are not.
fn needed_by(script: &[Statement], place: usize) -> Places {
    let dependencies = Dependencies::of(script);
    let declares =
        |place: usize, name: &str| declared(&script[place]).any(|own| own == (name, false));
    let everything = (0..script.len()).collect();
    dependencies.needed_by([(Some(place), dependencies.uses(place))], &everything, declares)
}

/// The names that a program declares outside any block, and whether each is a procedure's. It goes by
/// tokens, since the program may be half written.
fn declared_in(program: &str) -> FxHashSet<(&str, bool)> {
    let mut depth = 0_usize;
    let pairs = tokens(program, 0).zip(tokens(program, 0).skip(1));
    let declarations = pairs.filter_map(|(token, next)| {
        depth = (depth + usize::from(token.is("{"))).saturating_sub(usize::from(token.is("}")));
        (token.is("def") || (token.is("let") && depth == 0)).then_some((next.text, token.is("def")))
    });
    declarations.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const EARLIER: &str = "let memo = [:]\nlet other = 1\ndef a(x) { memo[x] = b(); a(x) }\n\
        def b() { return 1 }\ndef c() { return other }\nlet tried = a(2)\nprint b()";

    fn programs(texts: &[&str]) -> Programs {
        Programs::new(texts.iter().map(|&text| text.to_owned()).collect())
    }

    #[test]
    fn a_procedure_comes_with_just_what_it_needs() {
        assert_eq!(
            programs(&[EARLIER]).lacking("a", ""),
            "let memo = [:]\n\ndef a(x) { memo[x] = b(); a(x) }\n\ndef b() { return 1 }\n\n"
        );
    }

    #[test]
    fn nothing_comes_twice() {
        let programs = programs(&[EARLIER]);
        let first = programs.lacking("b", "if x {");
        let second = programs.lacking("a", &format!("{first}if x {{ let memo = 1"));
        assert_eq!(second, "let memo = [:]\n\ndef a(x) { memo[x] = b(); a(x) }\n\n");
        assert_eq!(programs.lacking("a", &(second + &first)), "");
    }

    #[test]
    fn the_latest_whole_definition_counts_with_its_own_helpers() {
        let programs =
            programs(&[EARLIER, "def b(y) { return 2 }", "def c() { }\ndef a() { 1 + }"]);
        let signatures = Vec::from_iter(programs.signatures().into_iter().map(|(_, head)| head));
        assert_eq!(signatures, ["b(y)", "c()", "a(x)"]);
        assert!(programs.lacking("a", "").contains("def b() { return 1 }"));
    }
}
