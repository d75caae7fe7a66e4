//! A board of any puzzle. History, goals, saving and pictures use only this.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::sync::Arc;

use super::rules::{BlockWorld, Rules, UndoLog};
use super::{
    ActionHead, Balls, Blocks, BoardError, Carry, Classic, Definition, Description, Discs, Form,
    Label, Layout, LayoutError, Look, Move, MoveError, Outline, Piece, Puzzle, Row, RowGoal,
    StackMoveError, Stacks, WrittenMove,
};
use crate::text::{Bilingual, Excerpt, Glossary, Language, Locale, Message, Phrase};

/// A position of any puzzle. Its methods are described in `Rules`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Blocks(Blocks),
    Balls(Balls),
    Discs(Discs),
    /// The blocks world of AI courses.
    Classic(Classic),
    Stacks(Stacks),
}

/// Defines methods that call those of [`Rules`] on the board's own puzzle. Scripts look at the board in
/// their inner loops, so this is a `match` and not a call through `dyn`.
macro_rules! delegate {
    ($($access:vis fn $method:ident(self: $board:ty $(, $name:ident: $type:ty)*) -> $result:ty;)*) => {$(
        #[inline]
        $access fn $method(self: $board $(, $name: $type)*) -> $result {
            match self {
                Self::Blocks(rules) => Rules::$method(rules $(, $name)*),
                Self::Balls(rules) => Rules::$method(rules $(, $name)*),
                Self::Discs(rules) => Rules::$method(rules $(, $name)*),
                Self::Classic(rules) => Rules::$method(rules $(, $name)*),
                Self::Stacks(rules) => Rules::$method(rules $(, $name)*),
            }
        }
    )*};
}

impl Board {
    delegate! {
        pub fn description(self: &Self) -> &'static Description;
        pub fn puzzle(self: &Self) -> Puzzle;
        pub fn look(self: &Self) -> Look;
        pub fn rows(self: &Self) -> &[Row];
        pub fn pieces(self: &Self) -> usize;
        pub fn kinds(self: &Self) -> usize;
        pub fn row_height(self: &Self) -> Option<usize>;
        pub fn row_limit(self: &Self, index: usize) -> Option<usize>;
        pub fn as_block_world(self: &Self) -> Option<&dyn BlockWorld>;
        pub fn saved_form(self: &Self) -> (String, usize);
        pub fn label(self: &Self, piece: Piece) -> Label;
        pub fn shown_label(self: &Self, piece: Piece) -> Bilingual<Label>;
        pub fn quoted_label(self: &Self, piece: Piece) -> Bilingual<Excerpt>;
        pub fn piece(self: &Self, label: &Label) -> Result<Piece, BoardError>;
        pub fn text_bytes(self: &Self) -> usize;
        pub(super) fn read_goal(self: &Self, layout: &Layout) -> Result<RowGoal, LayoutError>;
        fn is_finished(self: &Self) -> Option<bool>;
        pub fn anchor(self: &Self, index: usize) -> (usize, usize);
        pub fn read_move(self: &Self, form: Form, source: i64, target: i64) -> Result<Move, MoveError>;
        pub fn read_named_move(self: &Self, form: Form, source: &Label, target: &Label) -> Result<Move, MoveError>;
        pub fn written(self: &Self, played: Move) -> WrittenMove;
        pub fn ignores(self: &Self, next: Move) -> bool;
        pub fn candidates(self: &Self) -> Box<dyn Iterator<Item = Move> + '_>;
        pub(super) fn rearrange(self: &mut Self, fill: &mut dyn FnMut(&mut [Row])) -> ();
        pub(super) fn take_back(self: &mut Self, last: Move, undo_log: &mut UndoLog) -> usize;
        pub fn rows_of(self: &Self, next: Move) -> (usize, usize);
        pub(super) fn carries(self: &Self, rows: (usize, usize), undo_log: &UndoLog) -> Vec<Carry>;
    }

    /// Plays a move that was read on this board. Returns the work that it took, in pieces moved or an
    /// action's steps: none if it is ignored.
    pub(super) fn make(&mut self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError> {
        match self {
            Self::Blocks(rules) => rules.make(next, undo_log),
            Self::Balls(rules) => rules.make(next, undo_log),
            Self::Discs(rules) => rules.make(next, undo_log),
            Self::Classic(rules) => rules.make(next, undo_log),
            Self::Stacks(rules) => {
                match rules.definition().filter(|_| rules.has_actions()).cloned() {
                    None => rules.make(next, undo_log),
                    Some(puzzle) => self.edit(&mut undo_log.edits, |draft| {
                        puzzle.perform(next, draft).ok_or(StackMoveError::Refused.into())
                    }),
                }
            }
        }
    }

    /// The puzzle that is played on it, if that is written in piles.
    #[inline]
    pub fn definition(&self) -> Option<&Arc<dyn Definition>> {
        if let Self::Stacks(stacks) = self { stacks.definition() } else { None }
    }

    /// All but the code of the puzzle that is played on it, if that is written in piles.
    pub fn outline(&self) -> Option<&Outline> {
        self.definition().map(|definition| definition.outline())
    }

    /// Whether its moves are the actions of a puzzle that is written in piles.
    pub fn has_actions(&self) -> bool {
        matches!(self, Self::Stacks(stacks) if stacks.has_actions())
    }

    /// The move that `do NAME(ARGUMENTS)` plays.
    pub fn read_action(&self, name: &str, arguments: &[i64]) -> Result<Move, MoveError> {
        let outline = self.outline().ok_or(StackMoveError::NoActions { held: self.puzzle() })?;
        Ok(outline.read_action(name, arguments)?)
    }

    /// What `allow` calls a move of this kind.
    pub fn kind_of(&self, next: Move) -> Cow<'_, str> {
        match (next.form, self.outline()) {
            (Form::Action(index), Some(outline)) => {
                (*outline.actions[usize::from(index)].name).into()
            }
            (Form::Block(..), _) => next.form.say(Locale::ENGLISH).into(),
            _ => ActionHead::MOVE.into(),
        }
    }

    /// Its rules in words, if it has any.
    pub fn rule(&self) -> Option<Message> {
        match self.outline().and_then(|outline| outline.about.as_ref()) {
            Some(about) => Some(Message::new(about.map(|text| Excerpt::whole(text)))),
            None => (!self.has_actions()).then(|| Message::new(self.description().rule)),
        }
    }

    /// The name that its puzzle gives the row at `index`.
    pub fn caption(&self, index: usize) -> Option<&Bilingual<String>> {
        self.outline()?.captions.get(index)
    }

    /// Whether it can be solved without a stated goal.
    pub fn has_own_goal(&self) -> bool {
        self.outline().map_or(self.description().own_goal.is_some(), |outline| outline.has_goal)
    }

    /// Lets a goal name the pieces of `layout`, if an action could make them.
    pub fn introduce(&mut self, layout: &Layout) {
        if let Self::Stacks(stacks) = self {
            stacks.introduce(layout);
        }
    }

    /// This board, with the labels of the pieces that have appeared by a `later` position of its game.
    pub(super) fn with_labels_of(&self, later: &Self) -> Self {
        let mut board = self.clone();
        if let (Self::Stacks(own), Self::Stacks(later)) = (&mut board, later) {
            own.adopt_labels(later);
        }
        board
    }

    /// The bytes of its labels, if moves can add to them.
    pub fn label_bytes(&self) -> usize {
        if let Self::Stacks(stacks) = self { stacks.label_bytes() } else { 0 }
    }

    /// Plays a move that will not be taken back. Returns how many pieces moved.
    pub fn play(&mut self, next: Move) -> Result<usize, MoveError> {
        self.make(next, &mut UndoLog::default())
    }

    /// Whether `goal` holds, or without one the puzzle's own, if it has one.
    pub fn meets(&self, goal: Option<&RowGoal>) -> Option<bool> {
        match (goal, self.definition()) {
            (Some(goal), _) => Some(goal.misses(self).next().is_none()),
            (None, Some(puzzle)) => self.has_own_goal().then(|| puzzle.is_solved(self)),
            (None, None) => self.is_finished(),
        }
    }

    /// Has its balls or pieces shown as `glossary` translates them. Scripts still see their labels.
    pub(super) fn translate_labels(&mut self, glossary: Glossary) {
        match self {
            Self::Balls(balls) => balls.glossary = glossary,
            Self::Stacks(stacks) => stacks.glossary = glossary,
            Self::Blocks(_) | Self::Discs(_) | Self::Classic(_) => {}
        }
    }

    /// What a picture in `language` writes on a piece.
    pub fn piece_text(&self, piece: Piece, language: Language) -> String {
        self.shown_label(piece).get(language).text()
    }

    /// What users call each kind of piece, in order.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        (0..self.kinds() as Piece).map(|piece| self.label(piece))
    }

    /// The index of the row that a user calls `number`.
    #[inline]
    pub fn row_index(&self, number: i64) -> Result<usize, MoveError> {
        self.puzzle().row_index(number, self.rows().len())
    }

    /// The number that users give the row at `index`.
    pub fn row_number(&self, index: usize) -> usize {
        index + self.puzzle().first_row()
    }

    /// Whether users see the row at `index`. A classic table has no empty places.
    pub fn shows_row(&self, index: usize) -> bool {
        self.puzzle().numbers_rows() || !self.rows()[index].is_empty()
    }

    /// The rows that users see, with their indices.
    pub fn shown_rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows().iter().enumerate().filter(|&(index, _)| self.shows_row(index))
    }

    /// `pieces` as the row at `index` of a layout: `1: 1 9 2`, or `A C` where rows have no numbers.
    pub fn row_text(&self, index: usize, pieces: &[Piece]) -> String {
        let labels = self.pieces_text(pieces, Language::English);
        if !self.puzzle().numbers_rows() {
            return labels;
        }
        let space = if pieces.is_empty() { "" } else { " " };
        format!("{}:{space}{labels}", self.row_number(index))
    }

    /// What `pieces` are called in `language`, with spaces between them.
    pub fn pieces_text(&self, pieces: &[Piece], language: Language) -> String {
        let mut text = String::new();
        for &piece in pieces {
            let space = if text.is_empty() { "" } else { " " };
            let _ = write!(text, "{space}{}", self.shown_label(piece).get(language));
        }
        text
    }
}

/// One line a row, which is UVa 101's output.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown_rows()
            .try_for_each(|(index, row)| writeln!(formatter, "{}", self.row_text(index, row)))
    }
}
