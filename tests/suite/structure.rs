//! The source keeps to the layers of `docs/architecture.md`.

use std::fs;

use crate::support::{project, sources};

/// The modules in the first column of the page's table, from the top.
fn layers() -> Vec<String> {
    let page = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let table = page.split("\n\n").find(|part| part.starts_with("| Module")).unwrap();
    let cells = table.lines().filter_map(|row| row.split('|').nth(1));
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

/// The top-level modules that some code names.
fn modules_used(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let names = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split(|next: char| !next.is_alphanumeric()).next().unwrap(),
        };
        names.split(',').map(str::trim)
    })
}

#[test]
fn a_module_uses_only_those_above_it() {
    let layers = layers();
    let place = |name: &str| {
        layers
            .iter()
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("the page lacks `{name}`"))
    };
    for (path, text) in sources() {
        let module = path.split(['/', '.']).next().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            assert!(modules_used(line).all(|used| place(used) <= place(module)), "{path}: {line}");
        }
    }
}
