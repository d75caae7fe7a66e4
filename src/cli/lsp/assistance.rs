//! Hover, completion and formatting.

use std::ops::Range;
use std::path::Path;

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, DocumentRangeFormattingParams, Hover, InsertTextFormat,
    MarkupContent, MarkupKind, TextDocumentPositionParams, TextEdit,
};

use super::documents::WholeTextParams;
use super::workspace::{Study, Workspace};
use crate::cli::terminal::paths::{self, FileChoice};
use crate::ide::{self, Candidate, CandidateKind, Completion};
use crate::text::{Phrase, Voice};
use crate::view::{Article, fenced};
use crate::vocabulary::Topic;

pub fn hover(workspace: &Workspace, place: TextDocumentPositionParams) -> Option<Hover> {
    let (study, offset) = workspace.locate(&place)?;
    let (word, hover) = study.analysis.hover(offset, workspace.voice())?;
    let contents = match hover {
        ide::Hover::Help(topic) => help(topic, workspace.voice()),
        ide::Hover::Declaration(code) => markdown(fenced(&code)),
    };
    Some(Hover::new(contents.into(), Some(study.lines.range(word))))
}

pub fn completion(
    workspace: &Workspace,
    place: TextDocumentPositionParams,
) -> Option<Vec<CompletionItem>> {
    let (study, offset) = workspace.locate(&place)?;
    Some(match study.analysis.complete(offset, &[])? {
        Completion::Words { start, words } => {
            words.into_iter().map(|word| word_item(word, start..offset, study, workspace)).collect()
        }
        Completion::Path { start, .. } => file_items(start..offset, study),
    })
}

fn word_item(
    Candidate { text, kind }: Candidate,
    typed: Range<usize>,
    study: &Study,
    workspace: &Workspace,
) -> CompletionItem {
    let voice = workspace.voice();
    let (kind, usage, topic) = match kind {
        CandidateKind::Keyword(topic) => (CompletionItemKind::Keyword, None, topic),
        CandidateKind::Variable => (CompletionItemKind::Variable, None, None),
        CandidateKind::Procedure(usage) => (CompletionItemKind::Function, usage, None),
        CandidateKind::Builtin(builtin) => {
            let topic = Topic { entry: None, builtin: Some(builtin) };
            (CompletionItemKind::Function, Some(builtin.say(voice)), Some(topic))
        }
    };
    let word = text.trim_end_matches('(').to_owned();
    let has_brackets = study.analysis.text()[typed.end..].starts_with(['(', '（']);
    let adds_brackets =
        kind == CompletionItemKind::Function && workspace.settings.takes_snippets && !has_brackets;
    let brackets = match &usage {
        _ if !adds_brackets => "",
        Some(usage) if usage.ends_with("()") => "()",
        _ => "($1)",
    };
    CompletionItem {
        text_edit: Some(study.edit(typed, &format!("{word}{brackets}")).into()),
        insert_text_format: adds_brackets.then_some(InsertTextFormat::Snippet),
        label: word,
        kind: Some(kind),
        detail: usage,
        documentation: topic.map(|topic| help(topic, voice).into()),
        ..Default::default()
    }
}

fn file_items(typed: Range<usize>, study: &Study) -> Vec<CompletionItem> {
    let script = study.analysis.sources.get(study.analysis.own);
    let folder = script.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("."));
    let item = |FileChoice { display, replacement }| CompletionItem {
        kind: Some(if display.ends_with('/') {
            CompletionItemKind::Folder
        } else {
            CompletionItemKind::File
        }),
        label: display,
        text_edit: Some(study.edit(typed.clone(), &replacement).into()),
        filter_text: Some(replacement),
        ..Default::default()
    };
    paths::complete(&script.text[typed.clone()], folder, true).into_iter().map(item).collect()
}

/// A text with a syntax error gets no edit. Its diagnostics say why.
pub fn formatting(workspace: &Workspace, params: WholeTextParams) -> Option<Vec<TextEdit>> {
    let study = workspace.study(&params.text_document.uri)?;
    let edits = study.analysis.formatting()?;
    Some(edits.iter().map(|edit| study.edit(edit.span.range(), &edit.replacement)).collect())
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

fn help(topic: Topic, voice: Voice) -> MarkupContent {
    let articles: Vec<_> =
        Article::all_on(topic, voice).iter().map(|article| article.markdown(voice)).collect();
    markdown(articles.join("\n\n"))
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent::new(MarkupKind::Markdown, value)
}
