//! The course's pages as text.

use super::{Screen, grades, picture};
use crate::course::{Pass, Response};
use crate::engine::Game;
use crate::text::{Bilingual, Message, Phrase, Sign, count, messages, sanitized, sanitized_lines};

/// The fewest lines that a picture is squeezed into, margins included.
const LEAST_HEIGHT: usize = 17;

messages! {
    enum ListLine {
        Total { passed: usize, all: usize, stars: usize } =>
            en("{passed} of {all} passed, {}.", count(stars, "star"))
            zh("共 {all} 题，已通过 {passed} 题，得到 {stars} 颗星。");
        Key =>
            en("{} passed, {} within par. `next N` goes to one.", Sign::Tick, Sign::Star)
            zh("{} 表示通过，{} 表示没超过标准步数。输入 `next 题号` 可以跳到那一题。", Sign::Tick, Sign::Star);
    }
}

/// A page as a terminal shows it.
pub fn response(response: &Response, screen: Screen) -> String {
    match response {
        Response::Reply(reply) => paragraph(*reply, screen),
        Response::Task { heading, paragraphs, game } => task(heading, paragraphs, *game, screen),
        Response::List { exercises, current } => list(exercises, *current, screen),
        Response::Success { result, star, paragraphs } => {
            success(result, *star, paragraphs, screen)
        }
        Response::Code { heading, code } => {
            paragraph(heading, screen) + "\n" + &sanitized_lines(code) + "\n"
        }
        Response::Failure(failure) => grades::failure(failure, screen),
    }
}

fn paragraph(words: &dyn Phrase, screen: Screen) -> String {
    match screen.say(words).as_str() {
        "" => String::new(),
        text => screen.wrap(&sanitized_lines(text), ""),
    }
}

/// The picture leaves the words on the screen if it can.
fn task(heading: &Message, paragraphs: &[Message], game: Option<&Game>, screen: Screen) -> String {
    let paragraphs: String = paragraphs.iter().map(|words| paragraph(words, screen)).collect();
    let text = format!("\n{}\n{paragraphs}\n", screen.bold(&screen.say(heading)));
    let Some(game) = game else { return text };
    let height =
        screen.height.saturating_sub(text.lines().count()).max(screen.height.min(LEAST_HEIGHT));
    text + &picture(game, Screen { height, ..screen })
}

fn list(
    exercises: &[(&Bilingual<String>, Option<Pass>)],
    current: usize,
    screen: Screen,
) -> String {
    let mut text = String::new();
    for (index, (title, pass)) in exercises.iter().enumerate() {
        let pointer = if index == current { '>' } else { ' ' };
        let sign = pass.map(|pass| if pass.star { Sign::Star } else { Sign::Tick });
        text += &format!(
            "{pointer} {:1} {:2}. {}\n",
            screen.say(&sign),
            index + 1,
            sanitized(&screen.say(*title))
        );
    }
    let passes = || exercises.iter().filter_map(|(_, pass)| *pass);
    let stars = passes().filter(|pass| pass.star).count();
    let total = ListLine::Total { passed: passes().count(), all: exercises.len(), stars };
    text + &screen.paragraph(&ListLine::Key) + &screen.paragraph(&total)
}

fn success(result: &Message, star: bool, paragraphs: &[Message], screen: Screen) -> String {
    let mut result = screen.say(result);
    if star {
        result = format!("{result} {}", screen.say(&Sign::Star));
    }
    let rest: String =
        paragraphs.iter().map(|words| format!("\n{}", paragraph(words, screen))).collect();
    format!("\n{}{rest}", screen.wrap(&result, ""))
}
