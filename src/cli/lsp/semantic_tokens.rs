//! Semantic tokens.

use std::ops::Range;

use gen_lsp_types::{Position, SemanticToken, SemanticTokens, SemanticTokensLegend};
use strum::VariantNames;

use super::documents::WholeTextParams;
use super::workspace::Workspace;
use crate::compile::NameKind;
use crate::ide::{Highlight, SemanticKind};

/// The protocol's types that we use. A token gives its type's place in this list.
#[derive(Clone, Copy, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
enum TokenType {
    Comment,
    Number,
    String,
    Keyword,
    Function,
    Variable,
    Parameter,
}

/// The protocol's modifiers that we use. A token has one bit for each.
#[derive(Clone, Copy, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
enum TokenModifier {
    Declaration,
    DefaultLibrary,
}

pub fn legend() -> SemanticTokensLegend {
    let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
    SemanticTokensLegend::new(owned(TokenType::VARIANTS), owned(TokenModifier::VARIANTS))
}

pub fn tokens(workspace: &Workspace, params: WholeTextParams) -> Option<SemanticTokens> {
    let document = workspace.document(&params.text_document.uri)?;
    let mut data = Vec::new();
    let mut last = Position::new(0, 0);
    for (bytes, colouring) in document.analysis.colouring() {
        let (token_type, modifier) = classify(colouring);
        for piece in by_line(bytes, document.analysis.text()) {
            let range = document.lines.range(piece);
            let margin = if range.start.line == last.line { last.character } else { 0 };
            data.push(SemanticToken {
                delta_line: range.start.line - last.line,
                delta_start: range.start.character - margin,
                length: range.end.character - range.start.character,
                token_type: token_type as u32,
                token_modifiers_bitset: modifier.map_or(0, |modifier| 1 << modifier as u32),
            });
            last = range.start;
        }
    }
    Some(SemanticTokens { data, result_id: None })
}

/// No token may cross a line end, as a long string does.
fn by_line(bytes: Range<usize>, text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = bytes.start;
    let pieces = text[bytes].split('\n').map(move |line| {
        let piece = start..start + line.len();
        start = piece.end + 1;
        piece
    });
    pieces.filter(|piece| !piece.is_empty())
}

fn classify(colouring: SemanticKind) -> (TokenType, Option<TokenModifier>) {
    match colouring {
        SemanticKind::Language(Highlight::Comment) => (TokenType::Comment, None),
        SemanticKind::Language(Highlight::Number) => (TokenType::Number, None),
        SemanticKind::Language(Highlight::Text) => (TokenType::String, None),
        SemanticKind::Language(Highlight::Command | Highlight::Keyword) => {
            (TokenType::Keyword, None)
        }
        SemanticKind::Language(Highlight::Function) => {
            (TokenType::Function, Some(TokenModifier::DefaultLibrary))
        }
        SemanticKind::Name(name) => {
            let token_type = match name.kind {
                NameKind::Global | NameKind::Local | NameKind::Given => TokenType::Variable,
                NameKind::Parameter => TokenType::Parameter,
                NameKind::Procedure | NameKind::Puzzle => TokenType::Function,
            };
            (token_type, name.is_declaration().then_some(TokenModifier::Declaration))
        }
    }
}
