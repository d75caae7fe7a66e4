//! The generated parser, and a handle on what it produces.

use pest::Parser;
use pest::iterators::Pair;

use super::tree::{Name, Parameter};
use crate::source::{SourceId, Span};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/piles.pest"]
pub struct Grammar;

/// A pest pair that knows where its slice lies in the source.
#[derive(Clone)]
pub struct Node<'a> {
    pub pair: Pair<'a, Rule>,
    source: SourceId,
    offset: usize,
}

impl<'a> Node<'a> {
    /// The first node that `rule` finds in `text`, which stands at `span`.
    pub fn parse(
        rule: Rule,
        text: &'a str,
        span: Span,
    ) -> Result<Self, Box<pest::error::Error<Rule>>> {
        let pair = Grammar::parse(rule, text)?.next().expect("every entry rule yields a pair");
        Ok(Self { pair, source: span.source, offset: span.range().start })
    }

    /// The node of another pair from the same slice.
    pub fn sibling(&self, pair: Pair<'a, Rule>) -> Self {
        Self { pair, source: self.source, offset: self.offset }
    }

    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn text(&self) -> &'a str {
        self.pair.as_str()
    }

    pub fn span(&self) -> Span {
        let span = self.pair.as_span();
        Span::new(self.source, self.offset + span.start()..self.offset + span.end())
    }

    pub fn name(&self) -> Name {
        Name { text: self.text().into(), span: self.span() }
    }

    pub fn names(&self) -> Vec<Name> {
        self.all(Rule::name).map(|name| name.name()).collect()
    }

    /// The parameters in the heading of a `def` or an `asks`.
    pub fn parameters(&self) -> Vec<Parameter> {
        let parameter = |node: Self| Parameter {
            name: node.required(Rule::name).name(),
            is_ref: node.has(Rule::word_ref),
        };
        self.all(Rule::parameter).map(parameter).collect()
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        self.pair.clone().into_inner().map(|pair| self.sibling(pair))
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.rule() == rule)
    }

    pub fn find(&self, rule: Rule) -> Option<Self> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.find(rule).is_some()
    }

    /// A child that the grammar does not make optional.
    pub fn required(&self, rule: Rule) -> Self {
        self.find(rule).expect("the grammar requires this part")
    }

    /// The rule of the first child, which is a command's keyword.
    pub fn keyword(&self) -> Rule {
        self.children().next().expect("every command starts with its keyword").rule()
    }
}
