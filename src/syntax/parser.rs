//! Reads clause after clause, and nests them into blocks.

use super::clause::Clause;
use super::command::simple_statement;
use super::expression::{call, first_expression, optional_expression};
use super::grammar::{Node, Rule};
use super::token::{TokenKind, tokens};
use super::tree::{
    Block, Broken, Conditional, Definition, Exercise, Expression, ExpressionKind, Field, FieldKind,
    Repetition, Statement, StatementKind,
};
use super::{SyntaxError, exercise, literal, mistake};
use crate::diagnostic::{Locate, Problem};
use crate::engine::Form;
use crate::limits;
use crate::source::{DAMAGED, FileError, Source, SourceId, Sources, Span};
use crate::text::clip;
use crate::vocabulary::keywords::SECTION_WORDS;

/// Parses a source, with each mistake in the tree where it stands.
///
/// Past a limit, or at `most_mistakes`, it gives up and returns the mistakes so far.
pub fn parse(sources: &Sources, id: SourceId, most_mistakes: usize) -> Result<Block, Vec<Problem>> {
    let source = sources.get(id);
    if source.text.len() > limits::SOURCE_BYTES {
        let error = FileError::TooLarge { path: clip(&source.name), limit: limits::SOURCE_BYTES };
        return Err(vec![Problem::new(error)]);
    }
    let mut parser = Parser {
        source,
        id,
        position: 0,
        depth: 0,
        mistakes: Vec::new(),
        most_mistakes,
        quiet_until: 0,
        echoes: 0,
    };
    parser.statements(None).map_err(|GaveUp| parser.mistakes)
}

/// Mistakes that are passed over as echoes before giving up, since each still takes time.
const MOST_ECHOES: usize = 2_000;

struct GaveUp;

type Parsed<Item> = Result<Item, GaveUp>;

struct Parser<'a> {
    source: &'a Source,
    id: SourceId,
    position: usize,
    depth: usize,
    mistakes: Vec<Problem>,
    most_mistakes: usize,
    /// The end of the last mistake's line. More on that line are only its echoes.
    quiet_until: usize,
    echoes: usize,
}

/// What comes next in a block.
enum Next<'a> {
    Clause(Clause<'a>),
    End,
    /// The block ends without its `}`.
    Unclosed(Statement),
}

impl<'a> Parser<'a> {
    /// The statements up to the `}` that closes `head`, or to the end of the source.
    fn statements(&mut self, head: Option<&Clause>) -> Parsed<Block> {
        let mut block = Block::new();
        loop {
            block.extend(std::iter::from_fn(|| self.plain_move()));
            match self.next(head)? {
                Next::Clause(clause) => block.push(self.statement(&clause)?),
                Next::End => return Ok(block),
                Next::Unclosed(mistake) => {
                    block.push(mistake);
                    return Ok(block);
                }
            }
        }
    }

    fn peek(&mut self) -> Parsed<Option<Clause<'a>>> {
        Clause::next(&self.source.text, self.position)
            .map_err(|(error, range)| self.give_up(error.at(Span::new(self.id, range))))
    }

    fn next(&mut self, head: Option<&Clause>) -> Parsed<Next<'a>> {
        let clause = self.peek()?;
        let unclosed = match (clause, head) {
            (None, None) => return Ok(Next::End),
            (None, Some(_)) => SyntaxError::Unclosed { open: "{", close: "}" },
            (Some(clause), Some(head)) if self.starts_afresh(&clause, head) => {
                SyntaxError::OpenAtTopLevel { word: clause.first.text.to_lowercase() }
            }
            (Some(clause), _) => {
                self.position = clause.last.end();
                return Ok(if head.is_some() && clause.first.is("}") {
                    Next::End
                } else {
                    Next::Clause(clause)
                });
            }
        };
        let brace = Span::new(self.id, head.map_or(0..0, |head| head.last.range()));
        // A string or a bracket that was left open inside the block may have swallowed its `}`.
        let inner = self.mistakes.last().filter(|last| {
            matches!(last.cause(), Some(SyntaxError::Unclosed { .. })) && last.span() > Some(brace)
        });
        let broken = Broken {
            problem: inner.cloned().unwrap_or_else(|| unclosed.at(brace)),
            words: Vec::new(),
            body: Block::new(),
        };
        Ok(Next::Unclosed(Statement { kind: StatementKind::Broken(Box::new(broken)), span: brace }))
    }

    /// Whether `clause` belongs at the top level, so that the block of `head` lacks its `}`.
    fn starts_afresh(&self, clause: &Clause, head: &Clause) -> bool {
        let at_margin = self.source.text[..clause.first.start].ends_with('\n');
        let is_definition = clause.first.is("def") && at_margin && !head.first.is("answer");
        clause.opens && (is_definition || clause.first.is_any(SECTION_WORDS))
    }

    fn plain_move(&mut self) -> Option<Statement> {
        let here = Span::new(self.id, self.position..self.position);
        let shortcut =
            Node::parse(Rule::shortcut, &self.source.text[self.position..], here).ok()?;
        let whole = shortcut.children().next()?;
        let mut parts = whole.children();
        let [verb, source, place, target] =
            [parts.next()?, parts.next()?, parts.next()?, parts.next()?];
        let form = Form::BLOCKS
            .into_iter()
            .chain([Form::Ball])
            .find(|form| form.words() == (verb.text(), place.text()))?;
        let operand = |node: &Node| {
            Some(Expression {
                kind: ExpressionKind::Integer(node.text().parse().ok()?),
                span: node.span(),
            })
        };
        let kind = StatementKind::Move(form, Box::new([operand(&source)?, operand(&target)?]));
        self.position = whole.span().range().end;
        Some(Statement { kind, span: verb.span().to(target.span()) })
    }

    fn statement(&mut self, clause: &Clause<'a>) -> Parsed<Statement> {
        let mut kind = match self
            .node(Rule::clause, clause)
            .and_then(|node| self.without_block(&node, clause))
        {
            // What is left of a C++ loop's head would draw errors of its own.
            Ok(StatementKind::Expression(_)) if let Some(first) = self.mistake_on_line(clause) => {
                return self.broken(first, clause);
            }
            Ok(kind) => kind,
            Err(problem) => return self.broken(problem, clause),
        };
        match &mut kind {
            StatementKind::If(conditional) => self.branches(conditional, clause)?,
            StatementKind::Loop(parts) => parts.1 = self.block(clause)?,
            StatementKind::Definition(definition) => definition.body = self.block(clause)?,
            StatementKind::Answer(answer) => answer.1 = self.block(clause)?,
            StatementKind::Exercise(exercise) => {
                exercise.fields = self.nested(clause, Self::fields)?
            }
            _ => {}
        }
        Ok(Statement { kind, span: self.span_from(clause) })
    }

    /// The statement of a clause, with any block that it opens left empty.
    fn without_block(&self, node: &Node, clause: &Clause) -> Result<StatementKind, Problem> {
        let title = || literal::title(&node.required(Rule::text));
        Ok(match node.rule() {
            Rule::if_head => {
                let branches = vec![(first_expression(node)?, Block::new())];
                StatementKind::If(Box::new(Conditional { branches, otherwise: Block::new() }))
            }
            Rule::else_head => {
                return Err(SyntaxError::StrayElse.at(node.required(Rule::word_else).span()));
            }
            Rule::while_head | Rule::repeat_head | Rule::for_head => {
                StatementKind::Loop(Box::new((repetition(node)?, Block::new())))
            }
            Rule::definition => {
                let name = node.required(Rule::name).name();
                let parameters = node.all(Rule::name).skip(1).map(|name| name.name()).collect();
                StatementKind::Definition(Box::new(Definition {
                    name,
                    parameters,
                    body: Block::new(),
                }))
            }
            Rule::exercise_head => {
                StatementKind::Exercise(Box::new(Exercise { title: title()?, fields: Vec::new() }))
            }
            Rule::answer_head => StatementKind::Answer(Box::new((title()?, Block::new()))),
            Rule::lone_call => StatementKind::Call(
                Box::new(call(&node.required(Rule::call), 0)?),
                self.as_command(clause)?,
            ),
            _ => simple_statement(node)?,
        })
    }

    fn as_command(&self, clause: &Clause) -> Result<Option<Box<Statement>>, Problem> {
        let span = Span::new(self.id, clause.range());
        let node = Node::parse(Rule::command_clause, &self.source.text[clause.range()], span);
        node.ok()
            .map(|node| Ok(Box::new(Statement { kind: simple_statement(&node)?, span })))
            .transpose()
    }

    /// Reads the block of an `if`, and each `else` after it.
    fn branches(&mut self, conditional: &mut Conditional, head: &Clause<'a>) -> Parsed<()> {
        conditional.branches[0].1 = self.block(head)?;
        while let Some(clause) = self.take_else()? {
            match self.node(Rule::clause, &clause).and_then(|node| optional_expression(&node, 0)) {
                Ok(Some(condition)) => conditional.branches.push((condition, self.block(&clause)?)),
                Ok(None) => return self.block(&clause).map(|body| conditional.otherwise = body),
                Err(problem) => conditional.otherwise.push(self.broken(problem, &clause)?),
            }
        }
        Ok(())
    }

    fn take_else(&mut self) -> Parsed<Option<Clause<'a>>> {
        let clause = self.peek()?.filter(|clause| clause.first.is("else"));
        self.position = clause.map_or(self.position, |clause| clause.last.end());
        Ok(clause)
    }

    fn fields(&mut self, head: Option<&Clause>) -> Parsed<Vec<Field>> {
        let mut fields = Vec::new();
        loop {
            match self.next(head)? {
                Next::Clause(clause) => fields.push(self.field(&clause)?),
                Next::End => return Ok(fields),
                Next::Unclosed(mistake) => {
                    fields.push(Field { span: mistake.span, kind: FieldKind::Broken(mistake) });
                    return Ok(fields);
                }
            }
        }
    }

    fn field(&mut self, clause: &Clause<'a>) -> Parsed<Field> {
        let span = self.span_from(clause);
        let mut kind = match self
            .node(Rule::field_clause, clause)
            .and_then(|node| exercise::field(&node, span))
        {
            Ok(kind) => kind,
            Err(problem) => FieldKind::Broken(self.broken(problem, clause)?),
        };
        if let FieldKind::Setup { body, .. } | FieldKind::Solution(body) = &mut kind {
            *body = self.block(clause)?;
        }
        Ok(Field { kind, span: self.span_from(clause) })
    }

    fn block(&mut self, head: &Clause) -> Parsed<Block> {
        self.nested(head, Self::statements)
    }

    fn nested<Body>(
        &mut self,
        head: &Clause,
        read: fn(&mut Self, Option<&Clause>) -> Parsed<Body>,
    ) -> Parsed<Body> {
        if self.depth == limits::NESTING {
            return Err(self.give_up(SyntaxError::TooDeep.at(Span::new(self.id, head.range()))));
        }
        self.depth += 1;
        let body = read(self, Some(head));
        self.depth -= 1;
        body
    }

    fn node(&self, rule: Rule, clause: &Clause) -> Result<Node<'a>, Problem> {
        let text = &self.source.text[..clause.last.end()];
        if self.source.damaged
            && let Some(token) = tokens(text, clause.first.start)
                .find(|token| token.is_code() && token.text.contains(DAMAGED))
        {
            return Err(SyntaxError::NotText.at(Span::new(self.id, token.range())));
        }
        Node::parse(rule, &text[clause.first.start..], Span::new(self.id, clause.range()))
            .map_err(|error| mistake::diagnose(text, self.id, clause, rule, &error))
    }

    /// Notes a mistake, and reads past the block and the `else`s that its clause may have.
    fn broken(&mut self, problem: Problem, clause: &Clause<'a>) -> Parsed<Statement> {
        let problem = self.note(problem, clause)?;
        let words = tokens(&self.source.text[..clause.last.end()], clause.first.start)
            .filter(|token| token.kind == TokenKind::Word)
            .map(|token| token.text.into())
            .collect();
        let mut body = Block::new();
        if clause.opens && clause.first.is("exercise") {
            self.nested(clause, Self::fields)?;
        } else if clause.opens {
            body = self.block(clause)?;
            while let Some(branch) = self.take_else()?.filter(|branch| branch.opens) {
                body.extend(self.block(&branch)?);
            }
        }
        let kind = StatementKind::Broken(Box::new(Broken { problem, words, body }));
        Ok(Statement { kind, span: self.span_from(clause) })
    }

    /// The problem to report: the line's first.
    fn note(&mut self, problem: Problem, clause: &Clause) -> Parsed<Problem> {
        if let Some(first) = self.mistake_on_line(clause) {
            self.echoes += 1;
            return if self.echoes > MOST_ECHOES { Err(GaveUp) } else { Ok(first) };
        }
        let is_binary = matches!(problem.cause(), Some(SyntaxError::NotText))
            && self.source.text.contains('\0');
        if is_binary || self.mistakes.len() + 1 >= self.most_mistakes {
            return Err(self.give_up(problem));
        }
        let rest = &self.source.text[self.position..];
        self.quiet_until = self.position + rest.find('\n').unwrap_or(rest.len());
        self.mistakes.push(problem.clone());
        Ok(problem)
    }

    fn mistake_on_line(&self, clause: &Clause) -> Option<Problem> {
        if clause.first.start < self.quiet_until { self.mistakes.last().cloned() } else { None }
    }

    fn give_up(&mut self, last: Problem) -> GaveUp {
        self.mistakes.push(last);
        GaveUp
    }

    fn span_from(&self, clause: &Clause) -> Span {
        Span::new(self.id, clause.first.start..self.position)
    }
}

fn repetition(node: &Node) -> Result<Repetition, Problem> {
    let first = first_expression(node)?;
    Ok(match (node.find(Rule::name), optional_expression(node, 1)?) {
        (None, _) if node.rule() == Rule::while_head => Repetition::While(first),
        (None, _) => Repetition::Times(first),
        (Some(variable), None) => Repetition::Each(variable.name(), first),
        (Some(variable), Some(last)) => Repetition::Range {
            variable: variable.name(),
            first,
            last,
            step: optional_expression(node, 2)?,
        },
    })
}
