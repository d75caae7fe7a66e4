//! Checks an answer to the ball game, token by token, in constant memory.

use std::io::{self, BufRead, Bytes};

use super::verdict::{Flaw, Numeral, Rejection, Verdict, is_blank, strict_number};
use super::without_mark;
use crate::diagnostic::Picture;
use crate::engine::{Balls, Board};
#[cfg(feature = "web")]
use crate::engine::{Form, Game};
use crate::limits::MEGABYTE;
use crate::text::Message;

/// No number that fits 32 bits is longer.
const LONGEST_TOKEN: usize = 12;
/// So that an endless stream of blanks ends too.
const MOST_BLANKS: usize = 256 * MEGABYTE;

/// Why an output is not accepted.
#[derive(derive_more::From)]
enum Refusal {
    Rejected(Rejection),
    Unreadable(io::Error),
}

pub fn verify(start: &Balls, output: impl BufRead, most_moves: usize) -> io::Result<Verdict> {
    let mut tokens = Tokens::new(output);
    match check(start.clone(), &mut tokens, most_moves) {
        Ok(moves) => Ok(Verdict::Accepted(Some(moves))),
        Err(Refusal::Rejected(rejection)) => Ok(Verdict::Rejected(rejection)),
        Err(Refusal::Unreadable(error)) => Err(error),
    }
}

/// The game that an output plays, up to its first move that is not legal or not well formed.
#[cfg(feature = "web")]
pub fn follow(start: &Balls, output: &[u8]) -> Game {
    let mut game = Game::new(Board::Balls(start.clone()));
    let mut tokens = Tokens::new(output);
    let mut number = || tokens.number(Numeral::MoveCount).ok();
    for _ in 0..number().unwrap_or(0) {
        let Some((source, target)) = number().zip(number()) else { break };
        let next = game.board().read_move(Form::Peg, source, target);
        if next.and_then(|next| game.play(next)).is_err() {
            break;
        }
    }
    game
}

/// The length that an output states, if that is past `most` and so many of its moves are legal.
pub fn overlong(start: &Balls, output: impl BufRead, most: usize) -> Option<usize> {
    let mut tokens = Tokens::new(without_mark(output).ok()?);
    let stated = usize::try_from(tokens.number(Numeral::MoveCount).ok()?).ok()?;
    let is_overlong = stated > most && play_all(&mut start.clone(), &mut tokens, most).is_ok();
    is_overlong.then_some(stated)
}

struct Tokens<Output> {
    bytes: Bytes<Output>,
    token: Vec<u8>,
    blanks: usize,
}

impl<Output: BufRead> Tokens<Output> {
    fn new(output: Output) -> Self {
        Self { bytes: output.bytes(), token: Vec::new(), blanks: 0 }
    }

    /// The next token, cut just past the longest that could be a number. Empty at the end.
    fn next(&mut self) -> Result<&[u8], Refusal> {
        self.token.clear();
        while self.token.len() <= LONGEST_TOKEN {
            match self.bytes.next().transpose().map_err(Refusal::Unreadable)? {
                Some(byte) if !is_blank(byte) => self.token.push(byte),
                Some(_) if self.token.is_empty() && self.blanks < MOST_BLANKS => self.blanks += 1,
                Some(_) if self.token.is_empty() => {
                    return Err(Rejection::malformed(Flaw::Blanks { limit: MOST_BLANKS }).into());
                }
                _ => break,
            }
        }
        Ok(&self.token)
    }

    fn number(&mut self, field: Numeral) -> Result<i64, Refusal> {
        let token = self.next()?;
        let number =
            strict_number(token).ok_or_else(|| Rejection::malformed(not_a_number(token, field)))?;
        Ok(number.into())
    }
}

fn not_a_number(bytes: &[u8], field: Numeral) -> Flaw {
    let token = bytes.escape_ascii().to_string();
    Flaw::of_encoding(bytes).unwrap_or(match bytes.len() {
        0 => Flaw::EndsEarly { field },
        1..=LONGEST_TOKEN => Flaw::NotNumber { field, token },
        _ => Flaw::TooLong { field, token },
    })
}

/// The moves of an answer that sorts `balls`.
fn check(
    mut balls: Balls,
    tokens: &mut Tokens<impl BufRead>,
    most: usize,
) -> Result<usize, Refusal> {
    let stated = tokens.number(Numeral::MoveCount)?;
    let moves = usize::try_from(stated).ok().filter(|&moves| moves <= most);
    let moves = moves.ok_or(Rejection::wrong(Flaw::MoveCount { stated, most }))?;
    play_all(&mut balls, tokens, moves)?;
    let extra = tokens.next()?;
    if !extra.is_empty() {
        let token = extra.escape_ascii().to_string();
        return Err(Rejection::malformed(Flaw::GoesOn { token, moves }).into());
    }
    require_sorted(&balls, moves)?;
    Ok(moves)
}

fn play_all(
    balls: &mut Balls,
    tokens: &mut Tokens<impl BufRead>,
    moves: usize,
) -> Result<(), Refusal> {
    for index in 1..=moves {
        let source = tokens.number(Numeral::Peg { index, moves })?;
        let target = tokens.number(Numeral::Peg { index, moves })?;
        play(balls, index, source, target)?;
    }
    Ok(())
}

fn play(balls: &mut Balls, index: usize, source: i64, target: i64) -> Result<(), Rejection> {
    let pegs = balls.rows().len();
    let place = |peg: i64| (1..=pegs as i64).contains(&peg).then(|| peg as usize - 1);
    let flaw = match (place(source), place(target)) {
        (Some(from), Some(to)) => match balls.play(from, to) {
            Ok(()) => return Ok(()),
            Err(error) => Flaw::Illegal { index, source, target, error: Message::new(error) },
        },
        (None, _) => Flaw::OffBoard { index, source, target, peg: source, pegs },
        (_, None) => Flaw::OffBoard { index, source, target, peg: target, pegs },
    };
    Err(shown_on(balls, [source, target].into_iter().filter_map(place).collect(), flaw))
}

fn require_sorted(balls: &Balls, moves: usize) -> Result<(), Rejection> {
    if let Some(index) = balls.rows().iter().position(|row| row.iter().any(|&ball| ball != row[0]))
    {
        return Err(shown_on(balls, vec![index], Flaw::Mixed { moves, peg: index + 1 }));
    }
    match balls.rows().iter().position(|row| (1..balls.capacity()).contains(&row.len())) {
        Some(index) => Err(shown_on(balls, vec![index], Flaw::PartFull { moves, peg: index + 1 })),
        None => Ok(()),
    }
}

fn shown_on(balls: &Balls, pegs: Vec<usize>, flaw: Flaw) -> Rejection {
    Rejection::wrong(flaw).with_picture(Picture::CloseUp(Board::Balls(balls.clone()), pegs))
}
