//! The outline of a text.

use gen_lsp_types::{DocumentSymbol, SymbolKind};

use super::documents::WholeTextParams;
use super::workspace::{Study, Workspace};
use crate::ide::{Section, SectionKind};
use crate::text::harmless;

pub fn symbols(workspace: &Workspace, params: WholeTextParams) -> Option<Vec<DocumentSymbol>> {
    let study = workspace.study(&params.text_document.uri)?;
    Some(study.analysis.outline().iter().map(|section| symbol(section, study)).collect())
}

fn symbol(section: &Section, study: &Study) -> DocumentSymbol {
    let (kind, detail) = match &section.kind {
        SectionKind::Procedure => {
            let signature = study.analysis.signature(section.name.span);
            (SymbolKind::Function, signature[section.name.span.range().len()..].to_owned())
        }
        SectionKind::Exercise => (SymbolKind::Class, "exercise".to_owned()),
        SectionKind::Answer => (SymbolKind::Module, "answer".to_owned()),
    };
    // VS Code drops a whole outline for one blank name.
    let name = Some(harmless(&section.name.text)).filter(|name| !name.trim().is_empty());
    #[expect(deprecated, reason = "the protocol's type still has the field")]
    DocumentSymbol {
        name: name.unwrap_or_else(|| "\"\"".to_owned()),
        detail: Some(detail),
        kind,
        range: study.lines.range(section.span.range()),
        selection_range: study.lines.range(section.name.span.range()),
        children: Some(section.inner.iter().map(|inner| symbol(inner, study)).collect()),
        tags: None,
        deprecated: None,
    }
}
