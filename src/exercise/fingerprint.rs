//! Finds the answers that are the same but for their names, comments and layout.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Student;
use crate::limits;
use crate::source::{Sources, Span};
use crate::syntax::tree::{Asked, Expression, Name, Qualifier, Statement, StatementKind};
use crate::syntax::{Mention, Token, TokenKind, plain, tokens};

/// Students who work alone often write the same short answer. Finding a list's largest item takes
/// about 35 tokens, and sorting it about 80.
const FEWEST_TOKENS: usize = 50;
/// A longer answer is not compared.
const MOST_TOKENS: usize = 5_000;
/// An answer is close to the solution unless edits to more than this share of its tokens part them.
const CLOSE: f64 = 0.25;
/// How many tokens are looked at for that, since the time grows with the square.
const EDITED_TOKENS: usize = 1_000;

/// A token, in a form that no choice of names or layout changes.
#[derive(PartialEq, Eq, Hash)]
enum Lexeme {
    /// The name with this number, in the order of declaration.
    Declared(usize),
    Other(String),
}

/// The fingerprint of an answer, unless it is short or close to the author's solution.
pub(super) fn of(
    answer: &[&Statement],
    solution: &[Statement],
    asked: &[Asked],
    sources: &Sources,
) -> Option<u64> {
    let own = lexemes(&in_order_of_use(answer, asked), sources);
    let model = || lexemes(&in_order_of_use(&Vec::from_iter(solution), asked), sources);
    let is_telling =
        (FEWEST_TOKENS..=MOST_TOKENS).contains(&own.len()) && !is_close(&own, &model());
    is_telling.then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(&own))
}

/// The top level, and then each `def` as it is first needed, wherever it is written.
fn in_order_of_use<'a>(code: &[&'a Statement], asked: &[Asked]) -> Vec<&'a Statement> {
    let named = |statement: &&'a Statement| Some((&*statement.definition()?.name.text, *statement));
    let mut definitions: FxHashMap<_, _> = code.iter().filter_map(named).collect();
    let is_run =
        |statement: &&Statement| statement.definition().is_none() && statement.given().is_empty();
    let mut ordered: Vec<_> = code.iter().copied().filter(is_run).collect();
    ordered.extend(asked.iter().filter_map(|asked| definitions.remove(&*asked.name.text)));
    let mut visited = 0;
    while let Some(&statement) = ordered.get(visited) {
        statement.visit(&mut |mention| {
            if let Mention::Function(name) = mention {
                ordered.extend(definitions.remove(name));
            }
        });
        visited += 1;
    }
    ordered
}

/// Names are not told apart here, since one more variable would renumber them all.
fn is_close(one: &[Lexeme], other: &[Lexeme]) -> bool {
    let (one, other) = (nameless(one), nameless(other));
    let most = (CLOSE * one.len().max(other.len()) as f64) as usize;
    one.len().abs_diff(other.len()) <= most && strsim::generic_levenshtein(&one, &other) <= most
}

fn nameless(lexemes: &[Lexeme]) -> Vec<&str> {
    let lexemes = lexemes.iter().take(EDITED_TOKENS);
    lexemes.map(|lexeme| if let Lexeme::Other(text) = lexeme { text } else { "" }).collect()
}

/// It stops one past the most tokens.
fn lexemes(code: &[&Statement], sources: &Sources) -> Vec<Lexeme> {
    let mut names = Renaming::default();
    code.iter().for_each(|statement| names.note_declarations(statement));
    let written = code.iter().flat_map(|Statement { span, .. }| {
        let start = span.range().start;
        let text = &sources.get(span.source).text[..span.range().end];
        let tokens = tokens(text, start).filter(|token| token.is_in_statement());
        tokens
            .map(move |token| (token, Span::new(span.source, token.range()), &text[token.end()..]))
    });
    written
        .take(MOST_TOKENS + 1)
        .map(|(token, span, rest)| names.lexeme(token, span, rest))
        .collect()
}

/// Numbers for the names that some code declares.
#[derive(Default)]
struct Renaming<'a> {
    /// Where variables are declared.
    variables: FxHashSet<Span>,
    procedures: FxHashSet<&'a str>,
    /// Where a command starts, whose word may also be a variable's name.
    commands: FxHashSet<usize>,
    /// By name, and whether that is a procedure's.
    numbers: FxHashMap<(&'a str, bool), usize>,
    count: usize,
}

impl<'a> Renaming<'a> {
    fn note_declarations(&mut self, statement: &'a Statement) {
        let variables: Vec<&Name> = match &statement.kind {
            StatementKind::Definition(definition) => {
                self.procedures.insert(&definition.name.text);
                definition.parameter_names().collect()
            }
            StatementKind::Loop(parts) => parts.0.variables().iter().collect(),
            StatementKind::Move(..) | StatementKind::Command(_) => {
                self.commands.insert(statement.span.range().start);
                Vec::new()
            }
            _ => statement.declared().iter().collect(),
        };
        let inner = statement.expressions().into_iter().flat_map(Expression::descendants);
        let qualifiers = inner.flat_map(Expression::qualifiers);
        let variables = variables.into_iter().chain(qualifiers.flat_map(Qualifier::variables));
        self.variables.extend(variables.map(|name| name.span));
        statement.blocks().into_iter().flatten().for_each(|inner| self.note_declarations(inner));
    }

    /// The lexeme of the token at `span`, which `rest` follows.
    fn lexeme(&mut self, token: Token<'a>, span: Span, rest: &str) -> Lexeme {
        if token.kind == TokenKind::Text {
            return Lexeme::Other(token.text.to_owned());
        }
        let key = (token.text, rest.trim_start_matches(' ').starts_with(['(', '（']));
        let is_new_procedure = key.1 && self.procedures.remove(token.text);
        if is_new_procedure || self.variables.contains(&span) {
            self.count += 1;
            self.numbers.insert(key, self.count);
        }
        match self.numbers.get(&key).filter(|_| !self.commands.contains(&token.start)) {
            Some(&number) => Lexeme::Declared(number),
            None => Lexeme::Other(plain(token.text).to_ascii_lowercase()),
        }
    }
}

/// The students who share an answer to one exercise.
pub struct SameAnswer {
    /// The exercise's place among those that were graded.
    pub exercise: usize,
    /// Their places in the class.
    pub students: Vec<usize>,
}

/// Which answers of a class are alike.
pub struct Similarity {
    pub groups: Vec<SameAnswer>,
    /// For each student, the places of the others with whom they share any answer.
    pub others: Vec<Vec<usize>>,
}

impl Similarity {
    /// Compares the attempts that count. The members of a team share one file, which is no likeness.
    pub fn of(students: &[Student]) -> Self {
        let mut by_answer: IndexMap<(usize, u64), Vec<usize>> = IndexMap::new();
        for (place, student) in students.iter().enumerate() {
            for (exercise, grade) in student.grades().enumerate() {
                if let Some(fingerprint) = grade.fingerprint {
                    by_answer.entry((exercise, fingerprint)).or_default().push(place);
                }
            }
        }
        let mut similarity = Self { groups: Vec::new(), others: vec![Vec::new(); students.len()] };
        for ((exercise, _), sharers) in by_answer {
            let file = |place: usize| &students[place].attempts[exercise].file.path;
            if sharers.iter().any(|&other| file(other) != file(sharers[0])) {
                for &own in &sharers {
                    similarity.add(
                        own,
                        sharers.iter().copied().filter(|&other| file(other) != file(own)),
                    );
                }
                similarity.groups.push(SameAnswer { exercise, students: sharers });
            }
        }
        similarity.groups.sort_by_key(|group| group.exercise);
        similarity
    }

    /// Only so many are kept, or a class that all copied one answer would list its square.
    fn add(&mut self, student: usize, more: impl Iterator<Item = usize>) {
        let others = &mut self.others[student];
        others.extend(more.take(limits::SIMILAR_STUDENTS));
        others.sort_unstable();
        others.dedup();
        others.truncate(limits::SIMILAR_STUDENTS);
    }
}
