//! A class's list of students, and which of them a file's name fits.

mod cells;
mod columns;
mod matching;

use std::path::Path;

use matching::RosterIndex;
pub(super) use matching::{Basis, Fit};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::exercise::Identity;
use crate::limits;
use crate::source::{FileError, Source, shown};
use crate::text::{Excerpt, Message, bytes, clip, messages, number};

/// The most notes that are kept on a roster's lines.
const MOST_NOTES: usize = 10;

/// The students of a class.
pub struct Roster {
    pub(super) students: Vec<Identity>,
    /// What is odd in it.
    pub(super) notes: Vec<Message>,
    /// Its file, which may lie among the answers.
    pub(super) file: Source,
    index: RosterIndex,
}

/// A student as a roster has them. One of the two may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RosterEntry {
    id: String,
    name: String,
}

impl Roster {
    /// Reads a workbook, CSV or a student on each line.
    pub fn read(path: &Path, bytes: Vec<u8>) -> Result<Self, FileError> {
        let file = Source::file(path.to_owned(), bytes.clone());
        let mut notes = Vec::new();
        let enrolled = enrolled(&bytes, &file, &mut notes)
            .map_err(|fault| FileError::Roster { path: shown(path), reason: fault.into() })?;
        notes.extend(repeated_ids(&enrolled));
        let notes = notes.into_iter().take(MOST_NOTES).map(Message::from).collect();
        Ok(Self {
            students: identities(&enrolled),
            notes,
            file,
            index: RosterIndex::new(&enrolled),
        })
    }
}

fn enrolled(
    bytes: &[u8],
    file: &Source,
    notes: &mut Vec<RosterNote>,
) -> Result<Vec<RosterEntry>, RosterFault> {
    let mut enrolled = columns::students(&cells::tables(bytes, file)?, notes)?;
    // A student may be listed twice, but two without an ID may share a name.
    let mut seen = FxHashSet::default();
    enrolled.retain(|student| student.id.is_empty() || seen.insert(student.clone()));
    match enrolled.len() {
        0 => Err(RosterFault::Empty),
        count if count > limits::ROSTER_STUDENTS => Err(RosterFault::TooMany),
        _ => Ok(enrolled),
    }
}

fn repeated_ids(enrolled: &[RosterEntry]) -> impl Iterator<Item = RosterNote> {
    let mut seen = FxHashSet::default();
    let repeated =
        enrolled.iter().filter(move |student| !student.id.is_empty() && !seen.insert(&student.id));
    repeated.map(|student| RosterNote::RepeatedId { id: clip(&student.id) })
}

fn identities(enrolled: &[RosterEntry]) -> Vec<Identity> {
    let mut bearers: FxHashMap<&str, usize> = FxHashMap::default();
    enrolled.iter().for_each(|student| *bearers.entry(&student.name).or_default() += 1);
    let identity = |RosterEntry { id, name }: &RosterEntry| {
        let label = match (id.as_str(), name.as_str()) {
            (_, "") => id.clone(),
            ("", _) => name.clone(),
            _ if bearers[name.as_str()] > 1 => format!("{name} ({id})"),
            _ => name.clone(),
        };
        let name = if name.is_empty() { id } else { name }.clone();
        Identity { name, id: Some(id.clone()).filter(|id| !id.is_empty()), label }
    };
    enrolled.iter().map(identity).collect()
}

messages! {
    /// Why a roster cannot be used at all.
    pub enum RosterFault {
        OldWorkbook =>
            en("it is an old workbook, or has a password; save it as `.xlsx` or `.csv`, with no password")
            zh("它是旧格式的表格，或者设了密码；请另存为不带密码的 `.xlsx` 或 `.csv`");
        DamagedWorkbook =>
            en("it is damaged, or is no `.xlsx` workbook; open it, and save it again as `.xlsx` or `.csv`")
            zh("它损坏了，或者不是 `.xlsx` 表格；请打开它，另存为 `.xlsx` 或 `.csv`");
        NotText =>
            en("it is neither text nor an `.xlsx` workbook")
            zh("它既不是文本文件，也不是 `.xlsx` 表格");
        TooLarge =>
            en("unpacked, it is past the limit of {}", bytes(limits::ROSTER_BYTES))
            zh("解压以后太大了，最多只能有 {}", bytes(limits::ROSTER_BYTES));
        TooMany =>
            en("it is past the limit of {} students", number(limits::ROSTER_STUDENTS))
            zh("学生太多了，最多只能有 {} 人", number(limits::ROSTER_STUDENTS));
        Empty => en("it lists no student") zh("里面一个学生也没有");
        NoHeadings { line: usize, text: Excerpt } =>
            en("line {line}, `{text}`, has more than an ID and a name; give each student a line, or head the columns `ID` and `name`")
            zh("第 {line} 行 `{text}` 里不止一个学号和姓名；请每行只写一个学生，或者加上表头“学号”和“姓名”");
        OpenQuote { line: usize } =>
            en("a `\"` on line {line} is never closed")
            zh("第 {line} 行的 `\"` 没有配对");
    }
}

messages! {
    /// What is odd in a roster that can be used.
    pub enum RosterNote {
        Skipped { line: usize, text: Excerpt } =>
            en("line {line} of the roster, `{text}`, is taken for no student")
            zh("名单第 {line} 行 `{text}` 没有算作学生");
        RepeatedId { id: Excerpt } =>
            en("the roster gives the ID `{id}` to several students")
            zh("名单里有几个学生的学号都是 `{id}`");
        CutId { line: usize, id: Excerpt } =>
            en("a spreadsheet has cut the ID on line {line} of the roster to `{id}`, so it is left out; type the IDs again in a column that is formatted as text")
            zh("名单第 {line} 行的学号被表格软件截成了 `{id}`，所以没有用它；请把这一列设成“文本”格式，再重新输入学号");
    }
}
