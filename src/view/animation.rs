//! A history as frames that redraw one another in place.

use std::time::Duration;

use super::Screen;
use super::palette::Palette;
use super::picture::frame;
use crate::engine::Game;

/// A move is shown for this long, unless the replay would then outlast [`LONGEST`].
const SLOWEST: Duration = Duration::from_millis(450);
const LONGEST: Duration = Duration::from_secs(12);
/// Beyond this, a frame shows several moves.
const MOST_FRAMES: usize = 300;

/// Yields what to write for each frame, and how long to wait after it.
pub struct Animation {
    game: Game,
    palette: Palette,
    screen: Screen,
    levels: usize,
    moves_per_frame: usize,
    pause: Duration,
    /// The lines of the frame before, once there is one.
    drawn: Option<usize>,
}

impl Animation {
    /// The replay of a game's history.
    pub fn new(played: &Game, screen: Screen) -> Self {
        let mut game = played.opening(0);
        game.enqueue(played.history());
        let frames = played.history().len().clamp(1, MOST_FRAMES);
        let tallest = [played.start(), played.board()]
            .into_iter()
            .flat_map(|board| board.rows())
            .map(Vec::len)
            .max();
        Self {
            palette: Palette::of(game.board()),
            game,
            screen,
            levels: tallest.unwrap_or(1),
            moves_per_frame: played.history().len().div_ceil(frames),
            pause: SLOWEST.min(LONGEST / frames as u32),
            drawn: None,
        }
    }
}

impl Iterator for Animation {
    type Item = (String, Duration);

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = String::new();
        if let Some(lines) = self.drawn {
            self.game.next_queued()?;
            (0..self.moves_per_frame).map_while(|_| self.game.step().ok()).for_each(drop);
            text = format!("\r\x1b[{lines}A");
        }
        let picture = frame(&self.game, &self.palette, self.levels, self.screen);
        self.drawn = Some(picture.lines().count());
        // Clearing after each line, rather than the whole screen first, avoids flicker.
        text += &(picture.replace('\n', "\x1b[K\n") + "\x1b[J");
        Some((text, if self.game.next_queued().is_some() { self.pause } else { Duration::ZERO }))
    }
}
