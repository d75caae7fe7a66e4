//! Finds the scripts that may import a file, and so use its names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::documents::OverlayHost;
use super::messages::ServerNote;
use super::workspace::Workspace;
use crate::cli::terminal::files;
use crate::ide::Analysis;
use crate::limits;
use crate::source::{Source, shown};
use crate::text::{Excerpt, Phrase, clip};

/// The other scripts with an `import` that are open, or that lie near the files of an analysis.
pub fn candidates(analysis: &Analysis, workspace: &mut Workspace) -> Vec<Arc<Source>> {
    let read = |path: PathBuf| {
        let bytes = files::read(&path, limits::SOURCE_BYTES).ok()?;
        Some((files::identity(&path), Arc::new(Source::file(path, bytes))))
    };
    let mut scripts: BTreeMap<_, _> =
        nearby(analysis, workspace).into_iter().filter_map(read).collect();
    scripts.extend(
        workspace.open.values().map(|text| (text.identity.clone(), Arc::clone(&text.source))),
    );
    scripts.remove(analysis.identity(analysis.own));
    let may_import = |script: &Arc<Source>| script.text.to_ascii_lowercase().contains("import");
    scripts.into_values().filter(may_import).collect()
}

/// The analysis of a candidate, unless it is past the limits. Then the user is told if it spells `name`.
pub fn read(script: Arc<Source>, name: &str, workspace: &mut Workspace) -> Option<Analysis> {
    let fits = script.text.len() <= limits::EDITED_BYTES;
    let analyse = || {
        Analysis::of(
            Arc::clone(&script),
            Default::default(),
            &mut OverlayHost::new(&workspace.open),
        )
    };
    let analysis = fits.then(analyse).filter(Analysis::is_whole);
    if analysis.is_none() && script.text.contains(name) {
        let note = ServerNote::FileLeftOut { file: Excerpt::whole(&script.name), name: clip(name) };
        workspace.warnings.push(note.say(workspace.locale()));
    }
    analysis
}

/// The scripts beside its files, and anywhere in the editor's folders that hold them.
fn nearby(analysis: &Analysis, workspace: &mut Workspace) -> BTreeSet<PathBuf> {
    let paths = analysis.sources.iter().filter_map(|(_, source)| source.path.as_deref());
    let folders: BTreeSet<&Path> = paths.filter_map(Path::parent).collect();
    let holds_any = |root: &&PathBuf| folders.iter().any(|folder| folder.starts_with(root));
    let roots: BTreeSet<&PathBuf> = workspace.settings.roots.iter().filter(holds_any).collect();
    let beside = folders.iter().map(|folder| (*folder, 1));
    let mut found = BTreeSet::new();
    for (folder, depth) in beside.chain(roots.iter().map(|root| (root.as_path(), usize::MAX))) {
        match scripts_in(folder, depth) {
            Some(scripts) => found.extend(scripts),
            None => {
                let note = ServerNote::TooManyFiles { folder: shown(folder) };
                workspace.warnings.push(note.say(workspace.settings.locale));
            }
        }
    }
    found
}

/// The scripts down to `depth` in a folder, unless it holds too much to look through.
fn scripts_in(folder: &Path, depth: usize) -> Option<Vec<PathBuf>> {
    let is_hidden = |entry: &DirEntry| entry.depth() > 0 && files::is_hidden(entry.file_name());
    let mut entries =
        WalkDir::new(folder).max_depth(depth).into_iter().filter_entry(|entry| !is_hidden(entry));
    let paths = entries.by_ref().take(limits::SEARCHED_FILES).flatten().map(DirEntry::into_path);
    let scripts = paths.filter(|path| files::is_script(path) && path.is_file()).collect();
    entries.next().is_none().then_some(scripts)
}
