//! Marks as CSV or as a workbook, in which a user's text stays text.

use std::io::{self, Cursor, Read};
use std::sync::LazyLock;

use regex_lite::Regex;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::text::{Language, Locale, Message, Phrase, clip_to, messages, sanitized};

/// Without this mark, Excel reads a CSV file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel keeps 15 digits of a number, and 32,767 characters of a text.
const LARGEST_NUMBER: u128 = 999_999_999_999_999;
const CELL_WIDTH: usize = 8_000;
/// The widest that a column is made, in pixels.
const COLUMN_PIXELS: u32 = 500;
/// Who a workbook says made it.
const AUTHOR: &str = "piles";
/// When it says that it was last changed. So the same marks give the same file, and any program
/// that saves it again shows.
const WRITTEN: &str = "2000-01-01T00:00:00Z";

/// What Excel reads as a number, a date, a time or a truth, in English or in Chinese.
static CONVERTED: LazyLock<Regex> = LazyLock::new(|| {
    let part = r"[\s.,:/%$¥()+-]|[年月日时分秒]|[ap]m?\b|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
    crate::text::pattern(&format!(r"(?i)^\s*(true|false)\s*$|^({part})*\d(\d|e[+-]?\d|{part})*$"))
});

/// What one cell holds.
pub enum SheetCell {
    Text(String),
    Number(i128),
    Truth(bool),
    Empty,
}

impl SheetCell {
    /// The cell of a whole number.
    pub fn number(value: impl TryInto<i128>) -> Self {
        value.try_into().map_or(Self::Empty, Self::Number)
    }

    /// What `cell` makes of a value, if there is one.
    pub fn of<Value>(value: Option<Value>, cell: impl FnOnce(Value) -> Self) -> Self {
        value.map_or(Self::Empty, cell)
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }
}

/// Who reads some CSV.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CsvReader {
    /// A file is opened in a spreadsheet.
    Spreadsheet,
    /// Standard output goes to a program, which must get names as they are.
    Program,
}

/// Rows under headings.
pub struct Spreadsheet {
    /// In English, each is the key that programs know its column by.
    pub headings: Vec<Message>,
    pub rows: Vec<Vec<SheetCell>>,
    /// How many columns say whose row it is, and so stay in view.
    pub key_columns: u16,
}

impl Spreadsheet {
    /// A header, and a line for each row.
    pub fn csv(&self, reader: CsvReader) -> String {
        let field = |cell: &SheetCell| match cell {
            SheetCell::Text(text) => guarded(text, reader),
            SheetCell::Number(number) => number.to_string(),
            SheetCell::Truth(truth) => truth.to_string(),
            SheetCell::Empty => String::new(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        // Writing to memory does not fail.
        let _ = writer.write_record(
            self.headings.iter().map(|heading| guarded(&heading.say(Locale::ENGLISH), reader)),
        );
        let _ = self.rows.iter().try_for_each(|row| writer.write_record(row.iter().map(field)));
        let mark = if reader == CsvReader::Spreadsheet { BYTE_ORDER_MARK } else { "" };
        mark.to_owned() + &String::from_utf8_lossy(&writer.into_inner().unwrap_or_default())
    }

    /// A workbook with this as its first sheet, and the rows of a `summary` as its second.
    pub fn workbook(&self, summary: &[Vec<SheetCell>], language: Language) -> io::Result<Vec<u8>> {
        self.save(summary, Locale::for_file(language)).map_err(io::Error::other)
    }

    fn save(&self, summary: &[Vec<SheetCell>], locale: Locale) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let written = ExcelDateTime::parse_from_str(WRITTEN)?;
        book.set_properties(
            &DocProperties::new().set_author(AUTHOR).set_creation_datetime(&written),
        );
        let marks = book.add_worksheet().set_name(SheetName::Marks.say(locale))?;
        let headings = self.headings.iter().map(|heading| fitted(&heading.say(locale)));
        marks.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
        write_rows(marks, 1, &self.rows)?;
        marks.set_freeze_panes(1, self.key_columns)?.set_autofit_max_width(COLUMN_PIXELS).autofit();
        write_rows(book.add_worksheet().set_name(SheetName::Summary.say(locale))?, 0, summary)?;
        book.save_to_buffer()
    }
}

messages! {
    enum SheetName {
        Marks => en("Marks") zh("成绩");
        Summary => en("Summary") zh("小结");
    }
}

fn write_rows(sheet: &mut Worksheet, first: u32, rows: &[Vec<SheetCell>]) -> Result<(), XlsxError> {
    // With this format, an ID stays text when its cell is edited.
    let as_text = Format::new().set_num_format("@");
    for (row, cells) in (first..).zip(rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell {
                SheetCell::Number(number) if number.unsigned_abs() <= LARGEST_NUMBER => {
                    sheet.write_number(row, column, *number as f64)
                }
                SheetCell::Number(number) => {
                    sheet.write_string_with_format(row, column, number.to_string(), &as_text)
                }
                SheetCell::Text(text) if CONVERTED.is_match(text) => {
                    sheet.write_string_with_format(row, column, fitted(text), &as_text)
                }
                SheetCell::Text(text) => sheet.write_string(row, column, fitted(text)),
                SheetCell::Truth(truth) => sheet.write_boolean(row, column, *truth),
                SheetCell::Empty => continue,
            }?;
        }
    }
    Ok(())
}

fn fitted(text: &str) -> String {
    clip_to(text, CELL_WIDTH).say(Locale::ENGLISH)
}

/// Text that no spreadsheet takes for a formula, nor for a number if it opens the file itself.
fn guarded(text: &str, reader: CsvReader) -> String {
    let text = sanitized(text);
    let plain: String = text.nfkc().collect();
    let is_formula = plain.trim_start().starts_with(['=', '+', '-', '@']);
    let is_converted = reader == CsvReader::Spreadsheet && CONVERTED.is_match(&plain);
    if is_formula || is_converted { format!("'{text}") } else { text }
}

/// Whether piles made this workbook, even if it has been edited since.
pub fn is_marks_workbook(bytes: &[u8]) -> bool {
    own_properties(bytes).is_some()
}

/// Whether a workbook is just as piles wrote it, so that replacing it loses no work.
pub fn is_plain_workbook(bytes: &[u8]) -> bool {
    own_properties(bytes)
        .is_some_and(|text| text.contains(&format!(">{WRITTEN}</dcterms:modified>")))
}

/// The properties of a workbook that piles made.
fn own_properties(workbook: &[u8]) -> Option<String> {
    let mut archive =
        ZipArchive::new(Cursor::new(workbook.starts_with(b"PK").then_some(workbook)?)).ok()?;
    let text = io::read_to_string(archive.by_name("docProps/core.xml").ok()?.take(1 << 16)).ok()?;
    text.contains(&format!(">{AUTHOR}</dc:creator>")).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_guards_what_excel_would_convert() {
        for name in [
            "007",
            "3E5",
            "1-2",
            "1/2",
            "12:30",
            "5%",
            "Mar-1",
            "1月2日",
            "００７",
            "TRUE",
            "(5)",
            "1 pm",
        ] {
            assert_eq!(guarded(name, CsvReader::Spreadsheet), format!("'{name}"));
            assert_eq!(guarded(name, CsvReader::Program), name);
        }
        for name in ["ann", "May", "u001", "e5", "01-李华", "王伟 (1001)", ""] {
            assert_eq!(guarded(name, CsvReader::Spreadsheet), name);
        }
    }
}
