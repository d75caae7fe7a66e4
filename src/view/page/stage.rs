//! A game as the page's script plays it. Only for UVa 101's commands does the script know any rule.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::tabletop::Tabletop;
use crate::engine::{Board, Classic, Form, Game, Move, Piece, Row, RowGoal, operand};
use crate::view::guise::Guise;
use crate::view::palette::Palette;

/// The board and the moves. `replay.js` describes the same shape.
#[derive(Serialize)]
pub struct Stage {
    guise: Guise,
    /// The most that a row ever holds, unless the script must find that out.
    levels: Option<usize>,
    /// Empty where each piece is called by its own number.
    labels: Vec<String>,
    /// The same as a move writes them, where a move names pieces by those.
    operands: Vec<String>,
    /// The columns that the widest label takes.
    widest: usize,
    /// Each piece's fill and ink. Blocks go round the list.
    paints: Vec<[String; 2]>,
    rows: Vec<Row>,
    /// Each row has its index. Null stands for anything or nothing.
    goal: Vec<(usize, Vec<Option<Piece>>)>,
    /// Three numbers a move: a block command's form and its blocks, or else how many pieces go from
    /// which row to which.
    moves: Vec<u32>,
}

impl Stage {
    pub fn of(game: &Game) -> Self {
        let start = game.start();
        let palette = Palette::of(start);
        let stage = Self {
            guise: Guise::of(start.puzzle()),
            levels: None,
            labels: Vec::new(),
            operands: Vec::new(),
            widest: 1,
            paints: palette.paints().iter().map(|paint| [paint.hex(), paint.ink().hex()]).collect(),
            rows: start.rows().to_vec(),
            goal: game.goal().map_or_else(Vec::new, wanted_rows),
            moves: Vec::new(),
        };
        match start {
            Board::Blocks(_) => Self { moves: commands(game.history()), ..stage },
            Board::Balls(balls) => {
                let stage = stage.labelled(start, balls.colours().len());
                Self { levels: Some(balls.capacity()), moves: transfers(game), ..stage }
            }
            Board::Classic(blocks) => {
                stage.labelled(start, blocks.size()).on_table(blocks, game.history())
            }
            Board::Discs(_) => {
                let stage = stage.labelled(start, start.pieces());
                Self { levels: Some(start.pieces()), moves: transfers(game), ..stage }
            }
        }
    }

    /// The same for classic blocks, whose towers are given places so that they hold still.
    fn on_table(self, start: &Classic, history: &[Move]) -> Self {
        let Tabletop { rows, moves, levels } = Tabletop::of(start, history);
        let levels = self.goal.iter().map(|(_, row)| row.len()).fold(levels, usize::max);
        let operands = (0..start.size() as Piece)
            .map(|block| operand(start.name(block)).to_string())
            .collect();
        Self { levels: Some(levels), operands, rows, moves, ..self }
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

fn wanted_rows(goal: &RowGoal) -> Vec<(usize, Vec<Option<Piece>>)> {
    let cells = |(index, pieces): (usize, &[Piece])| {
        let ends = goal.ends(index);
        let below = ends.is_open_below.then_some(None);
        let above = ends.is_open_above.then_some(None);
        (index, below.into_iter().chain(pieces.iter().copied().map(Some)).chain(above).collect())
    };
    goal.named().map(cells).collect()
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
