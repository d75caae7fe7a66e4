//! What could be typed next.

use rustc_hash::{FxHashMap, FxHashSet};
use strum::VariantNames;

use super::context::{CursorContext, split_last_statement};
use super::{Analysis, Occurrence};
use crate::compile::NameKind;
use crate::engine::{ActionHead, Look};
use crate::syntax::{Token, TokenKind, tokens};
use crate::vocabulary::keywords::{
    EXPRESSION_WORDS, FILE_COMMANDS, MOVE_PLACES, MOVE_VERBS, OPTIONS, PLAN_COMMANDS, PLAN_OPTIONS,
    QUALIFIER_WORDS, SHOW_OPTIONS,
};
use crate::vocabulary::{self, BUILTINS, Builtin, Function, Method, Topic, library};

/// A prompt's own commands that take a file's name.
const BARE_PATH_COMMANDS: &[&str] = &["submit", "run", "debug"];

/// What could take the place of the bytes from `start` to the cursor.
pub enum Completion {
    /// One of these words.
    Words { start: usize, words: Vec<Candidate> },
    /// A file's name, which only the host can know. Inside a string it needs escapes.
    Path { start: usize, is_quoted: bool },
}

/// A word that could be typed.
pub struct Candidate {
    /// What to type. A function's name is followed by its `(`.
    pub text: String,
    pub kind: CandidateKind,
}

/// What a word that could be typed is.
pub enum CandidateKind {
    /// A keyword, with its help if it has any.
    Keyword(Option<Topic>),
    Builtin(&'static Builtin),
    /// One of the user's procedures, with its signature unless that is still half typed.
    Procedure(Option<String>),
    Variable,
}

impl Analysis {
    /// What could be typed at a place in the file, where a prompt's `commands` are known too.
    pub fn complete(&self, offset: usize, commands: &[&str]) -> Option<Completion> {
        let text = &self.text()[..offset];
        let mut all: Vec<Token> = tokens(text, 0).collect();
        if is_prose(&all) {
            return Some(Completion::Words { start: offset, words: Vec::new() });
        }
        let mut before = split_last_statement(&mut all);
        let takes_bare_path = before
            .first()
            .is_some_and(|head| head.is_any(BARE_PATH_COMMANDS) && head.is_any(commands));
        match before.as_slice() {
            [.., open] if open.kind == TokenKind::OpenText => {
                let start = text.ceil_char_boundary(open.start + 1);
                let is_quoted = before[0].is("import") || before[0].is_any(FILE_COMMANDS);
                return (is_quoted || takes_bare_path)
                    .then_some(Completion::Path { start, is_quoted });
            }
            [command, rest @ ..] if takes_bare_path && command.end() < offset => {
                let start = rest.first().map_or(offset, |path| path.start);
                return Some(Completion::Path { start, is_quoted: false });
            }
            _ => {}
        }
        let begun = before.pop_if(|token| token.kind == TokenKind::Word && token.end() == offset);
        let typed = begun.map_or("", |token| token.text);
        let names = self.names_in_reach(offset);
        let place = CursorContext::after(&all);
        let mut words = match place.fields().filter(|_| before.is_empty()) {
            Some(fields) => fields.iter().map(|field| field.name.to_owned()).collect(),
            None => words_after(&before, &names, commands),
        };
        words.retain(|word| place.is_in_puzzle() || !is_for_actions(word, &names));
        words.extend((before.is_empty() && follows_block(&all)).then(|| "else".to_owned()));
        words.retain(|word| word.starts_with(typed) || word.starts_with(&typed.to_lowercase()));
        words.sort();
        words.dedup();
        Some(Completion::Words { start: offset - typed.len(), words: self.classify(words, &names) })
    }

    /// The names of the blocks around `offset`, of the imports, and of the scope that the file was
    /// analysed in.
    fn names_in_reach(&self, offset: usize) -> KnownNames {
        let imported = |kind| {
            let elsewhere = self.declared(kind).filter(|name| name.span.source != self.own);
            elsewhere.map(|name| self.sources.text(name.span).to_owned())
        };
        let mut names = KnownNames::around(offset, self.text());
        let outer = self.scope.names();
        names
            .variables
            .extend(imported(NameKind::Global).chain(outer.variables().map(str::to_owned)));
        names
            .procedures
            .extend(imported(NameKind::Procedure).chain(outer.procedures().map(str::to_owned)));
        names.puzzles.extend(imported(NameKind::Puzzle).chain(outer.puzzles().map(str::to_owned)));
        let actions =
            outer.actions().chain(library::actions().filter(|_| names.actions.is_empty()));
        names.actions.extend(actions.map(str::to_owned).collect::<Vec<_>>());
        names
    }

    fn declared(&self, kind: NameKind) -> impl Iterator<Item = &Occurrence> {
        self.names().all().filter(move |name| name.kind == kind && name.is_declaration())
    }

    fn classify(&self, words: Vec<String>, names: &KnownNames) -> Vec<Candidate> {
        let heads = self.declared(NameKind::Procedure);
        let heads: FxHashMap<_, _> =
            heads.map(|name| (self.sources.text(name.span), name.span)).collect();
        let variables: FxHashSet<&String> = names.variables.iter().collect();
        let classify = |text: String| {
            let kind = match text.strip_suffix('(') {
                Some(name) => match (heads.get(name), Builtin::named(name)) {
                    (None, Some(builtin)) => CandidateKind::Builtin(builtin),
                    (head, _) => CandidateKind::Procedure(head.map(|span| self.signature(*span))),
                },
                None if variables.contains(&text) => CandidateKind::Variable,
                None => CandidateKind::Keyword(Topic::of(&text).ok()),
            };
            Candidate { text, kind }
        };
        words.into_iter().map(classify).collect()
    }
}

/// Whether some tokens end in a comment or in a long string.
fn is_prose(all: &[Token]) -> bool {
    let opens_long =
        |token: &Token| token.kind == TokenKind::OpenText && token.text.starts_with("\"\"\"");
    all.last().is_some_and(|last| last.kind == TokenKind::Comment) || all.iter().any(opens_long)
}

/// Whether a candidate is `take(` or `put(`, which only a puzzle's code may call.
fn is_for_actions(word: &str, names: &KnownNames) -> bool {
    let name = word.strip_suffix('(').filter(|name| names.procedures.iter().all(|own| own != name));
    name.and_then(Builtin::named)
        .is_some_and(|builtin| matches!(builtin.function, Function::Edit(_)))
}

fn follows_block(all: &[Token]) -> bool {
    all.iter().rfind(|token| token.is_code()).is_some_and(|last| last.is("}"))
}

/// The words that may follow the tokens `before` in a statement.
fn words_after(before: &[Token], names: &KnownNames, commands: &[&str]) -> Vec<String> {
    let owned = |words: &[&str]| words.iter().map(ToString::to_string).collect::<Vec<_>>();
    let commands =
        vocabulary::statements().map(|entry| entry.name.to_owned()).chain(owned(commands));
    let builtins = || BUILTINS.iter().map(|builtin| builtin.name);
    let functions = names.procedures.iter().cloned().chain(builtins().map(str::to_owned));
    let values = functions.map(|name| name + "(").chain(names.variables.iter().cloned());
    let puzzles = || names.puzzles.iter().cloned().chain(library::names().map(str::to_owned));
    match before {
        [] => commands.chain(values).collect(),
        // A new name is for its writer to choose.
        [head] if head.is_any(&["let", "for", "puzzle", "action"]) => Vec::new(),
        [stacks] if stacks.is("stacks") => puzzles().chain(owned(&["holds", "from"])).collect(),
        [word] if word.is("do") => {
            let actions = names.actions.iter().filter(|name| *name != ActionHead::MOVE);
            actions.cloned().chain(owned(&["from"])).collect()
        }
        [look] if look.is("look") => owned(Look::VARIANTS),
        [.., word] if word.is("for") => Vec::new(),
        [head, .., last] if head.is_any(&["def", "asks"]) && last.is_any(&["(", ","]) => {
            owned(&["ref"])
        }
        [head, ..] if head.is_any(&["def", "asks"]) => Vec::new(),
        [help] if help.is("help") => {
            commands.chain(builtins().map(str::to_owned)).chain(puzzles()).collect()
        }
        [.., using] if using.is("using") => owned(Method::VARIANTS),
        [verb, .., last] if verb.is_any(MOVE_VERBS) && last.kind == TokenKind::Number => {
            owned(MOVE_PLACES)
        }
        [show] if show.is("show") => owned(SHOW_OPTIONS),
        [solve, ..] if solve.is_any(PLAN_COMMANDS) => owned(PLAN_OPTIONS),
        [command, ..] => {
            let entry = vocabulary::statement(command.text);
            let options = OPTIONS.iter().map(|(word, _)| *word);
            let options = options.filter(|word| entry.is_some_and(|entry| entry.mentions(word)));
            let count = |sign| before.iter().filter(|token| token.is(sign)).count();
            let qualifiers = if count("[") > count("]") { QUALIFIER_WORDS } else { &[] };
            let words = [EXPRESSION_WORDS, qualifiers].concat();
            values.chain(options.map(str::to_owned)).chain(owned(&words)).collect()
        }
    }
}

/// The user's own names that are in scope.
#[derive(Clone, Debug, Default)]
pub struct KnownNames {
    pub(super) variables: Vec<String>,
    pub(super) procedures: Vec<String>,
    puzzles: Vec<String>,
    actions: Vec<String>,
}

impl KnownNames {
    /// The names that the blocks of `text` around `offset` declare. The text may be half typed, so this
    /// follows its braces and does not parse it.
    pub fn around(offset: usize, text: &str) -> Self {
        let all: Vec<Token> = tokens(text, 0).collect();
        let mut place = CursorContext::default();
        let mut scopes = Scopes::default();
        for (index, token) in all.iter().enumerate() {
            match token.text {
                "{" => scopes.open(token.start, offset),
                // A setup's variables serve the rest of its exercise.
                "}" => scopes.close(token.start, offset, place.is_inside(&["setup", "hidden"])),
                "[" => scopes.open_list(token.start),
                "]" => scopes.close_list(token.start, offset),
                _ => scopes.declare(token, &all[index + 1..]),
            }
            place.pass(*token);
        }
        scopes.leave_lists(offset, usize::MAX);
        let mut names = Self::default();
        let open = scopes.blocks.into_iter().filter(|(start, _)| *start < offset);
        open.for_each(|(_, own)| names.append(own));
        names.append(scopes.top_level);
        names
    }

    fn append(&mut self, others: Self) {
        self.variables.extend(others.variables);
        self.procedures.extend(others.procedures);
        self.puzzles.extend(others.puzzles);
        self.actions.extend(others.actions);
    }
}

/// The names that are declared so far, by how far they reach.
#[derive(Default)]
struct Scopes {
    /// With those of any closed block that holds the place.
    top_level: KnownNames,
    /// Each open block's, with where it starts.
    blocks: Vec<(usize, KnownNames)>,
    /// Parameters and loop variables, which belong to the block that comes next.
    awaiting: Vec<String>,
    /// Each open `[`, with where it starts and the variables of its `for`s.
    lists: Vec<(usize, Vec<String>)>,
}

impl Scopes {
    fn open(&mut self, start: usize, offset: usize) {
        self.leave_lists(offset, start);
        let variables = std::mem::take(&mut self.awaiting);
        self.blocks.push((start, KnownNames { variables, ..KnownNames::default() }));
    }

    fn close(&mut self, end: usize, offset: usize, outlives: bool) {
        match self.blocks.pop() {
            Some((_, own)) if outlives => self.innermost().append(own),
            Some((start, own)) if start < offset && offset <= end => self.top_level.append(own),
            _ => {}
        }
    }

    fn open_list(&mut self, start: usize) {
        self.lists.push((start, Vec::new()));
    }

    fn close_list(&mut self, end: usize, offset: usize) {
        let list = self.lists.pop().filter(|(start, _)| *start < offset && offset <= end);
        self.top_level.variables.extend(list.into_iter().flat_map(|(_, names)| names));
    }

    /// Closes the lists that were left open, since none can go past `end`.
    fn leave_lists(&mut self, offset: usize, end: usize) {
        while !self.lists.is_empty() {
            self.close_list(end, offset);
        }
    }

    fn declare(&mut self, word: &Token, rest: &[Token]) {
        match rest {
            [name, _, parameters @ ..] if word.is("def") && name.kind == TokenKind::Word => {
                self.innermost().procedures.push(name.text.to_owned());
                self.awaiting = listed(parameters);
            }
            [name, ..] if word.is("puzzle") && name.kind == TokenKind::Word => {
                self.top_level.puzzles.push(name.text.to_owned());
            }
            [name, head @ ..] if word.is("action") && name.kind == TokenKind::Word => {
                self.top_level.actions.push(name.text.to_owned());
                self.awaiting = action_parameters(head);
            }
            [name, ..] if word.is("asks") && name.kind == TokenKind::Word => {
                self.innermost().procedures.push(name.text.to_owned());
            }
            _ if word.is("for") => match self.lists.last_mut() {
                Some((_, names)) => names.extend(listed(rest)),
                None => self.awaiting = listed(rest),
            },
            _ if word.is_any(&["let", "given"]) => self.innermost().variables.extend(listed(rest)),
            _ => {}
        }
    }

    fn innermost(&mut self) -> &mut KnownNames {
        self.blocks.last_mut().map_or(&mut self.top_level, |(_, names)| names)
    }
}

/// The names in `(a, k in 1 to height(a))` at the start of some tokens.
fn action_parameters(tokens: &[Token]) -> Vec<String> {
    let head = tokens.split(|token| token.is_any(&["{", "\n"])).next().unwrap_or_default();
    let mut depth = 0;
    let mut names = Vec::new();
    for [before, token] in head.array_windows() {
        depth += i32::from(before.is_any(&["(", "["])) - i32::from(before.is_any(&[")", "]"]));
        if depth == 1 && before.is_any(&["(", ","]) && token.kind == TokenKind::Word {
            names.push(token.text.to_owned());
        }
    }
    names
}

/// The names of `a, ref b, c` at the start of some tokens.
fn listed(mut tokens: &[Token]) -> Vec<String> {
    let is_word = |token: &Token| token.kind == TokenKind::Word;
    let mut names = Vec::new();
    loop {
        match tokens {
            [mark, name, ..] if mark.is("ref") && is_word(name) && !name.is("in") => {
                tokens = &tokens[1..]
            }
            [name, comma, rest @ ..] if is_word(name) && comma.is(",") => {
                names.push(name.text.to_owned());
                tokens = rest;
            }
            _ => break,
        }
    }
    names.extend(tokens.first().filter(|last| is_word(last)).map(|last| last.text.to_owned()));
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NullHost;
    use crate::source::Source;

    /// Where the completion of a text's end starts, and its words or what kind of path it is.
    fn complete(text: &str) -> String {
        let analysis =
            Analysis::of(Source::new("a", text).into(), Default::default(), &mut NullHost);
        match analysis.complete(text.len(), &["next", "submit"]) {
            Some(Completion::Words { start, words }) => {
                words.iter().fold(start.to_string(), |text, word| text + " " + &word.text)
            }
            Some(Completion::Path { start, is_quoted }) => format!("{start} path, {is_quoted}"),
            None => String::new(),
        }
    }

    #[test]
    fn words_suit_their_place_and_a_files_name_takes_a_path() {
        for (text, expected) in [
            ("show; ne", "6 next"),
            ("move 1 o", "7 onto over"),
            ("print hei", "6 height("),
            ("if true { }\nel", "12 else"),
            ("exercise \"A\"\n{ setup { }; s", "26 setup solution statements steps"),
            ("# mo", "4"),
            ("print \"\"\"\nmo", "12"),
            ("def f(mo", "6"),
            ("def f(a, r", "9 ref"),
            ("print [1 fo", "9 for"),
            ("print \"mo", ""),
            ("load \"my fi", "6 path, true"),
            ("submit my fi", "7 path, false"),
        ] {
            assert_eq!(complete(text), expected, "{text}");
        }
    }

    /// The variables and the procedures in reach of the `|`.
    fn known(text: &str) -> [String; 2] {
        let offset = text.find('|').unwrap();
        let names = KnownNames::around(offset, &text.replace('|', ""));
        [names.variables, names.procedures].map(|mut names| {
            names.sort();
            names.join(" ")
        })
    }

    #[test]
    fn names_are_found_in_text_that_does_not_parse() {
        let text = "let a, b = c\ndef pour(from, times) { for i in d {|";
        assert_eq!(known(text), ["a b from i times", "pour"]);
    }

    #[test]
    fn a_comprehensions_names_are_in_reach_only_within_it() {
        assert_eq!(known("def f(ref a, ref) { print [| for x, y in a] }"), ["a ref x y", "f"]);
        assert_eq!(known("if len([x for x in a]) > 0 { | }"), ["", ""]);
        assert_eq!(known("print [x for x in a if |"), ["x", ""]);
    }

    #[test]
    fn the_names_of_other_blocks_are_out_of_reach() {
        let text = "def f(a) { let b = 1 }\ndef g(c) { if c { let d = 1 }; | }\ndef h(e) {";
        assert_eq!(known(text), ["c", "f g h"]);
        let text = "exercise \"A\" { asks f(p); hidden setup { let a = 1 }; test { | } }";
        assert_eq!(known(text), ["a", "f"]);
    }
}
