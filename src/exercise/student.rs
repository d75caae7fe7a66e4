//! One student's marks: for each exercise, the best attempt in any of their files.

use std::cmp::Reverse;

use super::answer::Intent;
use super::{ExerciseError, Failure, Grade, Marks, TestSuite, brief};
use crate::diagnostic::Report;
use crate::source::FileError;
use crate::text::{Backticked, Excerpt, Message, Series, clip, count, messages, number};

/// The most files that a note names.
const NAMED_FILES: usize = 3;

/// A file or a folder that a student has handed in.
#[derive(Clone, Debug, Default)]
pub struct SubmittedFile {
    /// As a command would name it.
    pub path: String,
    /// Its path within the class's folder.
    pub name: String,
}

/// Who a student is.
#[derive(Clone, Debug)]
pub struct Identity {
    /// As the roster has it, or else their files.
    pub name: String,
    /// As the roster has it.
    pub id: Option<String>,
    /// Their name, with their ID if another student has that name too.
    pub label: String,
}

/// How a student did.
pub struct Student {
    pub identity: Identity,
    /// The best for each test suite.
    pub attempts: Vec<FileGrade>,
    /// Why some of their work may not have counted.
    pub notes: Vec<StudentNote>,
    /// Why the files are taken for theirs, which only their teacher is told.
    pub remarks: Vec<Message>,
}

/// A grade, and the file that earned it. Without any answer, that is whatever they handed in first.
pub struct FileGrade {
    /// Its names are empty if they handed in nothing.
    pub file: SubmittedFile,
    pub grade: Grade,
}

/// What ranks attempts, in order of weight. A bare script is tried on every exercise, so of equal
/// failures the one that was most likely meant for this one is shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_answered: bool,
    points: u64,
    cases_passed: usize,
    has_star: bool,
    /// The moves of an attempt that passes, of which fewer are better.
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
            en("not read: {files}; only `.zip` archives are read, so unpack it first")
            zh("没有批改 {files}：只能直接读 `.zip` 压缩包，请先解压");
        Handout { file: Excerpt } =>
            en("`{file}` is the handout, and nothing has been written in it")
            zh("`{file}` 就是发下去的学生版，里面什么也没写");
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
    /// A student with no answer yet, who may have handed in an `entry`.
    pub fn new(identity: Identity, entry: Option<SubmittedFile>, suites: &[TestSuite]) -> Self {
        let entry = entry.unwrap_or_default();
        let attempts = suites.iter().map(|suite| FileGrade::none(&entry, suite)).collect();
        Self { identity, attempts, notes: Vec::new(), remarks: Vec::new() }
    }

    /// Adds the notes that depend on all their files, of which some may have been graded.
    pub fn conclude(&mut self, has_files: bool) {
        self.notes.extend(self.attempts.iter().filter_map(FileGrade::near_miss));
        if has_files && !self.grades().any(Grade::is_answered) && self.notes.is_empty() {
            self.notes.push(StudentNote::NothingAnswered);
        }
    }

    /// All that their teacher should look into.
    pub fn notes_for_teacher(&self) -> impl Iterator<Item = Message> {
        self.remarks.iter().cloned().chain(self.notes.iter().cloned().map(Message::from))
    }

    /// Lets go of all that only their page needs, since a class's would not fit in memory.
    pub fn drop_details(&mut self) {
        self.attempts.iter_mut().for_each(|attempt| attempt.grade.drop_details());
    }

    /// The points that they have earned.
    pub fn points(&self) -> u64 {
        self.grades().map(|grade| grade.points).fold(0, u64::saturating_add)
    }

    /// The points that they could have.
    pub fn possible(&self) -> u64 {
        self.grades().map(|grade| grade.possible).fold(0, u64::saturating_add)
    }

    /// The exercises passed within par.
    pub fn stars(&self) -> usize {
        self.grades().filter(|grade| grade.has_star()).count()
    }

    /// A grade for each test suite.
    pub fn grades(&self) -> impl Iterator<Item = &Grade> {
        self.attempts.iter().map(|attempt| &attempt.grade)
    }

    /// Keeps any attempt in a file that is better than those so far.
    pub fn consider(&mut self, file: &SubmittedFile, marks: Marks) {
        self.notes.extend(marks.obstacles.iter().map(|report| note(file, report)));
        for (best, grade) in self.attempts.iter_mut().zip(marks.grades) {
            let attempt = FileGrade { file: file.clone(), grade };
            if attempt.is_attempt() && attempt.rank() > best.rank() {
                *best = attempt;
            }
        }
    }
}

impl FileGrade {
    fn none(entry: &SubmittedFile, suite: &TestSuite) -> Self {
        let missing = match suite.asked.first() {
            Some(asked) => ExerciseError::missing(asked),
            None => ExerciseError::MissingAnswer { title: brief::clipped(&suite.title) },
        };
        Self { file: entry.clone(), grade: Grade::unrun(suite, vec![Report::plain(missing)]) }
    }

    /// A part of the answer form that was left empty is no attempt, unless it earns something.
    fn is_attempt(&self) -> bool {
        let grade = &self.grade;
        grade.has_passed()
            || grade.points > 0
            || (grade.is_answered() && grade.intent != Intent::Blank)
    }

    fn rank(&self) -> Rank {
        let Self { file, grade } = self;
        let name = file.name.to_lowercase();
        let has_title = |title: &String| name.contains(&title.to_lowercase());
        Rank {
            is_answered: grade.is_answered(),
            points: grade.points,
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

fn note(file: &SubmittedFile, report: &Report) -> StudentNote {
    let file = clip(&file.name);
    let line = report.snippet.as_ref().map(|snippet| snippet.line);
    let report = Message::new(report.clone());
    match line {
        Some(line) => StudentNote::OnLine { file, line, report },
        None => StudentNote::InFile { file, report },
    }
}
