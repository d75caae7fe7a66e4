//! What an answer shows while it is graded. It is kept as data, and drawn only if someone reads it.

use crate::engine::Game;
use crate::host::Event;
use crate::vocabulary::Topic;

/// The memory for one case's pictures. Readers are shown only the start of an answer's output.
const PICTURE_BYTES: usize = 8 << 20;
/// What stands in for a result that is not kept.
const LEFT_OUT: &str = "...\n";

/// An answer's output on one case.
#[derive(Debug, Default)]
pub struct Output {
    items: Vec<Item>,
    picture_bytes: usize,
}

#[derive(Debug)]
enum Item {
    Text(String),
    Picture(Box<Game>),
    Help(Option<Topic>),
}

impl Output {
    pub(super) fn push(&mut self, event: Event) {
        match event {
            Event::Print(text) => self.push_text(text),
            Event::Board(game) | Event::Replay(game) if self.picture_bytes < PICTURE_BYTES => {
                self.picture_bytes += game.bytes() + game.move_bytes();
                self.items.push(Item::Picture(Box::new(game.clone())));
            }
            Event::Help(topic) => self.items.push(Item::Help(topic)),
            _ => self.push_text(LEFT_OUT),
        }
    }

    fn push_text(&mut self, more: &str) {
        match self.items.last_mut() {
            Some(Item::Text(text)) => text.push_str(more),
            _ => self.items.push(Item::Text(more.to_owned())),
        }
    }

    /// The results that were shown, in order.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        self.items.iter().map(|item| match item {
            Item::Text(text) => Event::Print(text),
            Item::Picture(game) => Event::Board(game),
            Item::Help(topic) => Event::Help(*topic),
        })
    }
}
