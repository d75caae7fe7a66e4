//! `piles lsp`: puts an editor's questions to `ide`, and the answers into the protocol's terms.

mod diagnostics;
mod documents;
mod editing;
mod importers;
mod messages;
mod navigation;
mod semantic_tokens;
mod server;
mod workspace;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};

use lsp_server::Message;
use server::Server;

use super::terminal::{Console, Exit, Outcome};
use crate::host::Host;
use crate::text::Language;
use messages::ServerNote;

#[derive(clap::Args)]
pub struct LspCommand {
    /// Changes nothing; some editors always pass it
    #[arg(long)]
    stdio: bool,
}

impl LspCommand {
    pub fn run(self, language: Option<Language>, console: &mut Console) -> Outcome {
        if io::stdin().is_terminal() {
            console.note(&ServerNote::ForEditors);
        }
        let inbox = listen();
        let mut server = Server::new(language);
        loop {
            // Of several changes that are waiting, only the last is checked.
            let waiting = inbox.try_recv().ok();
            if waiting.is_none() {
                server.publish();
            }
            console.written(send(server.take_outbox()))?;
            match waiting.or_else(|| inbox.recv().ok()) {
                Some(Ok(Message::Request(request))) => server.answer(request),
                Some(Ok(Message::Notification(notice))) if notice.method == "exit" => {
                    return if server.is_shut_down() { Ok(()) } else { Err(Exit::Wrong) };
                }
                Some(Ok(Message::Notification(notice))) => server.handle_notification(notice),
                Some(Ok(Message::Response(_))) => {}
                Some(Err(_)) => {
                    console.note(&ServerNote::Garbled);
                    server.forget_documents();
                }
                None => return Ok(()),
            }
        }
    }
}

/// The editor's messages until it goes. Unlike `Connection::stdio`, this outlives one that is not
/// Unicode, as a damaged file in an editor can make it.
fn listen() -> Receiver<io::Result<Message>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        let mut messages = std::iter::from_fn(|| match Message::read(&mut input) {
            Err(error) if error.kind() != io::ErrorKind::InvalidData => None,
            outcome => outcome.transpose(),
        });
        messages.try_for_each(|message| sender.send(message))
    });
    receiver
}

fn send(messages: Vec<Message>) -> io::Result<()> {
    messages.iter().try_for_each(|message| message.write(&mut io::stdout().lock()))
}
