//! The course's pages as text.

use super::{Screen, grades, picture};
use crate::course::{Listed, Pass, Response};
use crate::engine::Game;
use crate::exercise::Chapter;
use crate::text::{Message, Phrase, Sign, count, messages, sanitized, sanitized_lines};

/// The fewest lines that a picture is squeezed into, margins included.
const LEAST_HEIGHT: usize = 17;

messages! {
    enum ListLine {
        Total { passed: usize, all: usize, stars: usize } =>
            en("{passed} of {all} passed, {}.", count(stars, "star"))
            zh("共 {all} 题，已通过 {passed} 题，得到 {stars} 颗星。");
        Progress { passed: usize, all: usize } =>
            en(" ({passed} of {all} passed)")
            zh("（已通过 {passed}/{all}）");
        Key =>
            en("{} passed, {} within par. `next N` goes to one.", Sign::Tick, Sign::Star)
            zh("{} 表示通过，{} 表示没超过参考步数。输入 `跳到 题号` 就能去做那一题。", Sign::Tick, Sign::Star);
    }
}

/// A page as a terminal shows it.
pub fn response(response: &Response, screen: Screen) -> String {
    match response {
        Response::Reply(words) | Response::Hint(words) => paragraph(*words, screen),
        Response::Task { opens, heading, paragraphs, game } => {
            let opening = opens.map(|chapter| opening(chapter, screen)).unwrap_or_default();
            with_picture(opening + &task(heading, paragraphs, screen), *game, screen)
        }
        Response::List { exercises, chapters, current } => {
            list(exercises, chapters, *current, screen)
        }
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

/// A chapter's heading, and what it is for.
fn opening(chapter: &Chapter, screen: Screen) -> String {
    let heading = screen.bold(&screen.say(&chapter.heading()));
    format!("\n{heading}\n{}", paragraph(&chapter.introduction, screen))
}

fn task(heading: &Message, paragraphs: &[Message], screen: Screen) -> String {
    let paragraphs: String = paragraphs.iter().map(|words| paragraph(words, screen)).collect();
    format!("\n{}\n{paragraphs}\n", screen.bold(&screen.say(heading)))
}

/// The picture leaves the text on the screen if it can.
fn with_picture(text: String, game: Option<&Game>, screen: Screen) -> String {
    let Some(game) = game else { return text };
    let height =
        screen.height.saturating_sub(text.lines().count()).max(screen.height.min(LEAST_HEIGHT));
    text + &picture(game, Screen { height, ..screen })
}

fn list(exercises: &[Listed], chapters: &[Chapter], current: usize, screen: Screen) -> String {
    let mut text = String::new();
    let mut chapters = chapters.iter().peekable();
    for (index, (title, pass)) in exercises.iter().enumerate() {
        if let Some(chapter) = chapters.next_if(|chapter| chapter.exercises.start == index) {
            text += if index == 0 { "" } else { "\n" };
            text += &chapter_line(chapter, &exercises[chapter.exercises.clone()], screen);
        }
        let pointer = if index == current { '>' } else { ' ' };
        let sign = pass.map(|pass| if pass.star { Sign::Star } else { Sign::Tick });
        text += &format!(
            "{pointer} {:1} {:2}. {}\n",
            screen.say(&sign),
            index + 1,
            sanitized(&screen.say(*title))
        );
    }
    let stars = passes(exercises).filter(|pass| pass.star).count();
    let total = ListLine::Total { passed: passes(exercises).count(), all: exercises.len(), stars };
    text + "\n" + &screen.paragraph(&ListLine::Key) + &screen.paragraph(&total)
}

/// A chapter's heading, and how many of its `exercises` are passed.
fn chapter_line(chapter: &Chapter, exercises: &[Listed], screen: Screen) -> String {
    let heading = screen.bold(&screen.say(&chapter.heading()));
    let progress = ListLine::Progress { passed: passes(exercises).count(), all: exercises.len() };
    format!("{heading}{}\n", screen.say(&progress))
}

fn passes(exercises: &[Listed]) -> impl Iterator<Item = Pass> {
    exercises.iter().filter_map(|(_, pass)| *pass)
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
