//! CSV in which a user's text stays text.

use serde::Serialize;

use crate::text::harmless;

/// A header, and a line for each row.
pub fn csv(header: impl Serialize, rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    // Writing to memory does not fail.
    let _ = writer.serialize(header);
    let _ = rows.into_iter().try_for_each(|row| writer.serialize(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Text that no spreadsheet takes for a formula.
pub fn inert(text: &str) -> String {
    let text = harmless(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}
