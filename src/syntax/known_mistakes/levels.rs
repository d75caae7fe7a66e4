//! Levels of the phone game, as people copy them in.

use rustc_hash::FxHashSet;
use serde::de::IgnoredAny;
use unicode_width::UnicodeWidthChar;

use super::KnownMistake;
use crate::diagnostic::{Locate, Problem};
use crate::engine::quoted;
use crate::source::{SourceId, Span};
use crate::syntax::failed_clause::{Diagnosis, FailedClause};
use crate::syntax::token::{Token, TokenKind, tokens};
use crate::text::{clip, clip_to, is_reserved};
use crate::vocabulary;
use crate::vocabulary::keywords::LAYOUT_COMMANDS;

/// The one problem of a text that is a level in another form than a statement.
pub fn level_document(text: &str, source: SourceId) -> Option<Problem> {
    const LONGEST_LEVEL: usize = 1 << 16;
    json_document(text, source)
        .or_else(|| (text.len() <= LONGEST_LEVEL).then(|| tube_lines(text, source))?)
}

/// Lines of nothing but colours, most of which come more than once.
fn tube_lines(text: &str, source: SourceId) -> Option<Problem> {
    let mut tubes = Vec::new();
    let is_heading = |line: &&str| {
        tokens(line, 0)
            .all(|token| !token.is_code() || token.is_any(&["balls", "matching", "pouring"]))
    };
    for line in text.lines().skip_while(is_heading) {
        let is_separator = |token: &Token| !token.is_code() || token.is_any(&[",", "、"]);
        let is_colour = |token: &Token| match token.kind {
            TokenKind::Word => {
                vocabulary::statement(token.text).is_none() && !is_reserved(token.text)
            }
            kind => kind == TokenKind::Number,
        };
        let colours = tokens(line, 0).filter(|token| !is_separator(token));
        let tube: Vec<&str> =
            colours.map(|token| is_colour(&token).then_some(token.text)).collect::<Option<_>>()?;
        tubes.extend((!tube.is_empty()).then_some(tube));
    }
    let units = tubes.concat();
    let colours: FxHashSet<_> = units.iter().collect();
    if tubes.len() < 2 || units.len() == tubes.len() || 3 * colours.len() > 2 * units.len() {
        return None;
    }
    // The ball game's input starts with its numbers of pegs and of balls on each.
    if tubes[0] == [tubes.len() - 1, tubes[1].len()].map(|count| count.to_string()) {
        return None;
    }
    let first = tubes[0][..tubes[0].len().min(4)].join(" ");
    let layout =
        clip_to(&format!("balls pouring {{ 1: {first}; 2: ...; {}: }}", tubes.len() + 1), 100);
    let start = tokens(text, 0).find(Token::is_code)?;
    Some(KnownMistake::TubeLines { layout }.at(Span::new(source, start.range())))
}

/// A JSON object, or a list of them.
fn json_document(text: &str, source: SourceId) -> Option<Problem> {
    let start: Vec<Token> = tokens(text, 0).filter(Token::is_code).take(4).collect();
    let object = &start[usize::from(start.first()?.is("["))..];
    let is_json = opens_object(object) && serde_json::from_str::<IgnoredAny>(text).is_ok();
    is_json.then(|| KnownMistake::Json.at(Span::new(source, object[0].range())))
}

fn opens_object(tokens: &[Token]) -> bool {
    matches!(tokens, [brace, key, colon, ..] if brace.is("{") && key.kind == TokenKind::Text && colon.is(":"))
}

/// JSON where `balls` wants a layout.
pub fn json(clause: &FailedClause) -> Option<Diagnosis> {
    if !clause.first().is("balls") {
        return None;
    }
    let index = clause
        .tokens
        .iter()
        .position(|token| !token.is_any(&["balls", "matching", "pouring", "from"]))?;
    let rest = &clause.tokens[index..];
    if rest[0].is("[") && !clause.has_before(index, "from") {
        return Some(
            Diagnosis::new(KnownMistake::MissingFrom, index)
                .fixed(clause.replacing(index..index, " from ")),
        );
    }
    let has_lists = rest[0].is("{") && clause.found().is_some_and(|found| found.is("["));
    (opens_object(rest) || has_lists).then(|| Diagnosis::new(KnownMistake::Json, index))
}

/// A colour's name that is more than a word, such as `sky-blue`, or a sign that stands for no ball.
pub fn bare_colour(clause: &FailedClause) -> Option<Diagnosis> {
    if !clause.first().is_any(LAYOUT_COMMANDS)
        || (clause.first().is("blocks") && !clause.has_before(clause.stop, "classic"))
        || !clause.has_before(clause.stop, "{")
    {
        return None;
    }
    let is_inside =
        |token: &Token| token.kind != TokenKind::Text && !token.is_any(&["{", "}", ":", ";", ","]);
    let mut start = 0;
    let names = clause
        .tokens
        .chunk_by(|left, right| left.end() == right.start && is_inside(left) && is_inside(right));
    for name in names {
        if (start..start + name.len()).contains(&clause.stop) {
            if name.iter().all(|token| token.is_any(&["?", "？", "❓", "❔"])) {
                return Some(Diagnosis::new(KnownMistake::HiddenUnit, clause.stop));
            }
            if name.iter().all(|token| token.is_any(&[".", "-", "--", "*"])) {
                return Some(Diagnosis::new(KnownMistake::Padding, clause.stop));
            }
            if let Some(diagnosis) = emoji(clause, name) {
                return Some(diagnosis);
            }
            let is_name = name.len() > 1 && name.iter().any(|token| token.kind == TokenKind::Word);
            let written = clause.stretch(name);
            let string = quoted(written);
            let known_mistake =
                KnownMistake::BareColour { written: clip(written), quoted: clip(&string) };
            return is_name
                .then(|| Diagnosis::new(known_mistake, clause.stop).retyped(name, string));
        }
        start += name.len();
    }
    None
}

/// Emoji as colours. Several in a row are several colours, unless they are joined into one.
fn emoji(clause: &FailedClause, name: &[Token]) -> Option<Diagnosis> {
    const JOINER: char = '\u{200d}';
    let written = clause.stretch(name);
    // Those before the arrows are punctuation, and so are the signs of Chinese and the full-width forms.
    let is_picture = |sign: char| {
        sign >= '←' && !matches!(sign, '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ffef}')
    };
    if name[0].kind != TokenKind::Sign || !written.starts_with(is_picture) {
        return None;
    }
    let characters: Vec<char> = written.chars().collect();
    let colours = characters.chunk_by(|&left, &right| left == JOINER || right.width() == Some(0));
    let colours: Vec<String> = colours.map(|colour| quoted(&String::from_iter(colour))).collect();
    let strings = colours.join(" ");
    let known_mistake = KnownMistake::SignColour { written: clip(written), quoted: clip(&strings) };
    Some(Diagnosis::new(known_mistake, clause.stop).retyped(name, strings))
}

/// A layout of balls whose first row has no number.
pub fn unnumbered(clause: &FailedClause) -> Option<Diagnosis> {
    let is_in_layout = clause.has_before(clause.stop, "{");
    let has_numbers = clause.tokens.iter().any(|token| token.is(":"));
    let is_colour = clause.found().is_some_and(|found| {
        matches!(found.kind, TokenKind::Word | TokenKind::Text | TokenKind::Number)
    });
    (clause.first().is("balls") && is_in_layout && is_colour && !has_numbers)
        .then(|| Diagnosis::new(KnownMistake::UnnumberedTubes, clause.stop))
}

/// Commas in a layout. Only among numbered rows is it plain which of them end a row.
pub fn layout_commas(clause: &FailedClause) -> Diagnosis {
    let diagnosis = Diagnosis::new(KnownMistake::LayoutCommas, clause.stop);
    let rest = &clause.tokens[clause.stop..];
    if !clause.has_before(clause.stop, ":") || rest.iter().any(|token| token.is_any(&["(", "["])) {
        return diagnosis;
    }
    let mut fixed = String::new();
    for (index, token) in rest.iter().enumerate() {
        let next = rest.get(index + 1);
        let gap = next.map_or("", |next| &clause.text[token.end()..next.start]);
        if !token.is_any(&[",", "、"]) {
            fixed += clause.stretch(&[*token]);
        } else if rest.get(index + 2).is_some_and(|colon| colon.is(":")) {
            fixed += ";";
        } else if gap.is_empty() {
            fixed += " ";
        }
        fixed += gap;
    }
    diagnosis.retyped(rest, fixed)
}
