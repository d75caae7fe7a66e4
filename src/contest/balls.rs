//! Checks an answer to the ball game, token by token, in constant memory.

use std::io::{self, BufRead, Bytes};

use super::verdict::{Rejection, Verdict, is_blank, strict_number};
use crate::engine::{Balls, Board, Form};
use crate::limits::MEGABYTE;
use crate::screen::Screen;
use crate::view;
use crate::wording::{bytes, count, number};

/// No number that fits 32 bits is longer.
const LONGEST_TOKEN: usize = 12;
/// So that an endless stream of blanks ends too.
const MOST_BLANKS: usize = 256 * MEGABYTE;

/// The end of checking: a rejection, or a failure to read.
type Halt = io::Result<Verdict>;

pub fn verify(
    start: &Balls,
    output: impl BufRead,
    most_moves: usize,
    screen: Screen,
) -> io::Result<Verdict> {
    let tokens = Tokens { bytes: output.bytes(), token: Vec::new(), blanks: 0 };
    Checker { tokens, board: Board::Balls(start.clone()), screen }
        .check(most_moves)
        .or_else(|halt| halt)
}

fn malformed(reason: String) -> Halt {
    Ok(Verdict::Malformed(Rejection::new(reason)))
}

fn wrong(reason: String, picture: String) -> Halt {
    Ok(Verdict::Wrong(Rejection { reason, picture }))
}

struct Tokens<Output> {
    bytes: Bytes<Output>,
    token: Vec<u8>,
    blanks: usize,
}

impl<Output: BufRead> Tokens<Output> {
    /// The next token, cut just past the longest that could be a number. Empty at the end.
    fn next(&mut self) -> Result<&[u8], Halt> {
        self.token.clear();
        while self.token.len() <= LONGEST_TOKEN {
            match self.bytes.next().transpose().map_err(Err)? {
                Some(byte) if !is_blank(byte) => self.token.push(byte),
                Some(_) if self.token.is_empty() && self.blanks < MOST_BLANKS => self.blanks += 1,
                Some(_) if self.token.is_empty() => {
                    return Err(malformed(format!(
                        "the output has over {} of blanks",
                        bytes(MOST_BLANKS)
                    )));
                }
                _ => break,
            }
        }
        Ok(&self.token)
    }

    fn number(&mut self, what: impl Fn() -> String) -> Result<i64, Halt> {
        let token = self.next()?;
        strict_number(token).map(i64::from).ok_or_else(|| match Rejection::of_encoding(token) {
            Some(rejection) => Ok(Verdict::Malformed(rejection)),
            None if token.is_empty() => {
                malformed(format!("the output ends where {} should be", what()))
            }
            None if token.len() > LONGEST_TOKEN => {
                malformed(format!("{} is `{}...`, which is too long", what(), token.escape_ascii()))
            }
            None => malformed(format!(
                "{} is `{}`, not a plain 32-bit number",
                what(),
                token.escape_ascii()
            )),
        })
    }
}

struct Checker<Output> {
    tokens: Tokens<Output>,
    board: Board,
    screen: Screen,
}

impl<Output: BufRead> Checker<Output> {
    fn check(mut self, most_moves: usize) -> Result<Verdict, Halt> {
        let stated = self.tokens.number(|| "the number of moves".to_owned())?;
        let moves =
            usize::try_from(stated).ok().filter(|&moves| moves <= most_moves).ok_or_else(|| {
                wrong(
                    format!(
                        "the number of moves is {}, but must be from 0 to {}",
                        number(stated),
                        number(most_moves)
                    ),
                    String::new(),
                )
            })?;
        for index in 1..=moves {
            let what = || format!("a peg of move {index} of {moves}");
            let pegs = [self.tokens.number(what)?, self.tokens.number(what)?];
            self.play(index, pegs)?;
        }
        let extra = self.tokens.next()?;
        if !extra.is_empty() {
            return Err(malformed(format!(
                "the output goes on with `{}` after its {}",
                extra.escape_ascii(),
                count(moves, "move")
            )));
        }
        self.require_sorted(moves).map(|()| Verdict::Accepted(Some(moves)))
    }

    fn play(&mut self, index: usize, [source, target]: [i64; 2]) -> Result<(), Halt> {
        let read = self.board.read_move(Form::Ball, source, target);
        let played = read.and_then(|next| match &mut self.board {
            Board::Balls(balls) => balls.play(next.source as usize, next.target as usize),
            Board::Blocks(_) => Ok(()),
        });
        played.map_err(|error| {
            let pegs: Vec<usize> = [source, target]
                .into_iter()
                .filter_map(|peg| self.board.row_index(peg).ok())
                .collect();
            let range = if pegs.len() < 2 {
                format!("; the pegs are 1 to {}", self.board.rows().len())
            } else {
                String::new()
            };
            wrong(
                format!("move {index} (`{source} {target}`): {error}{range}"),
                view::close_up(&self.board, &pegs, self.screen),
            )
        })
    }

    fn require_sorted(&self, moves: usize) -> Result<(), Halt> {
        let Board::Balls(balls) = &self.board else { return Ok(()) };
        let mixed = balls
            .rows()
            .iter()
            .position(|row| row.iter().any(|&ball| ball != row[0]))
            .map(|peg| (peg, "mixes colours"));
        let part_full = || {
            Some((
                balls.rows().iter().position(|row| (1..balls.capacity()).contains(&row.len()))?,
                "is only part full",
            ))
        };
        let Some((peg, fault)) = mixed.or_else(part_full) else { return Ok(()) };
        let reason = format!(
            "after {} the balls are not sorted: peg {} {fault}",
            count(moves, "move"),
            peg + 1
        );
        Err(wrong(reason, view::close_up(&self.board, &[peg], self.screen)))
    }
}
