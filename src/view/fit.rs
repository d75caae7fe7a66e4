//! The choice of how to draw a panel in the room there is.

use super::canvas::Canvas;
use super::panel::Panel;
use super::{Screen, columns, map};

/// Every piece with its label if that fits; else a map of the balls, or the piles that matter most.
pub fn draw(panel: &Panel, screen: Screen) -> Canvas {
    let mut canvas = columns::whole(panel, screen).unwrap_or_else(|| {
        if panel.look().has_colours() {
            return map::draw(panel, screen);
        }
        let shown = panel.foremost(columns::per_band(panel, screen));
        let mut canvas = columns::cut(&shown, screen);
        canvas.notes.extend(shown.left_out(panel.columns.len()));
        canvas
    });
    canvas.notes.extend(panel.key());
    canvas
}
