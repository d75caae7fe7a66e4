//! The kinds of file that piles writes: the endings that fit each, and which files each may replace.

use std::path::Path;

use super::files;
use crate::exercise::{is_empty_form, is_plain_handout};
use crate::formats::{InputFormat, saved};
use crate::host::Document;
use crate::limits;
use crate::source::{IoReason, Source, Sources, WrittenKind};
use crate::supervision::Interrupt;
use crate::syntax::parse;
use crate::syntax::tree::{Statement, StatementKind};
use crate::view::{is_feedback_page, is_marks_text, is_plain_workbook, is_replay_page};

const SCRIPT_ENDINGS: &[&str] = &["piles"];
const PAGE_ENDINGS: &[&str] = &["html", "htm"];
/// The other endings that promise some content. Any not listed, such as `.txt`, fits all.
const OTHER_ENDINGS: &[&str] = &[
    "csv", "json", "in", "out", "ans", "svg", "pddl", "doc", "docx", "pdf", "zip", "cpp", "c",
    "py", "exe", "xls", "xlsx",
];

/// What a file is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// A script, a page or a workbook.
    Written(WrittenKind),
    /// Marks as text, CSV or JSON, with the ending that fits them.
    Marks(&'static [&'static str; 1]),
    /// Anything else, with the endings that fit it, the usual one first.
    Data(&'static [&'static str]),
}

impl OutputKind {
    pub const JUDGES_INPUT: Self = Self::Data(&["in"]);
    pub const JUDGES_OUTPUT: Self = Self::Data(&["out", "ans"]);

    /// Fails if a script's or a learner's document may not be saved at `path`.
    pub fn check_save(document: Document, path: &Path) -> Result<(), IoReason> {
        let content = match document {
            Document::Game(_) => Self::Written(WrittenKind::SavedGame),
            Document::Replay { .. } => Self::Written(WrittenKind::Replay),
            Document::Judges(_) => Self::Data(&["in", "out"]),
            Document::Figure(_) => Self::Data(&["svg"]),
            // The course has added to what the file held.
            Document::Answers(_) => {
                return Ok(());
            }
        };
        if content.may_replace(path) {
            Ok(())
        } else {
            Err(IoReason::SaveElsewhere { reason: content.refusal().into() })
        }
    }

    /// Fails if the ending of `path` promises something else.
    pub fn check_ending(self, path: &Path) -> Result<(), IoReason> {
        let fitting = match self {
            Self::Written(WrittenKind::Replay | WrittenKind::Feedback) => PAGE_ENDINGS,
            Self::Written(WrittenKind::Workbook) => &["xlsx"],
            Self::Written(_) => SCRIPT_ENDINGS,
            Self::Marks(ending) => ending,
            Self::Data(endings) => endings,
        };
        let known = [SCRIPT_ENDINGS, PAGE_ENDINGS, OTHER_ENDINGS].concat();
        if has_ending(path, &known) && !has_ending(path, fitting) {
            Err(IoReason::WrongEnding { ending: fitting[0] })
        } else {
            Ok(())
        }
    }

    /// Whether writing it to `path` loses no one's work. A script, a page or a workbook is replaced only by one of
    /// its own kind, and only while it is as piles wrote it. Marks replace only marks, and so never a roster.
    pub fn may_replace(self, path: &Path) -> bool {
        if !path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            return true;
        }
        match self {
            Self::Written(kind) => {
                files::read(path, limits::JUDGE_FILE_BYTES).is_ok_and(|old| is_plain(kind, old))
            }
            Self::Marks(_) => files::read_source(path, limits::JUDGE_FILE_BYTES)
                .is_ok_and(|old| is_marks_text(&old.text)),
            Self::Data(_) if has_ending(path, &[SCRIPT_ENDINGS, PAGE_ENDINGS].concat()) => false,
            Self::Data(_) => !files::read_source(path, limits::ANSWER_BYTES).is_ok_and(is_script),
        }
    }

    /// Why it may not replace a file.
    pub fn refusal(self) -> IoReason {
        match self {
            Self::Written(kind) => IoReason::OtherKind { kind },
            Self::Marks(_) => IoReason::NotMarks,
            Self::Data(_) => IoReason::HoldsScript,
        }
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn is_plain(kind: WrittenKind, old: Vec<u8>) -> bool {
    let is_plain_text = match kind {
        WrittenKind::Workbook => return is_plain_workbook(&old),
        WrittenKind::SavedGame => saved::is_plain_script,
        WrittenKind::Replay => is_replay_page,
        WrittenKind::Handout => is_plain_handout,
        WrittenKind::AnswerForm => is_empty_form,
        WrittenKind::Feedback => is_feedback_page,
    };
    is_plain_text(&Source::new("", old).text)
}

/// Whether a file of another ending, such as `.txt`, has a statement. A lone word or number is none.
fn is_script(source: Source) -> bool {
    let is_code = |statement: &Statement| {
        !matches!(statement.kind, StatementKind::Broken(_) | StatementKind::Expression(_))
    };
    let mut sources = Sources::default();
    InputFormat::of_file(&source).is_none() && {
        let id = sources.add(source);
        let script = parse(&sources, id, limits::REPORTED_MISTAKES, &Interrupt::default());
        script.is_ok_and(|script| script.iter().any(is_code))
    }
}
