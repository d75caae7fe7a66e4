//! Offers a mended clause only once all of it can be read.

use super::expression::expression;
use super::grammar::{Node, Rule};
use super::habits;
use super::misread::Misread;
use super::token::tokens;
use crate::diagnostic::{Advice, Edit};
use crate::source::Span;
use crate::text::{Excerpt, clip, messages};

/// Bounds on the habits mended in one clause and on its length, since each is parsed again.
const MOST_HABITS: usize = 12;
const LONGEST: usize = 400;

messages! {
    enum BlockOffer {
        Braces { head: Excerpt } => en("write `{head} {}`", "… }") zh("改成 `{head} {}`", "… }");
    }
}

/// The advice to write `rewrite`, with its other habits mended too, for the clause at `span`.
/// `had_brace` is whether that opened a block.
pub fn offer(rewrite: String, entry: Rule, span: Span, had_brace: bool) -> Option<Advice> {
    let replacement = readable(rewrite, entry)?;
    Some(if replacement.ends_with(['{', '｛']) && !had_brace {
        // Where the block ends is for its writer to say, so there is no edit.
        Advice::tip(BlockOffer::Braces { head: clip(&replacement) })
    } else {
        Advice::Rewrite(Edit { span, replacement })
    })
}

fn readable(mut clause: String, entry: Rule) -> Option<String> {
    for _ in 0..MOST_HABITS {
        if clause.len() > LONGEST || !tokens(&clause, 0).any(|token| token.is_code()) {
            return None;
        }
        match Node::parse(entry, &clause, Span::default()) {
            Ok(node) => return builds(&node).then(|| clause.clone()),
            Err(error) => clause = habits::find(&Misread::new(&clause, 0, &error))?.rewrite?,
        }
    }
    None
}

/// Whether the expressions of a clause keep the rules that the grammar leaves to the tree.
fn builds(node: &Node) -> bool {
    if node.rule() == Rule::expression {
        expression(node).is_ok()
    } else {
        node.children().all(|child| builds(&child))
    }
}
