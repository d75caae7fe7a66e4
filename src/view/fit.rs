//! The choice of how to draw a panel in the room there is.

use super::canvas::Canvas;
use super::panel::Panel;
use super::{Screen, columns, map};

/// Every piece with its label if that fits; else a map of the balls, or the tallest piles.
pub fn draw(panel: &Panel, screen: Screen) -> Canvas {
    let mut canvas = columns::whole(panel, screen).unwrap_or_else(|| {
        if panel.guise().has_map() {
            return map::draw(panel, screen);
        }
        let tallest = panel.tallest(columns::per_band(panel, screen));
        let mut canvas = columns::cut(&tallest, screen);
        canvas.notes.extend(tallest.left_out(panel.columns.len()));
        canvas
    });
    canvas.notes.extend(panel.key());
    canvas
}
