//! Finds the students in a roster's tables: under its headings, or else one on each line.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{RosterEntry, RosterFault, RosterNote};
use crate::classroom::naming::folded;
use crate::text::{clip, is_hanzi, pattern};

/// Headings, without their spaces and signs. Where several are there, the first listed is used.
const ID_HEADINGS: &[&str] = &[
    "学号",
    "學號",
    "学生学号",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "sisuserid",
    "sid",
    "id",
    "学籍号",
    "考号",
    "准考证号",
    "座号",
    "座號",
    "编号",
    "username",
];
const NAME_HEADINGS: &[&str] =
    &["姓名", "学生姓名", "學生姓名", "name", "studentname", "fullname", "名字", "student", "学生"];
const GIVEN_NAME_HEADINGS: &[&str] = &["firstname", "givenname"];
const SURNAME_HEADINGS: &[&str] = &["lastname", "surname", "familyname"];
/// More than any name or ID has.
const FIELD_CHARACTERS: usize = 100;

/// A line under or between the students.
static FOOTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(合计|总计|小计|共计|共\s*\d|备注|说明|注[:：]|制表|班主任|人数|#|(total|notes?|points possible)\b)",
    )
});
/// A line above them.
static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)名单|名單|名册|年级|.班$|\b(class|roster|list|students)\b|^sep=.$")
});
/// An ID has a digit, and may run straight on into a Chinese name. A full stop may follow it.
static ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([A-Za-z_]*\d[0-9A-Za-z_-]*)\b[.)]?"));
/// `1.10101E+17`.
static CUT_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^\d([.,]\d+)?E\+\d+$"));

/// The students of every table with headings, or else of the first table.
pub fn students(
    tables: &[Vec<RosterRow>],
    notes: &mut Vec<RosterNote>,
) -> Result<Vec<RosterEntry>, RosterFault> {
    let sections: Vec<_> = tables.iter().flat_map(|rows| sections(rows)).collect();
    if sections.is_empty() {
        let rows = tables.iter().find(|rows| !rows.is_empty());
        return by_line(rows.map_or(&[], Vec::as_slice), notes);
    }
    let mut students = Vec::new();
    for (headings, rows) in sections {
        for columns in Columns::under(&headings.cells) {
            students.extend(rows.iter().filter_map(|row| columns.student(row, notes)));
        }
    }
    Ok(students)
}

/// Each row of headings in a table, with the rows under it. A title may have a cell such as `Name:`,
/// so one heading is enough only if no row has more.
fn sections(rows: &[RosterRow]) -> impl Iterator<Item = (&RosterRow, &[RosterRow])> {
    let most = rows.iter().map(|row| recognised_headings(&row.cells)).max().unwrap_or(0);
    let is_headings = move |row: &RosterRow| recognised_headings(&row.cells) >= most.clamp(1, 2);
    let sections = rows.chunk_by(move |_, next| !is_headings(next));
    sections.filter_map(<[_]>::split_first).filter(move |(first, _)| is_headings(first))
}

/// How many cells are headings of IDs or names. With no other beside it, `Sid` is a student.
pub fn recognised_headings(cells: &[String]) -> usize {
    let all = [ID_HEADINGS, NAME_HEADINGS, GIVEN_NAME_HEADINGS, SURNAME_HEADINGS];
    let mut headings: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
    headings.retain(|cell| all.iter().any(|known| known.contains(&cell.as_str())));
    if headings == ["sid"] { 0 } else { headings.len() }
}

/// The words of a line as cells under `headings`. Any that are too many belong to the name.
pub fn aligned(mut words: Vec<String>, headings: &[String]) -> Vec<String> {
    let surplus = words.len().saturating_sub(headings.len());
    if let Some(&name) = places(headings, NAME_HEADINGS).first().filter(|_| surplus > 0) {
        let whole = words.drain(name..=name + surplus).collect::<Vec<_>>().join(" ");
        words.insert(name, whole);
    }
    words
}

/// `姓名（必填）` is `姓名`, and `学号/工号` is `学号`.
fn heading(cell: &str) -> String {
    let start = cell.split(['(', '（', '/', '／']).next().unwrap_or_default();
    folded(&start[..start.floor_char_boundary(FIELD_CHARACTERS)])
}

/// The columns that have the first of the `known` headings that is there at all.
fn places(headings: &[String], known: &[&str]) -> Vec<usize> {
    let headings: Vec<_> = headings.iter().map(|cell| heading(cell)).collect();
    let best = known.iter().find(|known| headings.iter().any(|own| own == *known));
    (0..headings.len()).filter(|&place| Some(&headings[place].as_str()) == best).collect()
}

/// Where one list of students stands. A roster that is made for printing has several side by side.
struct Columns {
    id: Option<usize>,
    /// The parts of the name, in order.
    name: Vec<usize>,
}

impl Columns {
    fn under(headings: &[String]) -> Vec<Self> {
        let ids = places(headings, ID_HEADINGS);
        let mut names: Vec<_> =
            places(headings, NAME_HEADINGS).into_iter().map(|place| vec![place]).collect();
        if names.is_empty() {
            names.push(
                [GIVEN_NAME_HEADINGS, SURNAME_HEADINGS]
                    .map(|known| places(headings, known))
                    .concat(),
            );
        }
        names
            .into_iter()
            .enumerate()
            .map(|(list, name)| Self { id: ids.get(list).copied(), name })
            .collect()
    }

    fn student(&self, row: &RosterRow, notes: &mut Vec<RosterNote>) -> Option<RosterEntry> {
        let cell = |place: usize| row.cells.get(place).map_or_else(String::new, |cell| tidy(cell));
        let mut id = self.id.map(cell).unwrap_or_default().nfkc().collect::<String>();
        let name = full_name(self.name.iter().copied().map(cell).collect());
        // Headings come again on each page.
        if (id.is_empty() && name.is_empty())
            || recognised_headings(&[id.clone(), name.clone()]) > 0
        {
            return None;
        }
        let first = row
            .cells
            .iter()
            .map(|cell| tidy(cell))
            .find(|cell| !cell.is_empty())
            .unwrap_or_default();
        let is_title = match (id.as_str(), name.as_str()) {
            (id, "") => id.contains(is_hanzi) || TITLE.is_match(id),
            ("", name) => TITLE.is_match(name),
            _ => false,
        };
        if is_title || FOOTER.is_match(&first) {
            notes.push(RosterNote::Skipped { line: row.line, text: clip(&first) });
            return None;
        }
        if CUT_NUMBER.is_match(&id) && !name.is_empty() {
            notes.push(RosterNote::CutId { line: row.line, id: clip(&std::mem::take(&mut id)) });
        }
        Some(RosterEntry { id: id.strip_suffix(".0").unwrap_or(&id).to_owned(), name })
    }
}

/// A Chinese surname comes first.
fn full_name(mut parts: Vec<String>) -> String {
    if parts.iter().all(|part| part.contains(is_hanzi)) {
        parts.reverse();
    }
    tidy(&parts.join(" "))
}

/// A cell's text, without what keeps a spreadsheet from taking it for a number, and without the
/// spaces that pad a short Chinese name.
fn tidy(cell: &str) -> String {
    let cell: String = cell
        .trim()
        .nfc()
        .filter(|each| !is_stray_control(*each) && !matches!(each, '\u{feff}' | '\u{200b}'))
        .take(FIELD_CHARACTERS)
        .collect();
    let bare =
        cell.strip_prefix("=\"").or(cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    let words: Vec<_> = bare.unwrap_or(&cell).trim_start_matches('\'').split_whitespace().collect();
    words.join(if words.iter().all(|word| word.chars().all(is_hanzi)) { "" } else { " " })
}

/// The students of a list with no headings.
fn by_line(
    rows: &[RosterRow],
    notes: &mut Vec<RosterNote>,
) -> Result<Vec<RosterEntry>, RosterFault> {
    let mut students = Vec::new();
    for RosterRow { line, cells } in rows {
        let text: String = cells.join("\t").trim().chars().take(4 * FIELD_CHARACTERS).collect();
        if FOOTER.is_match(&text) || (students.is_empty() && TITLE.is_match(&text)) {
            notes.push(RosterNote::Skipped { line: *line, text: clip(&text) });
        } else {
            students.push(
                on_line(&text).ok_or(RosterFault::NoHeadings { line: *line, text: clip(&text) })?,
            );
        }
    }
    Ok(students)
}

/// An ID, a name or both, in either order. A line with more cannot be told apart.
fn on_line(line: &str) -> Option<RosterEntry> {
    let line = line.nfkc().collect::<String>().replace(['"', '='], "");
    let ids: Vec<_> = ID.captures_iter(&line).map(|found| found[1].to_owned()).collect();
    let rest = ID.replace_all(&line, "\t").replace(['(', ')'], "\t");
    let is_edge = |each: char| !each.is_alphanumeric() && each != '.';
    let name = rest.trim_matches(is_edge);
    let student = RosterEntry { id: ids.concat(), name: tidy(name) };
    let is_blank = student.id.is_empty() && student.name.is_empty();
    (ids.len() <= 1 && is_one_name(name) && !is_blank).then_some(student)
}

/// `Doe, Ann` and `李 华` are one name each, and `李华 王芳` is two.
fn is_one_name(text: &str) -> bool {
    if !text.contains(is_hanzi) {
        return !text.replacen(", ", " ", 1).contains(SEPARATORS);
    }
    let words: Vec<_> = text.split_whitespace().collect();
    let has_several = words.len() > 1
        && words.iter().all(|word| word.chars().all(is_hanzi))
        && words.iter().any(|word| word.chars().count() > 1);
    !has_several && !text.contains(SEPARATORS)
}

/// What may part a line's cells, beside spaces.
pub const SEPARATORS: &[char] = &[',', '\t', ';', '|', '，', '；', '、'];

/// A line that is not empty.
pub struct RosterRow {
    /// The line of the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

/// What some programs leave in a text, such as the Ctrl+Z with which `copy` ends a file.
pub fn is_stray_control(character: char) -> bool {
    character.is_control() && !character.is_whitespace()
}
