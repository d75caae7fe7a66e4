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

#[cfg(unix)]
#[test]
fn an_archive_has_the_notices_and_the_files_that_the_docs_say_to_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = std::process::Command::new(project(".ci/archive"));
    assert!(script.arg(folder.path()).status().unwrap().success());
    let page = std::fs::read_to_string(folder.path().join("docs/editors.md")).unwrap();
    let linked: Vec<_> =
        page.split("](../").skip(1).filter_map(|rest| rest.split(')').next()).collect();
    assert!(linked.contains(&"editors/helix/languages.toml"));
    for file in linked.into_iter().chain(["LICENSE", "NOTICES.txt"]) {
        assert!(folder.path().join(file).exists(), "{file}");
    }
}
