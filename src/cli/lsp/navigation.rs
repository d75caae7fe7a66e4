//! Definitions, references and renaming.

use std::collections::HashMap;
use std::rc::Rc;

use gen_lsp_types::{
    DocumentHighlight, Location, Range, ReferenceParams, RenameParams, TextDocumentPositionParams,
    TextEdit, Uri, WorkspaceEdit,
};

use super::documents::OverlayHost;
use super::importers;
use super::workspace::{Lines, Workspace};
use crate::ide::{Analysis, Occurrence, RenameError, Symbol};

pub fn definition(workspace: &Workspace, place: TextDocumentPositionParams) -> Option<Location> {
    let (document, offset) = workspace.locate(&place)?;
    workspace.location(&document.analysis, document.analysis.definition(offset)?)
}

/// Where else the name under the cursor stands in its own file.
pub fn highlights(
    workspace: &Workspace,
    place: TextDocumentPositionParams,
) -> Option<Vec<DocumentHighlight>> {
    let (document, offset) = workspace.locate(&place)?;
    let analysis = &document.analysis;
    let spans = analysis.namesakes(analysis.name_at(offset)?).into_iter().map(|name| name.span);
    let own = spans.filter(|span| span.source == analysis.own);
    Some(own.map(|span| DocumentHighlight::new(document.lines.range(span.range()), None)).collect())
}

pub fn references(workspace: &mut Workspace, params: ReferenceParams) -> Option<Vec<Location>> {
    let (document, offset) = workspace.locate(&params.text_document_position_params)?;
    let symbol =
        symbol(document.analysis.name_at(offset)?, Rc::clone(&document.analysis), workspace);
    let is_wanted =
        |name: &Occurrence| params.context.include_declaration || !name.is_declaration();
    let files = ranges(&symbol, is_wanted, workspace);
    let locations = |(uri, ranges): (Uri, Vec<Range>)| {
        ranges.into_iter().map(move |range| Location::new(uri.clone(), range))
    };
    Some(files.into_iter().flat_map(locations).collect())
}

pub fn prepare_rename(
    workspace: &mut Workspace,
    place: TextDocumentPositionParams,
) -> Result<Range, RenameError> {
    let (document, offset) = workspace.locate(&place).ok_or(RenameError::NoName)?;
    Ok(document.lines.range(document.analysis.changeable_name(offset)?.span.range()))
}

pub fn rename(
    workspace: &mut Workspace,
    params: RenameParams,
) -> Result<WorkspaceEdit, RenameError> {
    let (document, offset) =
        workspace.locate(&params.text_document_position_params).ok_or(RenameError::NoName)?;
    let symbol = symbol(
        document.analysis.changeable_name(offset)?,
        Rc::clone(&document.analysis),
        workspace,
    );
    let name = params.new_name.trim();
    symbol.try_name(name, &mut OverlayHost::new(&workspace.open))?;
    let edits = |ranges: Vec<Range>| {
        ranges.into_iter().map(|range| TextEdit::new(range, name.to_owned())).collect()
    };
    let files = ranges(&symbol, |_| true, workspace).into_iter();
    let changes: HashMap<_, _> = files.map(|(uri, ranges)| (uri, edits(ranges))).collect();
    Ok(WorkspaceEdit { changes: Some(changes), ..Default::default() })
}

fn symbol(name: Occurrence, analysis: Rc<Analysis>, workspace: &mut Workspace) -> Symbol {
    if !analysis.is_shared(name) {
        return Symbol::of(name, analysis, std::iter::empty());
    }
    let spelling = analysis.sources.text(name.span).to_owned();
    let candidates = importers::candidates(&analysis, workspace);
    let others =
        candidates.into_iter().filter_map(|script| importers::read(script, &spelling, workspace));
    Symbol::of(name, analysis, others)
}

/// The places of a symbol, file by file.
fn ranges(
    symbol: &Symbol,
    is_wanted: impl Fn(&Occurrence) -> bool,
    workspace: &Workspace,
) -> Vec<(Uri, Vec<Range>)> {
    let mut files = Vec::new();
    for (identity, uses) in &symbol.files {
        let lines = Lines::of(&uses.source);
        let wanted = uses.occurrences().filter(|name| is_wanted(name));
        let ranges = wanted.map(|name| lines.range(name.span.range())).collect();
        files.extend(workspace.uri(identity, &uses.source).map(|uri| (uri, ranges)));
    }
    files
}
