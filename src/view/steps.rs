//! Moves as numbered steps, for someone who follows them on a phone or a table.

use super::Screen;
use super::palette::Palette;
use crate::engine::{Board, Move, Piece, Puzzle};
use crate::text::messages;

/// The widest that a name is shown.
const NAME_WIDTH: usize = 30;

messages! {
    enum StepWord {
        Disc { size: Piece } => en("disc {size}") zh("{size} 号圆盘");
        Table => en("table") zh("桌面");
    }
}

/// A line for each move up to the first that is illegal, such as `12. teal ×2: 5 → 3`.
pub fn steps(start: &Board, moves: &[Move], first: usize, screen: Screen) -> String {
    let mut writer = StepWriter { board: start.clone(), palette: Palette::of(start), screen };
    let lines = moves.iter().map_while(|&next| writer.step(next));
    lines.zip(first..).map(|(line, number)| format!("{number}. {line}\n")).collect()
}

struct StepWriter {
    board: Board,
    palette: Palette,
    screen: Screen,
}

impl StepWriter {
    /// Plays a move, and says what went from where to where.
    fn step(&mut self, next: Move) -> Option<String> {
        // UVa's commands and a puzzle's actions do more than go from one place to another.
        if self.board.has_actions() || self.board.puzzle() == Puzzle::Blocks {
            self.board.play(next).ok()?;
            return Some(self.screen.say(&self.board.written(next)));
        }
        let [from, to] = self.ends(next);
        let pieces = self.board.play(next).ok()?;
        let piece = *self.board.rows()[self.board.rows_of(next).1].last()?;
        let what = match self.board.puzzle() {
            Puzzle::Discs => {
                self.painted(piece, &self.screen.say(&StepWord::Disc { size: piece + 1 }))
            }
            _ if pieces > 1 => {
                format!("{} {}{pieces}", self.name(piece), self.screen.sign("×", "x"))
            }
            _ => self.name(piece),
        };
        Some(format!("{what}: {from} {} {to}", self.screen.sign("→", "->")))
    }

    /// What a move leaves and reaches.
    fn ends(&self, next: Move) -> [String; 2] {
        let Some(blocks) =
            self.board.as_block_world().filter(|_| !self.board.puzzle().numbers_rows())
        else {
            return <[u32; 2]>::from(next.numbers()).map(|number| number.to_string());
        };
        let footing = |support: Option<Piece>| {
            support.map_or_else(|| self.screen.say(&StepWord::Table), |block| self.name(block))
        };
        [blocks.neighbours(next.source).0.last().copied(), next.landing()].map(footing)
    }

    fn name(&self, piece: Piece) -> String {
        let name = self.board.piece_text(piece, self.screen.locale.language);
        self.painted(piece, &self.screen.clip(&name, NAME_WIDTH))
    }

    fn painted(&self, piece: Piece, text: &str) -> String {
        self.screen.paint(self.palette.paint(piece).fill(), text)
    }
}
