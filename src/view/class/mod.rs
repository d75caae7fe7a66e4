//! A class's marks, a student to a row, as a table, a spreadsheet or JSON.

mod summary;

use std::io;

use serde::Serialize;

use super::grades::GradeRecord;
use super::grid::Grid;
use super::spreadsheet::{SheetCell, Spreadsheet};
use super::{CommandLine, Screen};
use crate::exercise::{FileGrade, Similarity, Student, TestSuite};
use crate::text::{
    Bilingual, Excerpt, Language, Locale, Message, Phrase, Series, Sign, clip, count, messages,
    number, sanitized,
};

/// The widest that a title stands above its column.
const TITLE_WIDTH: usize = 16;

/// The marks of one grading.
pub struct ClassMarks<'a> {
    pub suites: &'a [TestSuite],
    pub students: &'a [Student],
    pub similarity: Similarity,
    /// What the teacher should know that is about no one student.
    pub notes: &'a [Message],
    /// Why a roster or an archive is left out.
    pub faults: &'a [Message],
    /// Whether there is a column of IDs.
    pub has_ids: bool,
    /// What the cases were made from.
    pub seed: i64,
}

#[derive(Serialize)]
struct StudentRecord<'a> {
    /// Without a roster, there is no such key.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Option<&'a str>>,
    student: &'a str,
    points: u64,
    possible: u64,
    stars: usize,
    notes: Vec<String>,
    similar: Vec<&'a str>,
    exercises: Vec<GradeRecord<'a>>,
}

impl ClassMarks<'_> {
    /// One array, with an object for each student. `command` grades a file again.
    pub fn json(&self, command: impl Fn(&str) -> CommandLine, locale: Locale) -> String {
        let records = self.students.iter().enumerate().map(|(place, student)| {
            let exercises = student.attempts.iter().map(|FileGrade { file, grade }| {
                let command = (!file.path.is_empty()).then(|| command(&file.path));
                GradeRecord::new(&file.path, self.seed, grade, command.as_ref(), locale)
            });
            StudentRecord {
                id: self.has_ids.then_some(student.identity.id.as_deref()),
                student: &student.identity.name,
                points: student.points(),
                possible: student.possible(),
                stars: student.stars(),
                notes: student.notes_for_teacher().map(|note| note.say(locale)).collect(),
                similar: self.labels(&self.similarity.others[place]).collect(),
                exercises: exercises.collect(),
            }
        });
        serde_json::to_string_pretty(&Vec::from_iter(records)).unwrap_or_default() + "\n"
    }

    /// A row for each student, whose notes are in this `locale`.
    pub fn spreadsheet(&self, locale: Locale) -> Spreadsheet {
        use ClassText::{Id, Notes, Stars, Student, Total};
        let keys = self.has_ids.then_some(Id).into_iter().chain([Student]).map(Message::from);
        let titles = self.suites.iter().map(|suite| Message::new(suite.title.clone()));
        Spreadsheet {
            headings: keys.chain(titles).chain([Total, Stars, Notes].map(Message::from)).collect(),
            rows: (0..self.students.len()).map(|place| self.sheet_row(place, locale)).collect(),
            key_columns: 1 + u16::from(self.has_ids),
        }
    }

    /// The spreadsheet, and a second sheet with the seed and how each exercise went.
    pub fn workbook(&self, language: Language) -> io::Result<Vec<u8>> {
        let locale = Locale::for_file(language);
        let seed = vec![SheetCell::Text(ClassText::Seed.say(locale)), SheetCell::number(self.seed)];
        let lines = self.findings().flatten().map(|line| vec![SheetCell::Text(line.say(locale))]);
        self.spreadsheet(locale)
            .workbook(&Vec::from_iter([seed].into_iter().chain(lines)), language)
    }

    /// A row for each student, then any notes, then the summary.
    pub fn table(&self, screen: Screen) -> String {
        let grid = self.grid(screen).render(screen) + &screen.paragraph(&ClassText::Key);
        let mut parts = vec![grid, self.students_notes(screen), self.summary(screen)];
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// How many students have a note, or an answer that is similar to another.
    pub fn noted(&self) -> usize {
        let is_noted = |(student, others): &(&Student, &Vec<usize>)| {
            student.notes_for_teacher().next().is_some() || !others.is_empty()
        };
        self.students.iter().zip(&self.similarity.others).filter(is_noted).count()
    }

    fn labels(&self, places: &[usize]) -> impl Iterator<Item = &str> {
        places.iter().map(|&place| self.students[place].identity.label.as_str())
    }

    fn sheet_row(&self, place: usize, locale: Locale) -> Vec<SheetCell> {
        let student = &self.students[place];
        let others = &self.similarity.others[place];
        let similar = (!others.is_empty())
            .then(|| ClassText::SimilarTo { students: self.named(others) }.into());
        let notes: Vec<_> =
            student.notes_for_teacher().chain(similar).map(|note| note.say(locale)).collect();
        let id = self.has_ids.then(|| SheetCell::of(student.identity.id.as_ref(), SheetCell::text));
        let keys = id.into_iter().chain([SheetCell::text(&student.identity.name)]);
        let points = student.grades().map(|grade| grade.points).chain([student.points()]);
        let ending = [SheetCell::number(student.stars()), SheetCell::Text(notes.join(" | "))];
        keys.chain(points.map(SheetCell::number)).chain(ending).collect()
    }

    /// Where the titles do not fit, the exercises go by their numbers.
    fn grid(&self, screen: Screen) -> Grid {
        let header = |exercises: &dyn Fn(&TestSuite) -> String| {
            let mut header = Vec::from_iter(self.has_ids.then(|| screen.say(&ClassText::Id)));
            header.push(screen.say(&ClassText::Student));
            header.extend(self.suites.iter().map(exercises));
            header.extend([ClassText::Total, ClassText::Stars].map(|heading| screen.say(&heading)));
            header
        };
        let mut grid = Grid {
            header: header(&|suite| screen.clip(&screen.say(&suite.title), TITLE_WIDTH)),
            rows: self.students.iter().map(|student| self.grid_row(student, screen)).collect(),
            left_aligned_columns: 1 + usize::from(self.has_ids),
        };
        if grid.width() > screen.width {
            grid.header = header(&|suite| format!("{}.", suite.index + 1));
        }
        grid
    }

    fn grid_row(&self, student: &Student, screen: Screen) -> Vec<String> {
        let id = student.identity.id.as_deref().unwrap_or_default();
        let mut row = Vec::from_iter(self.has_ids.then(|| sanitized(id)));
        row.push(sanitized(&student.identity.name));
        row.extend(student.grades().map(|grade| match grade {
            _ if !grade.is_answered() => "-".to_owned(),
            _ if grade.has_star() => {
                format!("{} {}", screen.say(&Sign::Star), number(grade.points))
            }
            _ => number(grade.points),
        }));
        row.extend([number(student.points()), number(student.stars())]);
        row
    }

    fn students_notes(&self, screen: Screen) -> String {
        let lines = self.students.iter().flat_map(|student| {
            let lead = screen.say(&ClassText::About { student: clip(&student.identity.label) });
            student.notes_for_teacher().map(move |note| screen.hang(&lead, &screen.say(&note)))
        });
        lines.collect()
    }
}

/// Whether a text is marks that piles wrote: CSV, JSON or a table, of students or of answers.
pub fn is_marks_text(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    let header: Vec<_> =
        first_line.split([',', ';', ' ']).filter(|word| !word.is_empty()).collect();
    match header[..] {
        ["["] => text.contains("\"cases_passed\": "),
        ["answer", "exercise", "seed" | "result", ..]
        | ["答案", "题目", "结果", ..]
        | ["id" | "student", .., "total", "stars"]
        | ["id" | "student", .., "total", "stars", "notes"]
        | ["学号" | "学生", .., "总分", "星数"] => true,
        _ => false,
    }
}

messages! {
    pub enum ClassText {
        Id => en("id") zh("学号");
        Student => en("student") zh("学生");
        Total => en("total") zh("总分");
        Stars => en("stars") zh("星数");
        Notes => en("notes") zh("备注");
        Seed => en("seed") zh("种子");
        Key =>
            en("{} is within par, and - is no answer.", Sign::Star)
            zh("{} 表示没超过参考步数，- 表示没有作答。", Sign::Star);
        About { student: Excerpt } => en("{student}: ") zh("{student}：");
        Passed { place: usize, title: Bilingual<Excerpt>, passed: usize, all: usize } =>
            en("{place}. {title}: {} of {} passed", number(passed), number(all))
            zh("{place}. {title}：{} 人中有 {} 人通过", number(all), number(passed));
        PassedOrAbsent { place: usize, title: Bilingual<Excerpt>, passed: usize, all: usize, absent: usize } =>
            en("{place}. {title}: {} of {} passed, and {} did not answer", number(passed), number(all), number(absent))
            zh("{place}. {title}：{} 人中有 {} 人通过，{} 人没有作答", number(all), number(passed), number(absent));
        Partial { students: usize } =>
            en("{} earned part of the points", count(students, "student"))
            zh("{} 人得了部分分", number(students));
        Commonest { students: usize, student: Excerpt, report: Message } =>
            en("commonest failure ({}, such as {student}): {report}", count(students, "student"))
            zh("最常见的错误（{} 人，比如 {student}）：{report}", number(students));
        Similar =>
            en("Some answers are the same but for names, comments and layout. That can also come of working together, or of one example.")
            zh("下面这些答案除了变量名、注释和排版，其余都一样。一起讨论过，或者参考了同一个例子，也会这样。");
        Sharers { title: Bilingual<Excerpt>, students: Message } => en("{title}: {students}") zh("{title}：{students}");
        SimilarTo { students: Message } =>
            en("has an answer similar to one from {students}")
            zh("有答案和这些同学的相似：{students}");
        AndOthers { students: Series, others: usize } =>
            en("{students} and {}", count(others, "other"))
            zh("{students}，还有另外 {} 人", number(others));
        Totals { students: usize, possible: u64, seed: i64 } =>
            en("{}, out of {} each; seed {seed}", count(students, "student"), count(possible, "point"))
            zh("共 {} 名学生，满分 {} 分；种子 {seed}", number(students), number(possible));
    }
}
