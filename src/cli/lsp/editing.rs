//! Hover, completion, formatting and the outline.

use std::ops::Range;
use std::path::Path;

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, DocumentRangeFormattingParams, DocumentSymbol, Hover,
    InsertTextFormat, MarkupContent, MarkupKind, SymbolKind, TextDocumentPositionParams, TextEdit,
};

use super::documents::WholeTextParams;
use super::workspace::{Document, Workspace};
use crate::cli::terminal::path_completion::{self, FileChoice};
use crate::ide::{self, Candidate, CandidateKind, Completion, Section, SectionKind};
use crate::text::{Locale, Phrase, sanitized};
use crate::view::{Article, fenced};
use crate::vocabulary::Topic;

pub fn hover(workspace: &Workspace, place: TextDocumentPositionParams) -> Option<Hover> {
    let (document, offset) = workspace.locate(&place)?;
    let (word, hover) = document.analysis.hover(offset, workspace.locale())?;
    let contents = match hover {
        ide::Hover::Help(topic) => help(topic, workspace.locale()),
        ide::Hover::Declaration(code) => markdown(fenced(&code)),
    };
    Some(Hover::new(contents.into(), Some(document.lines.range(word))))
}

pub fn completion(
    workspace: &Workspace,
    place: TextDocumentPositionParams,
) -> Option<Vec<CompletionItem>> {
    let (document, offset) = workspace.locate(&place)?;
    Some(match document.analysis.complete(offset, &[])? {
        Completion::Words { start, words } => words
            .into_iter()
            .map(|word| word_item(word, start..offset, document, workspace))
            .collect(),
        Completion::Path { start, .. } => file_items(start..offset, document),
    })
}

fn word_item(
    Candidate { text, kind }: Candidate,
    typed: Range<usize>,
    document: &Document,
    workspace: &Workspace,
) -> CompletionItem {
    let locale = workspace.locale();
    let (kind, usage, topic) = match kind {
        CandidateKind::Keyword(topic) => (CompletionItemKind::Keyword, None, topic),
        CandidateKind::Variable => (CompletionItemKind::Variable, None, None),
        CandidateKind::Procedure(usage) => (CompletionItemKind::Function, usage, None),
        CandidateKind::Builtin(builtin) => {
            let topic = Topic { entry: None, builtin: Some(builtin) };
            (CompletionItemKind::Function, Some(builtin.say(locale)), Some(topic))
        }
    };
    let word = text.trim_end_matches('(').to_owned();
    let has_brackets = document.analysis.text()[typed.end..].starts_with(['(', '（']);
    let adds_brackets =
        kind == CompletionItemKind::Function && workspace.settings.takes_snippets && !has_brackets;
    let brackets = match &usage {
        _ if !adds_brackets => "",
        Some(usage) if usage.ends_with("()") => "()",
        _ => "($1)",
    };
    CompletionItem {
        text_edit: Some(document.edit(typed, &format!("{word}{brackets}")).into()),
        insert_text_format: adds_brackets.then_some(InsertTextFormat::Snippet),
        label: word,
        kind: Some(kind),
        detail: usage,
        documentation: topic.map(|topic| help(topic, locale).into()),
        ..Default::default()
    }
}

fn file_items(typed: Range<usize>, document: &Document) -> Vec<CompletionItem> {
    let script = document.analysis.sources.get(document.analysis.own);
    let folder = script.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("."));
    let item = |FileChoice { display, replacement }| CompletionItem {
        kind: Some(if display.ends_with('/') {
            CompletionItemKind::Folder
        } else {
            CompletionItemKind::File
        }),
        label: display,
        text_edit: Some(document.edit(typed.clone(), &replacement).into()),
        filter_text: Some(replacement),
        ..Default::default()
    };
    path_completion::complete(&script.text[typed.clone()], folder, true)
        .into_iter()
        .map(item)
        .collect()
}

/// A text with a syntax error gets no edit. Its diagnostics say why.
pub fn formatting(workspace: &Workspace, params: WholeTextParams) -> Option<Vec<TextEdit>> {
    let document = workspace.document(&params.text_document.uri)?;
    let edits = document.analysis.formatting()?;
    Some(edits.iter().map(|edit| document.edit(edit.span.range(), &edit.replacement)).collect())
}

pub fn range_formatting(
    workspace: &Workspace,
    params: DocumentRangeFormattingParams,
) -> Option<Vec<TextEdit>> {
    let gen_lsp_types::Range { start, end } = params.range;
    // A selection of whole lines ends at the start of the next.
    let last = if end.character == 0 && end.line > start.line { end.line - 1 } else { end.line };
    let lines = start.line..=last;
    let mut edits = formatting(workspace, WholeTextParams { text_document: params.text_document })?;
    edits.retain(|edit| lines.contains(&edit.range.start.line));
    Some(edits)
}

fn help(topic: Topic, locale: Locale) -> MarkupContent {
    let articles: Vec<_> =
        Article::all_on(topic, locale).iter().map(|article| article.markdown(locale)).collect();
    markdown(articles.join("\n\n"))
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent::new(MarkupKind::Markdown, value)
}

pub fn symbols(workspace: &Workspace, params: WholeTextParams) -> Option<Vec<DocumentSymbol>> {
    let document = workspace.document(&params.text_document.uri)?;
    Some(document.analysis.outline().iter().map(|section| symbol(section, document)).collect())
}

fn symbol(section: &Section, document: &Document) -> DocumentSymbol {
    let (kind, detail) = match &section.kind {
        SectionKind::Procedure => {
            let signature = document.analysis.signature(section.name.span);
            (SymbolKind::Function, signature[section.name.span.range().len()..].to_owned())
        }
        SectionKind::Chapter => (SymbolKind::Namespace, "chapter".to_owned()),
        SectionKind::Exercise => (SymbolKind::Class, "exercise".to_owned()),
        SectionKind::Puzzle => (SymbolKind::Class, "puzzle".to_owned()),
        SectionKind::Action => (SymbolKind::Method, "action".to_owned()),
        SectionKind::Answer => (SymbolKind::Module, "answer".to_owned()),
    };
    // VS Code drops a whole outline for one blank name.
    let name = Some(sanitized(&section.name.text)).filter(|name| !name.trim().is_empty());
    #[expect(deprecated, reason = "the protocol's type still has the field")]
    DocumentSymbol {
        name: name.unwrap_or_else(|| "\"\"".to_owned()),
        detail: Some(detail),
        kind,
        range: document.lines.range(section.span.range()),
        selection_range: document.lines.range(section.name.span.range()),
        children: Some(section.inner.iter().map(|inner| symbol(inner, document)).collect()),
        tags: None,
        deprecated: None,
    }
}
