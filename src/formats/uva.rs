//! UVa 101's files.

use std::fmt::Write;
use std::hint::select_unpredictable;

use super::FormatError;
use super::error::{ExpectedShape, Part};
use super::reader::Reader;
use crate::diagnostic::{Locate, Problem, Stop};
use crate::engine::{Blocks, Board, Form, Game, Move, Piece, Place, SplayPiles, Verb};
use crate::source::{SourceId, Sources};
use crate::supervision::Interrupt;

/// Up to this many blocks, carrying a pile block by block is quicker than keeping [`SplayPiles`].
const FEW_BLOCKS: usize = 256;

/// One case of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UvaCase {
    /// The blocks, all at home.
    pub start: Blocks,
    /// The commands, ignored ones too.
    pub commands: Vec<Move>,
}

impl UvaCase {
    /// The board after the commands.
    pub fn outcome(&self) -> Board {
        let mut blocks = self.start.clone();
        self.commands.iter().for_each(|&command| play(&mut blocks, command));
        Board::Blocks(blocks)
    }

    /// The case as a game, whose moves are the commands that are not ignored.
    pub fn game(&self) -> Game {
        let mut game = Game::new(Board::Blocks(self.start.clone()));
        game.replay(&self.commands);
        game
    }

    /// The case as an input file.
    pub fn text(&self) -> String {
        let mut text = format!("{}\n", self.start.size());
        for command in &self.commands {
            let _ = writeln!(text, "{}", command.numbered());
        }
        text + "quit\n"
    }
}

/// Plays a block command.
#[inline]
pub fn play(blocks: &mut Blocks, command: Move) {
    if let Form::Block(verb, place) = command.form {
        blocks.play(verb, command.source, place, command.target);
    }
}

/// The output for every case of an input.
pub fn judge(sources: &Sources, source: SourceId, interrupt: &Interrupt) -> Result<String, Stop> {
    judge_within(crate::limits::JUDGE_FILE_BYTES, sources, source, interrupt)
}

fn judge_within(
    most_bytes: usize,
    sources: &Sources,
    source: SourceId,
    interrupt: &Interrupt,
) -> Result<String, Stop> {
    let mut reader = Reader::new(sources, source, ExpectedShape::BlocksInput);
    let mut output = String::new();
    loop {
        let _ = write!(output, "{}", Board::Blocks(play_case(&mut reader, interrupt)?));
        interrupt.check()?;
        if output.len() > most_bytes {
            return Err(FormatError::HugeOutput.at(reader.span()).into());
        }
        if reader.at_end() {
            return Ok(output);
        }
    }
}

/// The blocks after the next case.
fn play_case(reader: &mut Reader, interrupt: &Interrupt) -> Result<Blocks, Stop> {
    let mut blocks = start(reader)?;
    if blocks.size() <= FEW_BLOCKS {
        while let Some(command) = command(reader, &blocks)? {
            play(&mut blocks, command);
            interrupt.check()?;
        }
        return Ok(blocks);
    }
    let mut piles = SplayPiles::at_home(blocks.size());
    while let Some(Move { form: Form::Block(verb, place), source, target }) =
        command(reader, &blocks)?
    {
        piles.play(verb, source, place, target);
        interrupt.check()?;
    }
    Ok(piles.blocks())
}

/// The one case of an input.
pub fn read(sources: &Sources, source: SourceId) -> Result<UvaCase, Problem> {
    let mut reader = Reader::new(sources, source, ExpectedShape::BlocksInput);
    let start = start(&mut reader)?;
    let commands = std::iter::from_fn(|| command(&mut reader, &start).transpose())
        .collect::<Result<_, _>>()?;
    match reader.word() {
        [] => Ok(UvaCase { start, commands }),
        [b'0'..=b'9', ..] => Err(FormatError::SeveralCases.at(reader.span())),
        _ => Err(reader.unexpected(Part::End)),
    }
}

fn start(reader: &mut Reader) -> Result<Blocks, Problem> {
    Blocks::at_home(reader.number(Part::BlockCount)?).map_err(|error| error.at(reader.span()))
}

/// The next command, or none at the end of the case.
#[inline(always)]
fn command(reader: &mut Reader, blocks: &Blocks) -> Result<Option<Move>, Problem> {
    if let Some(command) = reader.shortcut(|bytes| plain_command(bytes, blocks.size())) {
        return Ok(Some(command));
    }
    let word = reader.word();
    let verb = match &lower_case(word) {
        b"move" => Verb::Move,
        b"pile" => Verb::Pile,
        b"quit" | b"exit" => return Ok(None),
        _ if word.is_empty() => return Ok(None),
        _ => return Err(reader.unexpected(Part::Verb)),
    };
    let source = block(reader, blocks)?;
    let place = match &lower_case(reader.word()) {
        b"onto" => Place::Onto,
        b"over" => Place::Over,
        _ => return Err(reader.unexpected(Part::Place)),
    };
    Ok(Some(Move { form: Form::Block(verb, place), source, target: block(reader, blocks)? }))
}

/// A line exactly as the judge writes it, and its length. Which words and how many digits it has
/// cannot be predicted, so this reads them without a branch.
#[inline]
fn plain_command(bytes: &[u8; 17], size: usize) -> Option<(Move, usize)> {
    let number = |at: usize| {
        let [first, second] =
            [bytes[at], bytes[at + 1]].map(|byte| Piece::from(byte.wrapping_sub(b'0')));
        let is_long = second < 10;
        let block = select_unpredictable(is_long, 10 * first + second, first);
        (block, at + 1 + usize::from(is_long), (first < 10) & ((block as usize) < size))
    };
    let (source, middle, is_source) = number(6);
    let (target, end, is_target) = number(middle + 6);
    let verb = &bytes[..6];
    let place = &bytes[middle..middle + 6];
    let is_pile = verb == b"\npile ";
    let is_over = place == b" over ";
    let has_words = (is_pile | (verb == b"\nmove ")) & (is_over | (place == b" onto "));
    let form = Form::BLOCKS[2 * usize::from(is_pile) + usize::from(is_over)];
    (has_words & is_source & is_target & (bytes[end] == b'\n'))
        .then_some((Move { form, source, target }, end))
}

/// Every keyword has four letters, so any other word may as well be blank.
#[inline]
fn lower_case(word: &[u8]) -> [u8; 4] {
    <[u8; 4]>::try_from(word).unwrap_or_default().map(|byte| byte.to_ascii_lowercase())
}

#[inline]
fn block(reader: &mut Reader, blocks: &Blocks) -> Result<Piece, Problem> {
    blocks.block(reader.number(Part::Block)?).map_err(|error| error.at(reader.span()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    #[test]
    fn an_output_past_its_limit_is_refused() {
        let mut sources = Sources::default();
        let input = sources.add(Source::new("", "2\nquit\n".repeat(3)));
        let judge = |most_bytes| judge_within(most_bytes, &sources, input, &Interrupt::default());
        assert_eq!(judge(30).unwrap(), "0: 0\n1: 1\n".repeat(3));
        let Err(Stop::Failed(problems)) = judge(29) else { panic!("it fits") };
        assert!(matches!(problems[0].cause(), Some(FormatError::HugeOutput)));
    }
}
