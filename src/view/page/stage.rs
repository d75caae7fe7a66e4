//! A game as the page's script plays it. Only for UVa 101's commands does the script know any rule.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::{Board, Form, Game, Move, Piece, Row};
use crate::view::guise::Guise;
use crate::view::palette::Palette;

/// The board and the moves. `replay.js` describes the same shape.
#[derive(Serialize)]
pub struct Stage<'a> {
    guise: Guise,
    /// The most that a row ever holds, unless the script must find that out.
    levels: Option<usize>,
    /// Empty where each piece is called by its own number.
    labels: Vec<String>,
    /// The columns that the widest label takes.
    widest: usize,
    /// Each piece's fill and ink. Blocks go round the list.
    paints: Vec<[String; 2]>,
    rows: Vec<Row>,
    goal: Vec<(usize, &'a [Piece])>,
    /// Three numbers a move: a block command's form and its blocks, or else how many pieces go from
    /// which row to which.
    moves: Vec<u32>,
}

impl<'a> Stage<'a> {
    pub fn of(game: &'a Game) -> Self {
        let start = game.start();
        let palette = Palette::of(start);
        let stage = Self {
            guise: Guise::of(start.puzzle()),
            levels: None,
            labels: Vec::new(),
            widest: 1,
            paints: palette.paints().iter().map(|paint| [paint.hex(), paint.ink().hex()]).collect(),
            rows: start.rows().to_vec(),
            goal: game.goal().map_or_else(Vec::new, |goal| goal.named().collect()),
            moves: Vec::new(),
        };
        match start {
            Board::Blocks(_) => Self { moves: commands(game.history()), ..stage },
            Board::Balls(balls) => {
                let stage = stage.labelled(start, balls.colours().len());
                Self { levels: Some(balls.capacity()), moves: transfers(game), ..stage }
            }
            Board::Discs(_) => {
                let stage = stage.labelled(start, start.pieces());
                Self { levels: Some(start.pieces()), moves: transfers(game), ..stage }
            }
        }
    }

    /// The same, with the labels of so many kinds of piece.
    fn labelled(self, board: &Board, kinds: usize) -> Self {
        let labels: Vec<String> =
            (0..kinds as Piece).map(|piece| board.label(piece).text()).collect();
        Self {
            widest: labels.iter().map(|label| label.width()).fold(1, usize::max),
            labels,
            ..self
        }
    }
}

fn commands(history: &[Move]) -> Vec<u32> {
    let form = |form| Form::BLOCKS.iter().position(|&other| other == form).unwrap_or(0) as u32;
    history.iter().flat_map(|played| [form(played.form), played.source, played.target]).collect()
}

fn transfers(game: &Game) -> Vec<u32> {
    let mut board = game.start().clone();
    let mut transfer =
        |played: Move| [board.play(played).unwrap_or(0) as u32, played.source, played.target];
    game.history().iter().flat_map(|&played| transfer(played)).collect()
}
