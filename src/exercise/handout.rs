//! The students' copy of a worksheet: its public fields and all that they need, as one file.

use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use super::error::WorksheetNote;
use super::stamp::{STAMP, is_as_stamped, stamped};
use super::{ExerciseError, Selection, Worksheet, WorksheetSource};
use crate::diagnostic::{Locate, Problem, Report, Stop};
use crate::host::{Host, NullHost, Remark};
use crate::limits;
use crate::source::{Source, Sources, Span};
use crate::supervision::Supervisor;
use crate::syntax::puzzle::PuzzleBlock;
use crate::syntax::tree::{Exercise, ExpressionKind, Field, FieldKind, Statement};
use crate::syntax::{Callees, Dependencies, Places, TokenKind, Uses, tokens};
use crate::text::{clip, spliced};

/// What a worksheet gives to students.
pub struct Handout<'a> {
    worksheet: &'a WorksheetSource,
    dependencies: Dependencies<'a>,
    /// What each exercise's public fields use.
    public: Vec<Uses<'a>>,
    /// The top-level statements that those need.
    needed: Places,
}

impl<'a> Handout<'a> {
    pub fn of(worksheet: &'a WorksheetSource) -> Self {
        let dependencies = Dependencies::of(&worksheet.script);
        let public = field_uses(worksheet, |kind| !kind.is_secret());
        let needed = needed_by(&public, &worksheet.script, &dependencies);
        Self { worksheet, dependencies, public, needed }
    }

    /// The file. It has no comment but the stamp, since any might give something away.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut was_apart = true;
        for (place, statement) in self.worksheet.script.iter().enumerate() {
            let is_public = statement.is_worksheet_part()
                || statement.puzzle().is_some_and(|puzzle| self.needs_puzzle(puzzle));
            if is_public || self.needed.contains(&place) {
                let is_apart = is_public || statement.definition().is_some();
                text += if is_apart || was_apart { "\n" } else { "" };
                text += &(self.public_code(statement) + "\n");
                was_apart = is_apart;
            }
        }
        stamped(STAMP, &text)
    }

    /// Tells of what it gives away or lacks.
    pub fn tell(&self, host: &mut dyn Host) {
        self.warnings().iter().for_each(|warning| host.remark(Remark::Report(warning)));
        let takes_par = |exercise: &Exercise| {
            exercise.has(|kind| matches!(kind, FieldKind::Solution(_)))
                && !exercise.has(|kind| matches!(kind, FieldKind::Par(_)))
        };
        if self.worksheet.exercises().any(takes_par) {
            host.note(&WorksheetNote::HiddenPar);
        }
        if self.loads_files() {
            host.note(&WorksheetNote::LoadsFiles);
        }
    }

    /// Whether it has a `load`, and so may need another file beside it.
    pub fn loads_files(&self) -> bool {
        self.public_uses().any(|uses| uses.loads_file)
    }

    fn public_uses(&self) -> impl Iterator<Item = &Uses<'a>> {
        self.needed.iter().map(|&place| self.dependencies.uses(place)).chain(&self.public)
    }

    fn needs_puzzle(&self, puzzle: &PuzzleBlock) -> bool {
        self.public_uses().any(|uses| uses.puzzles.contains(&*puzzle.name.text))
    }

    /// Whether it ought to work by itself: it loads no file, and each exercise has a public part to try.
    #[cfg(feature = "cli")]
    pub fn is_self_contained(&self) -> bool {
        !self.loads_files() && self.worksheet.exercises().flat_map(wholly_hidden).next().is_none()
    }

    /// Makes every case as a student would, with no other file. A failure comes with the sources that
    /// it points into.
    pub fn try_out(&self, supervisor: &Supervisor) -> Result<(), (Stop, Sources)> {
        // Its lines are not those of the worksheet's file, so it must not go by that name.
        let name = self.worksheet.files().next().map_or("", |file| &file.name);
        let source = Arc::new(Source::new(&format!("<{name}>"), self.text()));
        let mut sheet = Worksheet::new(0, supervisor.clone());
        let host = &mut NullHost;
        let outcome = sheet.load(&source, host).and_then(|()| sheet.suites(Selection::ALL, host));
        outcome.map(drop).map_err(|stop| (stop, sheet.session.sources().clone()))
    }

    /// Warnings of exercises that it leaves nothing of to try, and of names that it shares with a secret.
    pub(super) fn warnings(&self) -> Vec<Report> {
        let problems = self.worksheet.exercises().flat_map(wholly_hidden).chain(self.exposed());
        let report = |problem| Report::new(problem, &self.worksheet.sources);
        problems.take(limits::REPORTED_MISTAKES).map(report).collect()
    }

    fn exposed(&self) -> Vec<Problem> {
        let Self { worksheet, dependencies, needed, .. } = self;
        let fields = field_uses(worksheet, FieldKind::is_secret);
        let behind = needed_by(&fields, &worksheet.script, dependencies);
        let secret: Vec<_> = behind
            .difference(needed)
            .map(|&place| dependencies.uses(place))
            .chain(&fields)
            .collect();
        let staying = needed.iter().map(|&place| &worksheet.script[place]);
        let names = staying.flat_map(|statement| {
            let variables = statement.declared().iter();
            let variables =
                variables.filter(|name| secret.iter().any(|uses| uses.reads.contains(&*name.text)));
            let procedure = statement.definition().map(|definition| &definition.name);
            variables.chain(
                procedure.filter(|name| secret.iter().any(|uses| uses.calls.contains(&*name.text))),
            )
        });
        let names =
            names.map(|name| ExerciseError::Exposed { name: clip(&name.text) }.at(name.span));
        names.chain(self.exposed_starts(&secret)).take(limits::REPORTED_MISTAKES).collect()
    }

    /// Warnings of the puzzles that it has, and whose `start` only a `secret` part sets up.
    fn exposed_starts(&self, secret: &[&Uses]) -> impl Iterator<Item = Problem> {
        let puzzles = self.worksheet.script.iter().filter_map(Statement::puzzle);
        puzzles.filter(|own| self.needs_puzzle(own)).filter_map(|PuzzleBlock { name, .. }| {
            let takes_start = |uses: &Uses| uses.starts.contains(&*name.text);
            let is_secret =
                secret.iter().copied().any(takes_start) && !self.public_uses().any(takes_start);
            is_secret.then(|| ExerciseError::ExposedStart { name: clip(&name.text) }.at(name.span))
        })
    }

    /// A statement as it is written, without its secret fields and its comments.
    fn public_code(&self, statement: &Statement) -> String {
        let code = self.worksheet.sources.text(statement.span);
        let start = statement.span.range().start;
        let within = |span: Span| span.range().start - start..span.range().end - start;
        let cuts = statement.exercise().map(|exercise| cuts(exercise, &self.worksheet.sources));
        let edits = cuts.iter().flatten().map(|(span, text)| match text.as_str() {
            "" => (with_gap(code, within(*span)), ""),
            text => (within(*span), text),
        });
        without_comments(&spliced(code, edits))
    }
}

/// The fields that a handout leaves out of an exercise, and what takes the place of each. Without any setup,
/// only the wording and plain numbers are left, since the other fields could not be compiled.
fn cuts(exercise: &Exercise, sources: &Sources) -> Vec<(Span, String)> {
    use FieldKind::*;
    let lacks_setup = are_hidden(exercise, is_setup);
    let needs_no_setup = |kind: &FieldKind| match kind {
        Task(_) | Hint(_) | Lesson(_) | Asks(_) | Points { .. } | MoreCases(_) | PlannerOff => true,
        Statements(most) => matches!(most.kind, ExpressionKind::Integer(_)),
        _ => false,
    };
    let is_cut =
        |field: &&Field| field.kind.is_secret() || (lacks_setup && !needs_no_setup(&field.kind));
    let mut needs_setup = lacks_setup;
    let mut needs_mark = !exercise.has(|kind| matches!(kind, MoreCases(_)));
    let mut stand_in = |setup: &FieldKind| {
        let (empty, mark) = match setup.subtask_points() {
            Some(points) => {
                ("setup points 0 { }", Some(format!("more cases {}", sources.text(points.span))))
            }
            None => ("setup { }", take(&mut needs_mark).then(|| "more cases".to_owned())),
        };
        let empty = take(&mut needs_setup).then(|| empty.to_owned());
        Vec::from_iter(empty.into_iter().chain(mark)).join("; ")
    };
    let cut = exercise.fields.iter().filter(is_cut);
    cut.map(|Field { kind, span }| {
        (*span, if is_setup(kind) { stand_in(kind) } else { String::new() })
    })
    .collect()
}

fn is_setup(kind: &FieldKind) -> bool {
    matches!(kind, FieldKind::Setup { .. })
}

/// Whether an exercise has fields of a kind, and all of them are hidden.
fn are_hidden(exercise: &Exercise, is_of_kind: fn(&FieldKind) -> bool) -> bool {
    exercise.has(is_of_kind) && !exercise.has(|kind| is_of_kind(kind) && !kind.is_secret())
}

/// Whether a text is a handout in which nobody has written, so that replacing it loses no work.
pub fn is_plain_handout(text: &str) -> bool {
    is_as_stamped(STAMP, text)
}

fn field_uses(
    worksheet: &WorksheetSource,
    is_wanted: impl Fn(&FieldKind) -> bool,
) -> Vec<Uses<'_>> {
    let callees = Callees::of(&worksheet.script);
    worksheet
        .exercises()
        .map(|exercise| Uses::of_fields(&exercise.fields, &callees, &is_wanted))
        .collect()
}

/// The top-level statements that some fields need. Fields never see the top level's board, but one of
/// those statements may.
fn needed_by<'a>(
    fields: &[Uses<'a>],
    script: &[Statement],
    dependencies: &Dependencies<'a>,
) -> Places {
    let is_run = |place: &usize| script[*place].definition().is_none();
    let roots = || fields.iter().map(|uses| (None, uses));
    let needed = dependencies.needed_by(roots(), &Places::new(), |_, _| false);
    let looking = dependencies.leading_to(Uses::reads_board);
    let Some(&last) = needed.intersection(&looking).filter(|place| is_run(place)).max() else {
        return needed;
    };
    let moving = dependencies.leading_to(|uses| uses.changes_board);
    let moving = moving
        .range(..last)
        .copied()
        .filter(is_run)
        .map(|place| (Some(place), dependencies.uses(place)));
    dependencies.needed_by(roots().chain(moving), &Places::new(), |_, _| false)
}

fn wholly_hidden(exercise: &Exercise) -> impl Iterator<Item = Problem> {
    let is_test = |kind: &FieldKind| matches!(kind, FieldKind::Test { .. });
    let causes = [
        are_hidden(exercise, is_setup).then_some(ExerciseError::SetupsHidden),
        are_hidden(exercise, is_test).then_some(ExerciseError::TestsHidden),
    ];
    causes.into_iter().flatten().map(|cause| cause.at(exercise.title.span))
}

fn without_comments(code: &str) -> String {
    let comments = tokens(code, 0).filter(|token| token.kind == TokenKind::Comment);
    spliced(code, comments.map(|comment| (with_gap(code, comment.range()), "")))
}

/// Widens a cut to the blanks before it and any `;` after it, and to its line if nothing else is on that.
fn with_gap(code: &str, cut: Range<usize>) -> Range<usize> {
    let is_blank = |character: char| character.is_whitespace() && character != '\n';
    let before = code[..cut.start].trim_end_matches(is_blank);
    let after =
        code[cut.end..].trim_start_matches(|next| is_blank(next) || [';', '；'].contains(&next));
    let end = code.len() - after.len();
    match (before.ends_with('\n'), after.starts_with('\n')) {
        (true, true) => before.len() - 1..end,
        (false, true) => before.len()..end,
        (_, false) => cut.start..end,
    }
}
