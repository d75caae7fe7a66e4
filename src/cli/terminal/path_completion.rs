//! Completes a file's name as piles will read it, which is not as a shell would.

use std::fs;
use std::path::{Path, is_separator};

use super::files;
use crate::engine::quoted;
use crate::source::path_text;

/// A file or a folder that may be meant.
pub struct FileChoice {
    /// Its own name, with a `/` after a folder's.
    pub display: String,
    /// What to put in place of all that was typed.
    pub replacement: String,
}

/// The files that `typed` could be the start of, from the folder `base`. `is_quoted` is whether it
/// stands in a string.
pub fn complete(typed: &str, base: &Path, is_quoted: bool) -> Vec<FileChoice> {
    let typed = if is_quoted {
        typed.replace("\\\\", "\\").replace("\\\"", "\"")
    } else {
        typed.to_owned()
    };
    let typed = without_tilde(typed);
    let (folder, begun) = typed.split_at(typed.rfind(is_separator).map_or(0, |last| last + 1));
    let entries = fs::read_dir(files::resolve_displayed(&base.join(folder)));
    let entries = entries.into_iter().flatten().flatten();
    let mut choices: Vec<FileChoice> = entries
        .filter_map(|entry| {
            let name = Some(path_text(entry.file_name())).filter(|name| name.starts_with(begun))?;
            let display = if entry.path().is_dir() { name + "/" } else { name };
            let path = format!("{folder}{display}");
            Some(FileChoice { replacement: if is_quoted { escaped(&path) } else { path }, display })
        })
        .collect();
    choices.sort_by(|one, other| one.display.cmp(&other.display));
    choices
}

/// A script's paths know no `~`, so the home folder is written out.
fn without_tilde(typed: String) -> String {
    match (typed.strip_prefix('~'), std::env::home_dir()) {
        (Some(rest), Some(home)) if rest.starts_with(is_separator) => {
            format!("{}{rest}", home.display())
        }
        _ => typed,
    }
}

fn escaped(path: &str) -> String {
    let literal = quoted(path);
    literal[1..literal.len() - 1].to_owned()
}
