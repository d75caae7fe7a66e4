//! The server's lifecycle, and which function takes which message.

use gen_lsp_types::{
    CompletionOptions, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, InitializeResult, LspNotificationMethod, LspRequestMethod,
    MessageType, PublishDiagnosticsParams, RenameOptions, SemanticTokensOptions,
    ServerCapabilities, ServerInfo, ShowMessageParams, TextDocumentContentChangeEvent,
    TextDocumentSyncKind, TextDocumentSyncOptions,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response, ResponseError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use super::workspace::Workspace;
use super::{diagnostics, editing, navigation, semantic_tokens};
use crate::ide::RenameError;
use crate::text::{Language, Phrase};

type Answered = Result<Value, ResponseError>;

pub struct Server {
    lifecycle: Lifecycle,
    outbox: Vec<Message>,
}

enum Lifecycle {
    /// With any language that the command line asks for.
    Starting(Option<Language>),
    Serving(Workspace),
    ShutDown,
}

impl Server {
    pub fn new(language: Option<Language>) -> Self {
        Self { lifecycle: Lifecycle::Starting(language), outbox: Vec::new() }
    }

    pub fn is_shut_down(&self) -> bool {
        matches!(self.lifecycle, Lifecycle::ShutDown)
    }

    /// What is to be sent to the editor.
    pub fn take_outbox(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    pub fn answer(&mut self, Request { id, method, params }: Request) {
        self.publish();
        let response_result = match (&mut self.lifecycle, method.as_str().into()) {
            (Lifecycle::Starting(language), LspRequestMethod::Initialize) => {
                self.lifecycle = Lifecycle::Serving(Workspace::new(super::workspace::settings(
                    &params, *language,
                )));
                Ok(json!(offer()))
            }
            (Lifecycle::Starting(_), _) => Err(failure(ErrorCode::ServerNotInitialized, method)),
            (Lifecycle::Serving(_), LspRequestMethod::Shutdown) => {
                self.lifecycle = Lifecycle::ShutDown;
                Ok(Value::Null)
            }
            (Lifecycle::Serving(workspace), method) => serve(method, params, workspace),
            (Lifecycle::ShutDown, _) => Err(failure(ErrorCode::InvalidRequest, method)),
        };
        self.outbox.push(Response { id, response_result }.into());
    }

    /// A notification has no reply, so one that is unknown or malformed is passed over.
    pub fn handle_notification(&mut self, Notification { method, params }: Notification) {
        use LspNotificationMethod::*;
        let Lifecycle::Serving(workspace) = &mut self.lifecycle else { return };
        match method.as_str().into() {
            TextDocumentDidOpen => {
                let Ok(DidOpenTextDocumentParams { text_document: item }) = from_value(params)
                else {
                    return;
                };
                workspace.update(item.uri, item.version, item.text);
            }
            TextDocumentDidChange => _ = from_value(params).map(|params| change(params, workspace)),
            TextDocumentDidClose => {
                let Ok(DidCloseTextDocumentParams { text_document }) = from_value(params) else {
                    return;
                };
                workspace.close(&text_document.uri);
                let cleared = PublishDiagnosticsParams::new(text_document.uri, None, Vec::new());
                self.outbox.push(notification(TextDocumentPublishDiagnostics, cleared));
            }
            _ => {}
        }
    }

    /// Drops every open text, for when a change may have been missed: an edit of an old text would
    /// lose the user's work.
    pub fn forget_documents(&mut self) {
        if let Lifecycle::Serving(workspace) = &mut self.lifecycle {
            workspace.close_all();
        }
    }

    /// Tells of the mistakes in each file that has changed, or whose imports have.
    pub fn publish(&mut self) {
        use LspNotificationMethod::{TextDocumentPublishDiagnostics, WindowShowMessage};
        let Lifecycle::Serving(workspace) = &mut self.lifecycle else { return };
        for uri in workspace.refresh() {
            let found = diagnostics::publication(workspace, &uri);
            self.outbox
                .extend(found.map(|found| notification(TextDocumentPublishDiagnostics, found)));
        }
        for message in std::mem::take(&mut workspace.warnings) {
            let warning = ShowMessageParams { kind: MessageType::Warning, message };
            self.outbox.push(notification(WindowShowMessage, warning));
        }
    }
}

fn change(mut params: DidChangeTextDocumentParams, workspace: &mut Workspace) {
    use TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument as Whole;
    let uri = params.text_document.text_document_identifier.uri;
    match params.content_changes.pop() {
        Some(Whole(whole)) => workspace.update(uri, params.text_document.version, whole.text),
        // We asked for whole texts, and an old one is worse than none.
        Some(_) => workspace.close(&uri),
        None => {}
    }
}

fn serve(method: LspRequestMethod, params: Value, workspace: &mut Workspace) -> Answered {
    use LspRequestMethod::*;
    match method {
        TextDocumentCodeAction => ask(diagnostics::quick_fixes, params, workspace),
        TextDocumentCompletion => ask(editing::completion, params, workspace),
        TextDocumentDefinition => ask(navigation::definition, params, workspace),
        TextDocumentDocumentHighlight => ask(navigation::highlights, params, workspace),
        TextDocumentDocumentSymbol => ask(editing::symbols, params, workspace),
        TextDocumentFormatting => ask(editing::formatting, params, workspace),
        TextDocumentHover => ask(editing::hover, params, workspace),
        TextDocumentPrepareRename => propose(navigation::prepare_rename, params, workspace),
        TextDocumentRangeFormatting => ask(editing::range_formatting, params, workspace),
        TextDocumentReferences => Ok(json!(navigation::references(workspace, read(params)?))),
        TextDocumentRename => propose(navigation::rename, params, workspace),
        TextDocumentSemanticTokensFull => ask(semantic_tokens::tokens, params, workspace),
        other => Err(failure(ErrorCode::MethodNotFound, other)),
    }
}

/// Puts a question that may have no answer.
fn ask<Params: DeserializeOwned, Answer: Serialize>(
    handler: fn(&Workspace, Params) -> Option<Answer>,
    params: Value,
    workspace: &Workspace,
) -> Answered {
    Ok(json!(handler(workspace, read(params)?)))
}

/// Asks for a change that may be refused, with a reason that the editor shows.
fn propose<Params: DeserializeOwned, Answer: Serialize>(
    handler: fn(&mut Workspace, Params) -> Result<Answer, RenameError>,
    params: Value,
    workspace: &mut Workspace,
) -> Answered {
    match handler(workspace, read(params)?) {
        Ok(answer) => Ok(json!(answer)),
        Err(refusal) => Err(failure(ErrorCode::RequestFailed, refusal.say(workspace.locale()))),
    }
}

fn read<Params: DeserializeOwned>(params: Value) -> Result<Params, ResponseError> {
    from_value(params).map_err(|error| failure(ErrorCode::InvalidParams, error))
}

fn failure(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn notification(method: LspNotificationMethod, params: impl Serialize) -> Message {
    Notification::new(method.into(), params).into()
}

/// What the server can do.
pub fn offer() -> InitializeResult {
    let whole_texts = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::Full),
        ..Default::default()
    };
    let tokens = SemanticTokensOptions {
        legend: semantic_tokens::legend(),
        full: Some(true.into()),
        ..Default::default()
    };
    let capabilities = ServerCapabilities {
        text_document_sync: Some(whole_texts.into()),
        code_action_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            // Words need no trigger, but the names of files do.
            trigger_characters: Some(vec!["\"".to_owned()]),
            ..Default::default()
        }),
        definition_provider: Some(true.into()),
        document_formatting_provider: Some(true.into()),
        document_highlight_provider: Some(true.into()),
        document_range_formatting_provider: Some(true.into()),
        document_symbol_provider: Some(true.into()),
        hover_provider: Some(true.into()),
        references_provider: Some(true.into()),
        rename_provider: Some(
            RenameOptions { prepare_provider: Some(true), ..Default::default() }.into(),
        ),
        semantic_tokens_provider: Some(tokens.into()),
        ..Default::default()
    };
    let version = Some(env!("CARGO_PKG_VERSION").to_owned());
    InitializeResult {
        capabilities,
        server_info: Some(ServerInfo { name: "piles".to_owned(), version }),
    }
}
