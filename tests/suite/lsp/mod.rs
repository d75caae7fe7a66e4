//! `piles lsp`, as an editor sees it.

mod assistance;
pub mod client;
mod diagnostics;
mod editor;
mod navigation;
mod protocol;
