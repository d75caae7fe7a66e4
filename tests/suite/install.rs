//! What installing needs of the repository.

use walkdir::{DirEntry, WalkDir};

use crate::support::project;

/// `cargo install --git` refuses to choose between packages, and looks in all but hidden folders.
#[test]
fn cargo_finds_one_package() {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_ignored_by_git = name == "target" || name == "node_modules";
        entry.depth() == 0 || !(name.starts_with('.') || is_ignored_by_git)
    };
    let manifests: Vec<_> = WalkDir::new(project(""))
        .into_iter()
        .filter_entry(is_searched)
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.ends_with("Cargo.toml"))
        .collect();
    assert_eq!(manifests, [project("Cargo.toml")]);
}
