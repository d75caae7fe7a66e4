//! The students' copy of a file of exercises, and the file for their answers.

use std::ops::Range;

use super::Brief;
use crate::engine::{Forms, quoted};
use crate::syntax::reached;
use crate::syntax::tree::{Exercise, Field, FieldKind, Statement, StatementKind};
use crate::text::{Backticked, Phrase, Series, Voice, messages, wrapping};

const COMMENT_SIGNS: [char; 2] = ['#', '＃'];

fn exercises(script: &[Statement]) -> impl Iterator<Item = &Exercise> {
    script.iter().filter_map(|statement| {
        if let StatementKind::Exercise(exercise) = &statement.kind {
            Some(&**exercise)
        } else {
            None
        }
    })
}

fn is_solution(field: &&Field) -> bool {
    matches!(field.kind, FieldKind::Solution(_))
}

/// `text`, whose tree is `script`, without its solutions, any answers, and the `def`s that only
/// they use.
pub fn handout(text: &str, script: &[Statement]) -> String {
    let fields = || exercises(script).flat_map(|exercise| &exercise.fields);
    let answers =
        || script.iter().filter(|statement| matches!(statement.kind, StatementKind::Answer(_)));
    let secret = reached(script, |visitor| {
        fields().filter(is_solution).for_each(|field| field.visit(visitor));
        answers().for_each(|answer| answer.visit(visitor));
    });
    let needed = reached(script, |visitor| {
        fields().filter(|field| !is_solution(field)).for_each(|field| field.visit(visitor));
        let is_public = |(index, statement): &(usize, &Statement)| {
            !secret.contains(index)
                && !matches!(statement.kind, StatementKind::Exercise(_) | StatementKind::Answer(_))
        };
        script
            .iter()
            .enumerate()
            .filter(is_public)
            .for_each(|(_, statement)| statement.visit(visitor));
    });
    let definitions = secret.difference(&needed).map(|&index| &script[index]);
    let mut cuts: Vec<_> = definitions
        .chain(answers())
        .map(|statement| statement.span)
        .chain(fields().filter(is_solution).map(|field| field.span))
        .collect();
    cuts.sort_unstable();

    let mut copy = String::new();
    let mut done = 0;
    for cut in cuts.into_iter().map(|span| with_comments(text, span.range())) {
        copy += &text[done..cut.start.max(done)];
        done = cut.end;
    }
    copy + &text[done..]
}

/// Widens a cut that has its lines to itself to those lines and the comments just above, which may
/// give as much away as the code.
fn with_comments(text: &str, cut: Range<usize>) -> Range<usize> {
    let line_start = |offset: usize| text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let is_gap = |character: char| character.is_whitespace() || matches!(character, ';' | '；');
    let line_end = text[cut.end..].find('\n').map_or(text.len(), |length| cut.end + length);
    let after = text[cut.end..line_end].trim_start_matches(is_gap);
    let end = if after.is_empty() || after.starts_with(COMMENT_SIGNS) { line_end } else { cut.end };
    let mut start = line_start(cut.start);
    if end < line_end || !text[start..cut.start].trim().is_empty() {
        return cut.start..end;
    }
    let is_comment =
        |line: &str| line.trim_start().starts_with(COMMENT_SIGNS) && !line.contains("\"\"\"");
    while start > 0 && is_comment(&text[line_start(start - 1)..start]) {
        start = line_start(start - 1);
    }
    let blank_line_before = usize::from(text[..start].ends_with("\n\n"));
    start - blank_line_before..text.len().min(end + 1)
}

/// Whether some exercise takes its par from its solution.
pub fn has_hidden_par(script: &[Statement]) -> bool {
    let has_par = |exercise: &Exercise| {
        exercise.fields.iter().any(|field| matches!(field.kind, FieldKind::Par(_)))
    };
    exercises(script).any(|exercise| {
        exercise.fields.iter().any(|field| is_solution(&field)) && !has_par(exercise)
    })
}

messages! {
    /// The comments of an answer form.
    enum FormComment {
        Opening =>
            en("Write each answer between its braces. A `def` at the top level serves them all.")
            zh("把每道题的答案写在它的花括号里。写在最外层的 `def`，每道题都能用。");
        Given { names: Series } => en("Given: {names}.") zh("已知：{names}。");
        Allowed { forms: Forms } => en("Allowed: {forms}.") zh("只能用：{forms}。");
    }
}

/// An answer file with an empty block for each exercise.
pub fn answer_form(script: &[Statement], voice: Voice) -> String {
    let mut form = format!("# {}\n", FormComment::Opening.say(voice));
    for exercise in exercises(script) {
        let brief = Brief::new(&exercise.title.text, &exercise.texts());
        form += "\n";
        for field in &exercise.fields {
            let note = match &field.kind {
                FieldKind::Task(_) => brief.task.say(voice),
                FieldKind::Given(names) => {
                    let names =
                        Series::all(names.iter().map(|name| Backticked(name.text.to_string())));
                    FormComment::Given { names }.say(voice)
                }
                &FieldKind::Allow(forms) => FormComment::Allowed { forms }.say(voice),
                _ => continue,
            };
            form.extend(
                textwrap::wrap(&note, wrapping(96)).iter().map(|line| format!("# {line}\n")),
            );
        }
        form += &format!("answer {} {{\n\n}}\n", quoted(&brief.title.say(voice)));
    }
    form
}
