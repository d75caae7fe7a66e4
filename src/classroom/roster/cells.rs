//! Turns a roster's file into tables of cells.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};
use zip::ZipArchive;

use super::RosterFault;
use super::columns::{RosterRow, SEPARATORS, aligned, is_stray_control, recognised_headings};
use crate::limits;
use crate::source::Source;

const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// How an `.xls` file starts, and an `.xlsx` one that has a password.
const COMPOUND_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

/// No roster has its students further to the right, or its headings further down.
const MOST_COLUMNS: usize = 100;

const HEADING_LINES: usize = 100;

/// Room for titles, headings and empty rows beside the most students.
const MOST_ROWS: usize = 2 * limits::ROSTER_STUDENTS;

/// A table for each visible sheet of a workbook, or the one table of a text.
pub fn tables(bytes: &[u8], file: &Source) -> Result<Vec<Vec<RosterRow>>, RosterFault> {
    let tables = if bytes.starts_with(ZIP_MARK) {
        require_small(bytes)?;
        workbook(bytes).map_err(|_| RosterFault::DamagedWorkbook)?
    } else if bytes.starts_with(COMPOUND_MARK) {
        return Err(RosterFault::OldWorkbook);
    } else if file.name.to_lowercase().ends_with(".xlsx") {
        return Err(RosterFault::DamagedWorkbook);
    } else if file.damaged || is_binary(&file.text) {
        return Err(RosterFault::NotText);
    } else {
        vec![text_table(&file.text)?]
    };
    if tables.iter().map(Vec::len).sum::<usize>() > MOST_ROWS {
        Err(RosterFault::TooMany)
    } else {
        Ok(tables)
    }
}

/// Whether a text has more than a stray control character in each twenty bytes.
fn is_binary(text: &str) -> bool {
    text.matches(is_stray_control).count() > 1 + text.len() / 20
}

/// Unpacks a workbook to nowhere, since the sizes that it states may be false.
fn require_small(bytes: &[u8]) -> Result<(), RosterFault> {
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).map_err(|_| RosterFault::DamagedWorkbook)?;
    let mut room = limits::ROSTER_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| RosterFault::DamagedWorkbook)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink());
        room = room
            .checked_sub(size.map_err(|_| RosterFault::DamagedWorkbook)?)
            .ok_or(RosterFault::TooLarge)?;
    }
    Ok(())
}

fn workbook(bytes: &[u8]) -> Result<Vec<Vec<RosterRow>>, XlsxError> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let mut room = MOST_ROWS + 1;
    let mut tables = Vec::new();
    for sheet in sheets.iter().take(MOST_COLUMNS) {
        let rows = sheet_table(&mut book, &sheet.name, room)?;
        room -= rows.len();
        tables.push(rows);
    }
    Ok(tables)
}

/// Its first rows, up to `most`. They are read cell by cell, since one cell far away would make the
/// whole range huge.
fn sheet_table(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    most: usize,
) -> Result<Vec<RosterRow>, XlsxError> {
    let mut reader = book.worksheet_cells_reader(name)?;
    let mut rows: Vec<RosterRow> = Vec::new();
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let text = cell_text(cell.get_value(), reader.styles().get(style));
        if column >= MOST_COLUMNS || text.trim().is_empty() {
            continue;
        }
        if rows.last().is_none_or(|last| last.line != line) {
            if rows.len() == most {
                break;
            }
            rows.push(RosterRow { line, cells: Vec::new() });
        }
        if let Some(RosterRow { cells, .. }) = rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }
    Ok(rows)
}

/// A cell as Excel shows it. Under the format `000`, 7 is 007. Of a number, Excel keeps only 15 digits.
fn cell_text(value: &DataRef, style: Option<&Style>) -> String {
    let format = style
        .and_then(|style| style.number_format.as_ref())
        .map_or("", |format| &format.format_code);
    let width = if format.bytes().all(|digit| digit == b'0') { format.len().min(30) } else { 0 };
    match value {
        DataRef::Float(number) if *number >= 1e15 => format!("{number:.5E}").replace('E', "E+"),
        DataRef::Float(number) => format!("{number:0width$}"),
        DataRef::Int(number) => format!("{number:0width$}"),
        // One long text may be shared by every cell.
        _ => value.get_string().unwrap_or_default().chars().take(200).collect(),
    }
}

/// The cells under the separator that shows the most headings. Without any, each line is one cell.
fn text_table(text: &str) -> Result<Vec<RosterRow>, RosterFault> {
    let headings = |rows: &[RosterRow]| {
        let rows = rows.iter().filter(|row| row.cells.len() > 1);
        rows.map(|row| recognised_headings(&row.cells)).max().unwrap_or(0)
    };
    let ranked = SEPARATORS
        .iter()
        .rev()
        .map(|&separator| (headings(&separated(text, separator, HEADING_LINES)), separator));
    let Some((_, separator)) =
        ranked.filter(|(headings, _)| *headings > 0).max_by_key(|(headings, _)| *headings)
    else {
        return Ok(spaced(text));
    };
    let rows = separated(text, separator, MOST_ROWS + 1);
    let has_open_quote = text.matches('"').count() % 2 == 1;
    // Such a cell has swallowed the students after it.
    let swallows = |cell: &String| {
        has_open_quote && cell.lines().filter(|line| line.contains(separator)).count() > 1
    };
    match rows.iter().find(|row| row.cells.iter().any(swallows)) {
        Some(row) => Err(RosterFault::OpenQuote { line: row.line }),
        None => Ok(rows),
    }
}

/// The first rows of a text, up to `most`.
fn separated(text: &str, separator: char, most: usize) -> Vec<RosterRow> {
    // The reader takes one byte, and the unit separator is in no text.
    let text = text.replace(separator, "\x1f");
    let mut reader = csv::ReaderBuilder::new();
    let records = reader
        .delimiter(0x1f)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records();
    let rows = records.flatten().map(|record| RosterRow {
        line: record.position().map_or(0, |position| position.line() as usize),
        cells: record
            .iter()
            .take(MOST_COLUMNS)
            .map(|cell| cell.replace('\x1f', &separator.to_string()))
            .collect(),
    });
    rows.filter(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)))
        .take(most)
        .collect()
}

/// The lines of a text, as columns if spaces part its headings. A name may have spaces of its own.
fn spaced(text: &str) -> Vec<RosterRow> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let words = |line: &str| {
        line.split_whitespace().take(MOST_COLUMNS).map(str::to_owned).collect::<Vec<_>>()
    };
    let headings = lines
        .clone()
        .take(HEADING_LINES)
        .map(|(_, line)| words(line))
        .find(|words| recognised_headings(words) > 1);
    let cells = |line: &str| match &headings {
        Some(headings) => aligned(words(line), headings),
        None => vec![line.to_owned()],
    };
    lines.take(MOST_ROWS + 1).map(|(line, text)| RosterRow { line, cells: cells(text) }).collect()
}
