//! A checker's verdict as text.

use super::{Screen, inset};
use crate::contest::Verdict;
use crate::text::{count, messages, number};

messages! {
    enum Acceptance {
        Sorted { moves: usize } =>
            en("the balls are sorted in {}", count(moves, "move"))
            zh("球已排好，用了 {} 步", number(moves));
        Right => en("every pile is right") zh("每一堆都对");
    }
}

/// The line that a judge reads, and any picture of the fault.
pub fn verdict(verdict: &Verdict, screen: Screen) -> String {
    match verdict {
        Verdict::Accepted(moves) => {
            let acceptance = moves.map_or(Acceptance::Right, |moves| Acceptance::Sorted { moves });
            format!("ok {}\n", screen.say(&acceptance))
        }
        Verdict::Rejected(rejection) => {
            let picture = rejection.picture.as_ref().map(|picture| inset(picture, screen));
            format!(
                "{} {}\n{}",
                rejection.heading(),
                screen.say(&rejection.flaw),
                picture.unwrap_or_default()
            )
        }
    }
}
