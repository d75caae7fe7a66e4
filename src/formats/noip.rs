//! The files of NOIP 2020's ball game.

use super::FormatError;
use super::error::{ExpectedShape, Part, Unsupported};
use super::reader::Reader;
use crate::diagnostic::{Locate, Problem};
use crate::engine::deal::BallSize;
use crate::engine::{Balls, Board, Form, Label, Move, Piece, Rule};
use crate::limits;
use crate::source::{SourceId, Sources};

/// The board of an input.
pub fn read(sources: &Sources, source: SourceId) -> Result<Balls, Problem> {
    let mut reader = Reader::new(sources, source, ExpectedShape::BallsInput);
    let colours = reader.number(Part::ColourCount)?;
    let first = reader.span();
    let height = reader.number(Part::Height)?;
    let size =
        BallSize::new(colours, height, 1).map_err(|error| error.at(first.to(reader.span())))?;
    let balls = pegs(&mut reader, size)?;
    Ok(size.arranged(Rule::Free, |slots| slots.copy_from_slice(&balls)))
}

fn pegs(reader: &mut Reader, size: BallSize) -> Result<Vec<Piece>, Problem> {
    let colours = size.colours();
    let height = size.height();
    let mut balls = Vec::with_capacity(colours * height);
    let mut counts = vec![0; colours];
    // A program reads the numbers however they are spaced. So a line of another length is blamed only
    // if something else is wrong, or if there is one line a peg.
    let mut odd_line = None;
    let mut line_start = 0;
    let mut lines = 0;
    let mut read = || {
        while balls.len() < colours * height {
            balls.push(ball(reader, size, &mut counts)?);
            if reader.at_line_end() || balls.len() == colours * height {
                let found = balls.len() - line_start + usize::from(!reader.at_line_end());
                if found != height && odd_line.is_none() {
                    let peg = line_start / height + 1;
                    odd_line =
                        Some(FormatError::RowLength { peg, found, height }.at(reader.span()));
                }
                line_start = balls.len();
                lines += 1;
            }
        }
        reader.finish()
    };
    match (read(), odd_line) {
        (outcome, Some(odd_line)) if outcome.is_err() || lines == colours => Err(odd_line),
        (outcome, _) => outcome.map(|()| balls),
    }
}

fn ball(reader: &mut Reader, size: BallSize, counts: &mut [usize]) -> Result<Piece, Problem> {
    let colour = reader.number(Part::Colour)?;
    if !(1..=size.colours() as i64).contains(&colour) {
        return Err(FormatError::NoSuchColour { colour, colours: size.colours() }.at(reader.span()));
    }
    let count = &mut counts[colour as usize - 1];
    *count += 1;
    if *count > size.height() {
        return Err(FormatError::ColourCount { colour, height: size.height() }.at(reader.span()));
    }
    Ok(colour as Piece - 1)
}

/// The moves of an answer, whose pegs must be on `board`. None if it has over `most`.
pub fn read_moves(
    sources: &Sources,
    source: SourceId,
    board: &Board,
    most: usize,
) -> Result<Option<Vec<Move>>, Problem> {
    let mut reader = Reader::new(sources, source, ExpectedShape::BallsOutput);
    let count = reader.number(Part::MoveCount)?;
    if count < 0 {
        return Err(reader.unexpected(Part::MoveCount));
    }
    let mut moves = Vec::new();
    for _ in 0..count {
        if moves.len() == most {
            return Ok(None);
        }
        limits::grow(&mut moves, 1);
        let from = reader.number(Part::Peg)?;
        let to = reader.number(Part::Peg)?;
        moves.push(board.read_move(Form::Peg, from, to).map_err(|error| error.at(reader.span()))?);
    }
    reader.finish().map(|()| Some(moves))
}

/// The input for a board, if the contest could have dealt it.
pub fn input(balls: &Balls) -> Result<String, FormatError> {
    let colours = balls.colours().len();
    let height = balls.capacity();
    if balls.rule() != Rule::Free {
        return Err(FormatError::NotForJudge { reason: Unsupported::Matching });
    }
    if !balls.colours().iter().zip(1..).all(|(colour, number)| *colour == Label::Number(number)) {
        return Err(FormatError::NotForJudge { reason: Unsupported::Colours });
    }
    if balls.rows().len() != colours + 1 || !balls.rows()[colours].is_empty() {
        return Err(FormatError::NotForJudge { reason: Unsupported::Pegs });
    }
    let line = |row: &Vec<Piece>| {
        row.iter().map(|ball| (ball + 1).to_string()).collect::<Vec<_>>().join(" ") + "\n"
    };
    Ok(format!("{colours} {height}\n")
        + &balls.rows()[..colours].iter().map(line).collect::<String>())
}

/// The answer that lists `moves`.
pub fn output(moves: &[Move]) -> String {
    let mut text = format!("{}\n", moves.len());
    let pegs = moves.iter().map(|next| next.source.max(next.target) as usize + 1).max();
    text.reserve_exact(moves.len() * most_move_bytes(pegs.unwrap_or(1)));
    let mut digits = itoa::Buffer::new();
    for (source, target) in moves.iter().map(|next| next.numbers()) {
        text.push_str(digits.format(source));
        text.push(' ');
        text.push_str(digits.format(target));
        text.push('\n');
    }
    text
}

/// The length of the longest line that a move between so many pegs can have.
pub fn most_move_bytes(pegs: usize) -> usize {
    2 * (pegs.max(1).ilog10() as usize + 2)
}
