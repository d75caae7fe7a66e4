//! Holds the course to its promises: it teaches all that it uses, and it tests what it asks.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::chinese::CHAPTERS;
use super::{COURSE, COURSE_NAME, MESSAGES, Translation};
use crate::cause::Category;
use crate::exercise::{Grade, TestSuite, Worksheet};
use crate::host::NullHost;
use crate::source::{Source, Sources};
use crate::supervision::Supervisor;
use crate::syntax::tree::{Block, Exercise, Field, FieldKind, Statement, StatementKind};
use crate::syntax::{Token, TokenKind, parse, reached, tokens};
use crate::vocabulary::{Builtin, is_keyword};

const WRONG_ANSWERS: &str = include_str!("../../../tests/course/wrong_answers.piles");

/// The chapter after which the others may be taken in any order.
const LAST_BASIC_CHAPTER: &str = "Search";

/// It is empty if the text has a mistake, as the fragments in a task may.
fn parsed(text: &str) -> Block {
    let mut sources = Sources::default();
    let source = sources.add(Source::new("", text));
    parse(&sources, source, 1, &Default::default()).unwrap_or_default()
}

fn worksheet(seed: i64) -> Worksheet {
    let mut sheet = Worksheet::new(seed, Supervisor::default());
    assert!(sheet.load(&Arc::new(Source::new(COURSE_NAME, COURSE)), &mut NullHost).is_ok());
    sheet
}

/// What stands between backticks.
fn snippets(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The keywords, operators, built-in functions and forms that some code uses.
fn features(code: &str) -> BTreeSet<String> {
    let code: Vec<Token> = tokens(code, 0).filter(Token::is_code).collect();
    (0..code.len()).filter_map(|place| feature(&code, place)).collect()
}

/// What a learner must know in order to write the token at `place`.
fn feature(code: &[Token], place: usize) -> Option<String> {
    let text = |offset: isize| {
        let token = place.checked_add_signed(offset).and_then(|place| code.get(place));
        token.map_or("", |token| token.text)
    };
    let is_defined = || code.windows(2).any(|pair| pair[0].is("def") && pair[1].is(text(0)));
    let follows_value = place > 0
        && code[place - 1].end() == code[place].start
        && !matches!(text(-1), "[" | "(" | ",");
    let name = match text(0) {
        "(" | ")" | "{" | "}" | "]" | ";" | "…" => return None,
        "," if text(-2) == "let" || text(-2) == "for" => "unpacking",
        "," => return None,
        "[" if follows_value && text(1) == "-" => "a negative index",
        "[" if follows_value => "an index",
        "[" if text(-1) == "+=" => "adding to a list",
        "[" => "a list",
        ":" => "a map",
        "=" if text(-2) != "let" => "assigning",
        "if" if text(-1) == "else" => "else if",
        "in" if text(-2) == "for" => return None,
        "to" if is_in_head(&code[..place], "for") => "counting with for",
        "for" if brackets_open(&code[..place]) > 0 => "a comprehension",
        "def" if text(3) != ")" => "parameters",
        "table" => "table",
        word if text(1) == "(" && code[place].kind == TokenKind::Word && !is_keyword(word) => {
            let is_built_in = Builtin::named(word).is_some() && !is_defined();
            return is_built_in.then(|| format!("{word}()"));
        }
        word if code[place].kind == TokenKind::Sign || is_programming_word(word) => word,
        _ => return None,
    };
    Some(name.to_owned())
}

/// Other keywords, such as `start`, are free for variables.
fn is_programming_word(word: &str) -> bool {
    crate::text::is_reserved(word) || ["move", "pile", "do", "print"].contains(&word)
}

/// Whether the tokens end within the head of a block that starts with `keyword`.
fn is_in_head(before: &[Token], keyword: &str) -> bool {
    before.iter().rev().take_while(|token| !token.is("{")).any(|token| token.is(keyword))
}

fn brackets_open(before: &[Token]) -> isize {
    before.iter().map(|token| isize::from(token.is("[")) - isize::from(token.is("]"))).sum()
}

/// The features of some statements, and recursion if one of their procedures calls itself.
fn features_of(statements: &[&Statement], text: &str) -> BTreeSet<String> {
    let code = Vec::from_iter(statements.iter().map(|statement| &text[statement.span.range()]));
    let is_recursive = |statement: &&Statement| {
        statement.definition().is_some_and(|definition| {
            let call_all = |visit: &mut dyn FnMut(_)| {
                definition.body.iter().for_each(|inner| inner.visit(visit))
            };
            !reached(std::slice::from_ref(*statement), call_all).is_empty()
        })
    };
    let recursion = statements.iter().any(is_recursive).then(|| "recursion".to_owned());
    features(&code.join("\n")).into_iter().chain(recursion).collect()
}

/// What the code in a text shows to its reader.
fn shown_by(text: &str) -> BTreeSet<String> {
    let shown = snippets(text).flat_map(|code| {
        let whole = parsed(code);
        let definitions = Vec::from_iter(whole.iter().filter(|own| own.definition().is_some()));
        features(code).into_iter().chain(features_of(&definitions, code))
    });
    shown.collect()
}

/// What an exercise's solution uses, with the `def`s that it reaches.
fn used_by(exercise: &Exercise, script: &[Statement]) -> BTreeSet<String> {
    let is_solution = |field: &&Field| matches!(field.kind, FieldKind::Solution(_));
    let solution = exercise.fields.iter().find(is_solution).expect(&exercise.title.text);
    let helpers = reached(script, |visitor| solution.visit(visitor));
    let helpers = helpers.into_iter().map(|place| &script[place]);
    features_of(&Vec::from_iter(helpers.chain(solution.kind.body().unwrap())), COURSE)
}

/// A task teaches for its own exercise and for later ones, and a lesson for later ones. A hint teaches
/// nothing, since a learner need not read it. What a chapter that stands alone teaches stays in it.
#[test]
fn no_solution_or_hint_uses_what_has_not_been_taught() {
    let script = parsed(COURSE);
    let mut taught = BTreeSet::new();
    let mut basics = None;
    let mut chapter = "";
    let mut untaught = Vec::new();
    for statement in &script {
        if let Some(head) = statement.chapter() {
            if chapter == LAST_BASIC_CHAPTER {
                basics = Some(taught.clone());
            }
            taught = basics.clone().unwrap_or(taught);
            chapter = &head.title.text;
        }
        let Some(exercise) = statement.exercise() else { continue };
        let texts = exercise.texts();
        taught.extend(shown_by(&texts.task));
        let hinted = texts.hints.iter().flat_map(|hint| shown_by(hint));
        let used = used_by(exercise, &script).into_iter().chain(hinted);
        let new = used.filter(|feature| !taught.contains(feature));
        untaught.extend(new.map(|feature| format!("{}: {feature}", exercise.title.text)));
        taught.extend(shown_by(&texts.lesson.unwrap()));
    }
    assert!(basics.is_some());
    assert_eq!(untaught, [""; 0]);
}

#[test]
fn each_big_idea_is_first_used_in_its_own_chapter() {
    let (script, sheet) = (parsed(COURSE), worksheet(0));
    let used = Vec::from_iter(
        script.iter().filter_map(Statement::exercise).map(|own| used_by(own, &script)),
    );
    let ideas = [
        "move",
        "repeat",
        "let",
        "if",
        "while",
        "for",
        "def",
        "return",
        "an index",
        "recursion",
        "a map",
        "pop()",
    ];
    for (idea, chapter) in ideas.into_iter().zip(&sheet.chapters) {
        let first = used.iter().position(|features| features.contains(idea)).unwrap();
        assert!(
            chapter.exercises.contains(&first),
            "{idea} is first used in exercise {}",
            first + 1
        );
    }
}

/// The suite of the exercise at `index`, with only the cases that are the same for every seed.
fn fixed_cases(sheet: &mut Worksheet, other: &mut Worksheet, index: usize) -> TestSuite {
    let mut suite = sheet.stated_suite(index, &mut NullHost).ok().unwrap();
    let exercise = std::rc::Rc::clone(&sheet.exercises[index]);
    suite.cases.retain(|spec| exercise.setups[spec.setup].times.is_none());
    for spec in &suite.cases {
        let [one, two] = [&mut *sheet, &mut *other].map(|sheet| {
            let case = sheet.case(index, spec, &mut NullHost).ok().unwrap();
            case.game().map(|game| game.board().to_string())
        });
        assert_eq!(one, two, "{}", suite.title.en);
    }
    suite
}

fn grade(sheet: &mut Worksheet, suite: TestSuite, answer: String) -> Grade {
    let marks = sheet.grade(&[suite], &Source::new("", answer).into(), &mut NullHost);
    marks.ok().unwrap().grades.remove(0)
}

#[test]
fn each_likely_wrong_answer_fails_on_every_seed() {
    let (mut sheet, mut other) = (worksheet(1), worksheet(2));
    let file = parsed(WRONG_ANSWERS);
    let text = |range: Range<usize>| format!("{}\n", &WRONG_ANSWERS[range]);
    let definitions = file.iter().filter(|statement| statement.definition().is_some());
    let shared: String = definitions.map(|statement| text(statement.span.range())).collect();
    let mut answered = BTreeSet::new();
    let mut faults = Vec::new();
    for statement in &file {
        let StatementKind::Answer(answer) = &statement.kind else { continue };
        let index = sheet.find(&answer.0.text).ok().unwrap();
        answered.insert(index);
        let suite = fixed_cases(&mut sheet, &mut other, index);
        let code = text(statement.span.range());
        let failure = grade(&mut sheet, suite, format!("{shared}{code}")).failure;
        // One that cannot even be read would prove nothing.
        let category = failure.map(|failure| failure.report.code().category);
        if matches!(category, None | Some(Category::Syntax | Category::Name)) {
            faults.push(format!("{category:?}: {code}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
    for index in (0..sheet.exercises.len()).filter(|index| !answered.contains(index)) {
        let suite = sheet.stated_suite(index, &mut NullHost).ok().unwrap();
        let is_by_hand = suite.cases.len() == 1 && suite.cases[0].statements.is_none();
        assert!(is_by_hand && sheet.exercises[index].tests.is_empty(), "{}", suite.title.en);
    }
}

/// The strings in an exercise's code that are not the names of blocks, and so are parts of messages.
fn messages(exercise: &Exercise) -> impl Iterator<Item = &'static str> {
    use FieldKind::{Hint, Lesson, Task};
    let code =
        exercise.fields.iter().filter(|own| !matches!(own.kind, Task(_) | Hint(_) | Lesson(_)));
    let all = code.flat_map(|field| tokens(&COURSE[field.span.range()], 0));
    let strings = all.filter(|token| token.kind == TokenKind::Text);
    strings.map(|token| token.text.trim_matches('"')).filter(|text| text.len() > 1)
}

#[test]
fn all_of_it_is_in_chinese() {
    let (script, sheet) = (parsed(COURSE), worksheet(0));
    for (chapter, chinese) in sheet.chapters.iter().zip(CHAPTERS) {
        assert_eq!(chapter.introduction.zh, chinese.introduction);
        let titles = sheet.briefs[chapter.exercises.clone()].iter().map(|brief| &*brief.title.zh);
        assert!(titles.eq(chinese.exercises.iter().map(|own| own.title)), "{}", chapter.title.en);
    }
    assert_eq!(sheet.chapters.len(), CHAPTERS.len());
    for brief in &sheet.briefs {
        let title = &brief.title.en;
        assert_eq!(brief.hints.len(), Translation::of(title).unwrap().hints.len(), "{title}");
        let mut texts = [&brief.task].into_iter().chain(&brief.hints).chain(&brief.lesson);
        assert!(texts.all(|text| text.zh != text.en), "{title}");
    }
    let titles = sheet.titles().chain(sheet.chapters.iter().map(|chapter| &chapter.title));
    let titles = BTreeSet::from_iter(titles.map(|title| &title.zh));
    assert_eq!(titles.len(), sheet.briefs.len() + sheet.chapters.len());
    let written = script.iter().filter_map(Statement::exercise).flat_map(messages);
    assert_eq!(BTreeSet::from_iter(written), MESSAGES.iter().map(|own| own.en).collect());
}

#[test]
fn the_chinese_teaches_all_that_the_english_does() {
    for brief in &worksheet(0).briefs {
        let mut taught = [&brief.task].into_iter().chain(&brief.lesson);
        let lacking = taught.find(|text| !shown_by(&text.zh).is_superset(&shown_by(&text.en)));
        assert_eq!(lacking, None);
    }
}
