//! Errors and warnings, and their fixes.

use std::path::Path;

use gen_lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, Diagnostic, DiagnosticRelatedInformation,
    DiagnosticSeverity, PublishDiagnosticsParams, Uri, WorkspaceEdit,
};

use super::messages::ServerNote;
use super::workspace::{Document, Workspace};
use crate::diagnostic::{Edit, Report};
use crate::source::shown;
use crate::syntax::SyntaxError;
use crate::text::{Excerpt, Phrase, clip, messages};

messages! {
    enum FixTitle {
        Write { code: Excerpt } => en("Write `{code}`") zh("改成 `{code}`");
        Delete => en("Delete it") zh("把它删掉");
        MakePlain => en("Make every full-width sign plain") zh("把全角符号都改成半角");
    }
}

/// All that is wrong with an open text.
pub fn publication(workspace: &Workspace, uri: &Uri) -> Option<PublishDiagnosticsParams> {
    let version = workspace.open.get(uri)?.version;
    let diagnostics = match workspace.document(uri) {
        Some(document) => document
            .analysis
            .reports
            .iter()
            .map(|report| diagnostic(report, document, workspace))
            .collect(),
        None => vec![Diagnostic {
            severity: Some(DiagnosticSeverity::Information),
            message: ServerNote::TooLarge.say(workspace.locale()).into(),
            ..Default::default()
        }],
    };
    Some(PublishDiagnosticsParams::new(uri.clone(), Some(version), diagnostics))
}

/// A mistake in another file is shown at the `import` that leads there.
fn diagnostic(report: &Report, document: &Document, workspace: &Workspace) -> Diagnostic {
    let analysis = &document.analysis;
    let locale = workspace.locale();
    let cause = report.say(locale);
    let elsewhere = report.snippet.as_ref().filter(|snippet| snippet.span.source != analysis.own);
    let headline = elsewhere.map_or(cause.clone(), |snippet| {
        let file = Path::new(&snippet.name).file_name().unwrap_or_default();
        ServerNote::InOtherFile {
            file: shown(file.as_ref()),
            line: snippet.line,
            message: cause.clone(),
        }
        .say(locale)
    });
    let lines: Vec<String> = std::iter::once(headline).chain(report.help(locale)).collect();
    let origin = elsewhere.and_then(|snippet| workspace.location(analysis, snippet.span));
    let marked = report.span().and_then(|span| analysis.in_own_file(span)).unwrap_or_default();
    Diagnostic {
        range: document.lines.range(marked.range()),
        severity: Some(if report.is_error() {
            DiagnosticSeverity::Error
        } else {
            DiagnosticSeverity::Warning
        }),
        code: Some(report.code().to_string().into()),
        message: lines.join("\n").into(),
        related_information: origin
            .map(|origin| vec![DiagnosticRelatedInformation::new(origin, cause)]),
        ..Default::default()
    }
}

/// The fixes for the mistakes on some lines, wherever in them the cursor is.
pub fn quick_fixes(workspace: &Workspace, params: CodeActionParams) -> Option<Vec<CodeAction>> {
    if params.context.only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QuickFix)) {
        return None;
    }
    let uri = params.text_document.uri;
    let document = workspace.document(&uri)?;
    let action = |report: &Report| {
        let fix = report.fix.as_ref().filter(|fix| fix.span.source == document.analysis.own)?;
        let diagnostic = diagnostic(report, document, workspace);
        let is_near = diagnostic.range.start.line <= params.range.end.line
            && params.range.start.line <= diagnostic.range.end.line;
        let changes = [(uri.clone(), vec![document.edit(fix.span.range(), &fix.replacement)])];
        is_near.then(|| CodeAction {
            title: title(report, fix).say(workspace.locale()),
            kind: Some(CodeActionKind::QuickFix),
            is_preferred: Some(report.is_error()),
            diagnostics: Some(vec![diagnostic]),
            edit: Some(WorkspaceEdit { changes: Some(changes.into()), ..Default::default() }),
            ..Default::default()
        })
    };
    Some(document.analysis.reports.iter().filter_map(action).collect())
}

fn title(report: &Report, fix: &Edit) -> FixTitle {
    let words: Vec<&str> = fix.replacement.lines().map(str::trim).collect();
    match report.cause() {
        Some(SyntaxError::FullWidth { .. }) => FixTitle::MakePlain,
        _ if words.is_empty() => FixTitle::Delete,
        _ => FixTitle::Write { code: clip(&words.join(" ")) },
    }
}
