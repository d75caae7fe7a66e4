//! A game as a page's script plays it. Moves are given by what they carry, so the script knows no rule.

use std::collections::BTreeSet;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::{
    Board, Carried, Carry, Form, Game, Look, Move, Piece, Row, RowGoal, RowKind, operand,
};
use crate::text::{Language, sanitized};
use crate::view::palette::Palette;
use crate::view::panel::open_height;

/// A board and some moves, as the pages draw them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardData {
    look: Look,
    row_kind: RowKind,
    /// The most that a row holds at any time, so that the scale holds still.
    levels: usize,
    /// How many pieces each row holds. Empty where there is no limit.
    limits: Vec<usize>,
    /// A name for each row, or none.
    captions: Vec<String>,
    #[serde(flatten)]
    kinds: KindData,
    /// The labels as a move writes them, on a board whose moves name pieces by their labels.
    operands: Vec<String>,
    rows: Vec<Row>,
    /// Each row has its index. Null stands for anything or nothing.
    goal: Vec<(usize, Vec<Option<Piece>>)>,
    /// Three numbers each: how many pieces go from which row to which. A count of 0 is one block
    /// that goes home, and any other ends a move.
    carries: Vec<u32>,
    /// For UVa 101's blocks, three numbers a move: its form and its blocks.
    commands: Vec<u32>,
    /// The moves, in place of the carries, where they are a puzzle's actions.
    actions: Option<Vec<ActionData>>,
    /// How many moves there are, and after how many of them the rows stand.
    length: usize,
    played: usize,
}

/// How each kind of piece on a board looks.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KindData {
    /// Empty where each piece is called by its own number.
    labels: Vec<String>,
    /// The columns that the widest label takes.
    widest: usize,
    /// Each piece's fill and ink. Blocks go round the list.
    paints: Vec<[String; 2]>,
    /// For each disc, how many kinds are smaller.
    sizes: Vec<usize>,
}

impl KindData {
    pub fn of(board: &Board, language: Language) -> Self {
        let (labels, palette) = (labels(board, language), Palette::of(board));
        Self {
            widest: labels.iter().map(|label| label.width()).fold(1, usize::max),
            labels,
            paints: palette.paints().iter().map(|paint| [paint.hex(), paint.ink().hex()]).collect(),
            sizes: palette.sizes().to_vec(),
        }
    }
}

/// A move of a puzzle that has actions.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionData {
    statement: String,
    /// For each row that it changes: its index, the top pieces before, and those after.
    rewrites: Vec<(usize, Row, Row)>,
}

impl ActionData {
    /// The last move of a game, if it has one.
    pub fn last_of(game: &Game) -> Option<Self> {
        let rewrites = game.last_rewrites().into_iter();
        Some(Self {
            statement: game.written().next_back()?.to_string(),
            rewrites: rewrites.map(|own| (own.row, own.removed, own.added)).collect(),
        })
    }
}

impl BoardData {
    /// The start of a game, and all its moves.
    pub fn whole(game: &Game, language: Language) -> Self {
        let mut data = Self::bare(game, game.start().rows().to_vec(), language);
        data.length = game.history().len();
        match game.start().description().rows {
            RowKind::Towers => data.add_lifts(game.start(), game.history()),
            _ => data.add_moves(game),
        }
        data
    }

    /// A game as it stands, and only the move that led there.
    #[cfg(feature = "web")]
    pub fn latest(game: &Game, language: Language) -> Self {
        let (rows, carries) = match game.start().description().rows {
            RowKind::Towers => {
                let mut table = TowerPlaces::new(game.start());
                let last = game.history().iter().fold(None, |_, &next| Some(table.play(next)));
                (table.with_room(), Vec::from_iter(last))
            }
            _ => (game.board().rows().to_vec(), game.last_carries()),
        };
        let played = game.history().len().min(1);
        let carries = carries.into_iter().flat_map(numbers).collect();
        let actions = game.board().has_actions().then(|| Vec::from_iter(ActionData::last_of(game)));
        Self { carries, actions, length: played, played, ..Self::bare(game, rows, language) }
    }

    fn bare(game: &Game, rows: Vec<Row>, language: Language) -> Self {
        let board = game.board();
        let goal = game.goal().map_or_else(Vec::new, wanted_rows);
        let heights = rows.iter().map(Vec::len).chain(goal.iter().map(|(_, row)| row.len()));
        let each_row = || 0..board.rows().len();
        let caption = |index| Some(sanitized(board.caption(index)?.get(language)));
        Self {
            look: board.look(),
            row_kind: board.description().rows,
            levels: heights.fold(shown_height(board), usize::max),
            limits: each_row().map_while(|index| board.row_limit(index)).collect(),
            captions: each_row().map_while(caption).collect(),
            kinds: KindData::of(board, language),
            operands: operands(board),
            rows,
            goal,
            carries: Vec::new(),
            commands: Vec::new(),
            actions: board.has_actions().then(Vec::new),
            length: 0,
            played: 0,
        }
    }

    fn add_moves(&mut self, game: &Game) {
        let mut again = game.opening(0);
        for &played in game.history() {
            again.replay(&[played]);
            if let Some(actions) = &mut self.actions
                && let Some(action) = ActionData::last_of(&again)
            {
                let heights =
                    action.rewrites.iter().map(|(row, ..)| again.board().rows()[*row].len());
                self.levels = heights.fold(self.levels, usize::max);
                actions.push(action);
            }
            for carry in again.last_carries() {
                self.add(carry, again.board().rows());
            }
            if let Some(form) = Form::BLOCKS.iter().position(|&form| form == played.form) {
                self.commands.extend([form as u32, played.source, played.target]);
            }
        }
    }

    /// Classic towers are given places, so that they hold still.
    fn add_lifts(&mut self, start: &Board, history: &[Move]) {
        let mut table = TowerPlaces::new(start);
        self.rows.clone_from(&table.rows);
        for &played in history {
            let carry = table.play(played);
            self.add(carry, &table.rows);
        }
        self.rows.resize(table.rows.len(), Row::new());
    }

    fn add(&mut self, carry: Carry, rows_after: &[Row]) {
        self.carries.extend(numbers(carry));
        self.levels = self.levels.max(rows_after[carry.to].len());
    }
}

/// The height of the rods or tubes. A limit that all the pieces together are far from would only make them tiny.
fn shown_height(board: &Board) -> usize {
    const LEAST_CUT: usize = 12;
    board
        .row_height()
        .map_or_else(|| open_height(board), |limit| limit.min(board.pieces().max(LEAST_CUT)))
}

fn numbers(Carry { from, to, carried }: Carry) -> [u32; 3] {
    let count = match carried {
        Carried::Obstacle => 0,
        Carried::Pieces(count) => count,
    };
    [count, from, to].map(|number| number as u32)
}

fn labels(board: &Board, language: Language) -> Vec<String> {
    let are_numbers = board.description().rows == RowKind::Positions;
    let kinds = if are_numbers { 0 } else { board.kinds() as Piece };
    (0..kinds).map(|piece| board.piece_text(piece, language)).collect()
}

fn operands(board: &Board) -> Vec<String> {
    let named = board.labels().take_while(|_| !board.puzzle().numbers_rows());
    named.map(|label| operand(&label).to_string()).collect()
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

/// Gives classic towers places on the table, so that a page can treat them as pegs. Each new tower
/// takes the first free place.
pub struct TowerPlaces {
    /// The towers, among the places that have been used.
    pub rows: Vec<Row>,
    /// Each block's place.
    places: Vec<usize>,
    free: BTreeSet<usize>,
}

impl TowerPlaces {
    pub fn new(start: &Board) -> Self {
        let rows: Vec<Row> = start.rows().iter().filter(|row| !row.is_empty()).cloned().collect();
        let mut places = vec![0; start.pieces()];
        for (place, row) in rows.iter().enumerate() {
            row.iter().for_each(|&block| places[block as usize] = place);
        }
        Self { rows, places, free: BTreeSet::new() }
    }

    /// Follows a legal move.
    pub fn play(&mut self, played: Move) -> Carry {
        let from = self.places[played.source as usize];
        let to = match played.landing() {
            Some(support) => self.places[support as usize],
            None => self.take_free_place(),
        };
        self.rows[from].pop();
        self.rows[to].push(played.source);
        self.places[played.source as usize] = to;
        if self.rows[from].is_empty() {
            self.free.insert(from);
        }
        Carry { from, to, carried: Carried::Pieces(1) }
    }

    /// The rows, of which at least one is empty, so that a player can point at the table.
    #[cfg(feature = "web")]
    pub fn with_room(mut self) -> Vec<Row> {
        self.take_free_place();
        self.rows
    }

    fn take_free_place(&mut self) -> usize {
        self.free.pop_first().unwrap_or_else(|| {
            self.rows.push(Row::new());
            self.rows.len() - 1
        })
    }
}
