//! Reads clause after clause, and nests them into blocks.

mod fields;
mod recovery;

use super::clause::Clause;
use super::command::simple_statement;
use super::expression::{call, first_expression, loop_kind, optional_expression};
use super::grammar::{Node, Rule};
use super::puzzle::PuzzleBlock;
use super::token::tokens;
use super::tree::{
    Block, Conditional, Definition, Exercise, Expression, ExpressionKind, Statement, StatementKind,
};
use super::{SyntaxError, known_mistakes, literal, mistake};
use crate::diagnostic::{Locate, Problem, Stop};
use crate::engine::Form;
use crate::limits;
use crate::source::{DAMAGED, FileError, Source, SourceId, Sources, Span};
use crate::supervision::Interrupt;
use crate::text::clip;

/// Parses a source, with each mistake in the tree where it stands.
///
/// Past a limit, or at `most_mistakes`, it gives up and returns the mistakes so far.
pub fn parse(
    sources: &Sources,
    id: SourceId,
    most_mistakes: usize,
    interrupt: &Interrupt,
) -> Result<Block, Stop> {
    parse_more(sources, id, most_mistakes, interrupt, &mut 0)
}

/// Parses a source as [`parse`] does, and adds its words and signs to `size`: those of the script that
/// it is a part of.
pub fn parse_more(
    sources: &Sources,
    id: SourceId,
    most_mistakes: usize,
    interrupt: &Interrupt,
    size: &mut usize,
) -> Result<Block, Stop> {
    let source = sources.get(id);
    if source.text.len() > limits::SOURCE_BYTES {
        let error = FileError::TooLarge { path: clip(&source.name), limit: limits::SOURCE_BYTES };
        return Err(Problem::new(error).into());
    }
    // Read as a script, each of its lines would be a mistake of its own.
    if let Some(problem) = known_mistakes::level_document(&source.text, id) {
        return Err(problem.into());
    }
    let mut parser = Parser {
        source,
        id,
        is_binary: source.text.contains('\0'),
        position: 0,
        size: *size,
        depth: 0,
        mistakes: Vec::new(),
        most_mistakes,
        quiet_until: 0,
        echoes: 0,
        interrupt,
    };
    let block = parser.statements(None);
    *size = parser.size;
    interrupt.check()?;
    block.map_err(|GaveUp| Stop::Failed(parser.mistakes))
}

struct GaveUp;

type Parsed<Item> = Result<Item, GaveUp>;

struct Parser<'a> {
    source: &'a Source,
    id: SourceId,
    /// Any bytes decode as some text, but only a picture, an archive or the like holds a zero.
    is_binary: bool,
    position: usize,
    /// What counts towards [`limits::SCRIPT_TOKENS`] so far.
    size: usize,
    depth: usize,
    mistakes: Vec<Problem>,
    most_mistakes: usize,
    /// The end of the last mistake's line. More on that line are only its echoes.
    quiet_until: usize,
    echoes: usize,
    interrupt: &'a Interrupt,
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
            self.interrupt.check().map_err(|_| GaveUp)?;
            if let Some(plain) = self.plain_move() {
                self.count(1, plain.span)?;
                limits::grow(&mut block, 1);
                block.push(plain);
                continue;
            }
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

    fn count(&mut self, size: usize, span: Span) -> Parsed<()> {
        self.size += size;
        if self.size > limits::SCRIPT_TOKENS {
            Err(self.give_up(SyntaxError::LongScript.at(span)))
        } else {
            Ok(())
        }
    }

    fn peek(&mut self) -> Parsed<Option<Clause<'a>>> {
        Clause::next(&self.source.text, self.position)
            .map_err(|(error, range)| self.give_up(error.at(Span::new(self.id, range))))
    }

    fn next(&mut self, head: Option<&Clause>) -> Parsed<Next<'a>> {
        let (unclosed, head) = match (self.peek()?, head) {
            (None, None) => return Ok(Next::End),
            (None, Some(head)) => (SyntaxError::Unclosed { open: "{", close: "}" }, head),
            (Some(clause), Some(head)) if self.starts_afresh(&clause, head) => {
                (SyntaxError::OpenAtTopLevel { word: clause.first.text.to_lowercase() }, head)
            }
            (Some(clause), _) => {
                self.position = clause.last.end();
                self.count(clause.size(), Span::new(self.id, clause.first.range()))?;
                let is_end = head.is_some() && clause.first.is("}");
                return Ok(if is_end { Next::End } else { Next::Clause(clause) });
            }
        };
        Ok(Next::Unclosed(self.missing_brace(unclosed, head)))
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
            .chain([Form::Peg])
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
            Ok(StatementKind::Expression(_) | StatementKind::Call(..))
                if self.is_disguised_answer(clause) =>
            {
                return self.broken(SyntaxError::AnswerHead.at(self.span_from(clause)), clause);
            }
            Ok(kind) => kind,
            Err(_) if let Some(shorter) = clause.before_command() => {
                self.position = shorter.last.end();
                return self.statement(&shorter);
            }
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
            StatementKind::Puzzle(puzzle) => {
                puzzle.fields = self.nested(clause, Self::puzzle_fields)?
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
                StatementKind::Loop(Box::new((loop_kind(node, 0)?, Block::new())))
            }
            Rule::definition => StatementKind::Definition(Box::new(Definition {
                name: node.required(Rule::name).name(),
                parameters: node.parameters(),
                body: Block::new(),
            })),
            Rule::exercise_head => {
                StatementKind::Exercise(Box::new(Exercise { title: title()?, fields: Vec::new() }))
            }
            Rule::answer_head => StatementKind::Answer(Box::new((title()?, Block::new()))),
            Rule::puzzle_head => StatementKind::Puzzle(Box::new(PuzzleBlock {
                name: node.required(Rule::name).name(),
                fields: Vec::new(),
            })),
            Rule::lone_call => StatementKind::Call(
                Box::new(call(&node.required(Rule::call), 0)?),
                self.as_command(clause)?.map(Box::new),
            ),
            _ => simple_statement(node)?,
        })
    }

    /// Reads `word(…)` as a command too, if it is one. It means that unless the script has such a `def`.
    fn as_command(&self, clause: &Clause) -> Result<Option<Statement>, Problem> {
        let span = Span::new(self.id, clause.range());
        let node = Node::parse(Rule::command_clause, &self.source.text[clause.range()], span);
        node.ok().map(|node| Ok(Statement { kind: simple_statement(&node)?, span })).transpose()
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
        if let Some(problem) = known_mistakes::pasted_prompt(text, clause.first.start, self.id) {
            return Err(problem);
        }
        let span = Span::new(self.id, clause.range());
        Node::parse(rule, &text[clause.first.start..], span).map_err(|error| {
            if self.is_binary {
                SyntaxError::NotText.at(span)
            } else {
                mistake::diagnose(&self.source.text, self.id, clause, rule, &error)
            }
        })
    }

    fn span_from(&self, clause: &Clause) -> Span {
        Span::new(self.id, clause.first.start..self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_counts_on_from_its_imports_and_a_plain_move_counts_once() {
        let fits = |text: &str, room: usize| {
            let mut sources = Sources::default();
            let id = sources.add(Source::new("", text));
            let size = &mut (limits::SCRIPT_TOKENS - room);
            parse_more(&sources, id, 1, &Interrupt::default(), size).is_ok()
        };
        for (text, size) in [("move 1 to 2\nmove A onto \"b\"\n", 2), ("print 1 + 2 # three", 5)] {
            assert!(fits(text, size) && !fits(text, size - 1), "{text}");
        }
    }
}
