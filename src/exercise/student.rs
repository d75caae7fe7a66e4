//! One student's marks: for each exercise, the best attempt in any of their files.

use std::cmp::Reverse;

use super::answer::Intent;
use super::{ExerciseError, Failure, Grade, Lesson, Marks, title};
use crate::diagnostic::Report;
use crate::source::FileError;
use crate::text::{Backticked, Excerpt, Message, Series, clip, count, messages, number};

/// The most files that a note names.
const NAMED_FILES: usize = 3;

/// A file or a folder that a student has handed in.
#[derive(Clone, Debug)]
pub struct HandedIn {
    /// As a command would name it.
    pub path: String,
    /// Its path within the class's folder.
    pub name: String,
}

/// How a student did.
pub struct Student {
    /// As the file or the folder has it.
    pub name: String,
    /// The best for each lesson.
    pub attempts: Vec<FileGrade>,
    /// What their teacher should look into.
    pub notes: Vec<StudentNote>,
}

/// A grade, and the file that earned it. Without any answer, that is all that they handed in.
pub struct FileGrade {
    pub file: HandedIn,
    pub grade: Grade,
}

/// What ranks attempts, in order of weight. A bare script is tried on every exercise, so of equal
/// failures the one that was most likely meant for this one is shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_answered: bool,
    cases_passed: usize,
    has_star: bool,
    /// Those of a pass.
    moves: Option<Reverse<usize>>,
    is_meant: bool,
    has_run: bool,
}

messages! {
    /// Why some of a student's work may not have counted.
    pub enum StudentNote {
        Empty => en("no file was handed in") zh("没有交文件");
        Foreign { files: FileNames } =>
            en("not read: {files}; an answer's name ends in `.piles` or `.txt`")
            zh("没有批改 {files}：答案的扩展名要是 `.piles` 或 `.txt`");
        Archives { files: FileNames } =>
            en("not read: {files}; unpack it first")
            zh("没有批改 {files}：请先解压");
        Links { files: FileNames } =>
            en("not read: {files}; only plain files are read, and no link is followed")
            zh("没有批改 {files}：只读普通的文件，不进入符号链接");
        Surplus { files: FileNames, limit: usize } =>
            en("not read: {files}; the limit is {} for a student", count(limit, "file"))
            zh("没有批改 {files}：每个学生最多批改 {} 个文件", number(limit));
        Unreadable { error: FileError } => en("{error}") zh("{error}");
        InFile { file: Excerpt, report: Message } => en("`{file}`: {report}") zh("`{file}`：{report}");
        OnLine { file: Excerpt, line: usize, report: Message } =>
            en("`{file}`, line {line}: {report}")
            zh("`{file}` 第 {line} 行：{report}");
        NothingAnswered => en("no file answers any of the exercises") zh("交来的文件里没有找到任何一道题的答案");
    }
}

messages! {
    /// A few files by name.
    pub enum FileNames {
        All { names: Series } => en("{names}") zh("{names}");
        Some { names: Series, others: usize } =>
            en("{names} and {}", count(others, "other file"))
            zh("{names} 和另外 {} 个文件", number(others));
    }
}

impl FileNames {
    /// The names of `files`, unless there are none.
    pub fn of(files: &[String]) -> Option<Self> {
        let (named, others) = files.split_at(files.len().min(NAMED_FILES));
        let names = named.iter().map(|name| Backticked(clip(name)));
        match others.len() {
            _ if named.is_empty() => None,
            0 => Some(Self::All { names: Series::all(names) }),
            others => Some(Self::Some { names: Series::list(names), others }),
        }
    }
}

impl Student {
    /// The marks of the student who handed in `entry`, from those of each of their files.
    pub fn new<Stopped>(
        name: &str,
        entry: &HandedIn,
        lessons: &[Lesson],
        files: impl IntoIterator<Item = Result<(HandedIn, Marks), Stopped>>,
    ) -> Result<Self, Stopped> {
        let attempts = lessons.iter().map(|lesson| FileGrade::none(entry, lesson)).collect();
        let mut student = Self { name: name.to_owned(), attempts, notes: Vec::new() };
        let mut has_files = false;
        for graded in files {
            let (file, marks) = graded?;
            student.consider(&file, marks);
            has_files = true;
        }
        student.notes.extend(student.attempts.iter().filter_map(FileGrade::near_miss));
        let has_answers = student.attempts.iter().any(|attempt| attempt.grade.is_answered());
        if has_files && !has_answers && student.notes.is_empty() {
            student.notes.push(StudentNote::NothingAnswered);
        }
        Ok(student)
    }

    /// The points that they have earned.
    pub fn points(&self) -> u64 {
        self.grades().map(Grade::points).fold(0, u64::saturating_add)
    }

    /// The points that they could have.
    pub fn possible(&self) -> u64 {
        self.grades().map(|grade| grade.worth).fold(0, u64::saturating_add)
    }

    /// The exercises passed within par.
    pub fn stars(&self) -> usize {
        self.grades().filter(|grade| grade.has_star()).count()
    }

    /// A grade for each lesson.
    pub fn grades(&self) -> impl Iterator<Item = &Grade> {
        self.attempts.iter().map(|attempt| &attempt.grade)
    }

    fn consider(&mut self, file: &HandedIn, marks: Marks) {
        self.notes.extend(marks.obstacles.iter().map(|report| note(file, report)));
        for (best, grade) in self.attempts.iter_mut().zip(marks.grades) {
            let attempt = FileGrade { file: file.clone(), grade };
            if attempt.is_attempt() && attempt.merit() > best.merit() {
                *best = attempt;
            }
        }
    }
}

impl FileGrade {
    fn none(entry: &HandedIn, lesson: &Lesson) -> Self {
        let missing = match lesson.asked.first() {
            Some(asked) => ExerciseError::missing(asked),
            None => ExerciseError::MissingAnswer { title: title::clipped(&lesson.title) },
        };
        Self { file: entry.clone(), grade: Grade::unrun(lesson, vec![Report::plain(missing)]) }
    }

    /// A part of the answer form that was left empty is no attempt.
    fn is_attempt(&self) -> bool {
        self.grade.has_passed() || (self.grade.is_answered() && self.grade.intent != Intent::Blank)
    }

    fn merit(&self) -> Merit {
        let Self { file, grade } = self;
        let name = file.name.to_lowercase();
        let has_title = |title: &String| name.contains(&title.to_lowercase());
        Merit {
            is_answered: grade.is_answered(),
            cases_passed: grade.cases_passed,
            has_star: grade.has_star(),
            moves: grade.has_passed().then_some(Reverse(grade.moves)),
            is_meant: grade.intent == Intent::Named
                || has_title(&grade.title.en)
                || has_title(&grade.title.zh),
            has_run: grade.failure.as_ref().is_none_or(|failure| failure.game.is_some()),
        }
    }

    /// A note, if all that failed may be the name of a procedure.
    fn near_miss(&self) -> Option<StudentNote> {
        let Failure { report, .. } = self.grade.failure.as_ref()?;
        let is_misspelt = matches!(report.cause(), Some(ExerciseError::MisspeltProcedure { .. }));
        is_misspelt.then(|| note(&self.file, report))
    }
}

fn note(file: &HandedIn, report: &Report) -> StudentNote {
    let file = clip(&file.name);
    let line = report.window.as_ref().map(|window| window.line);
    let report = Message::new(report.clone());
    match line {
        Some(line) => StudentNote::OnLine { file, line, report },
        None => StudentNote::InFile { file, report },
    }
}
