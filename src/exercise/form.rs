//! The blank file that students write their answers in.

use rustc_hash::FxHashMap;

use super::stamp::{is_as_stamped, stamped};
use super::{Brief, Chapter, WorksheetSource};
use crate::engine::{Allowed, quoted};
use crate::source::Sources;
use crate::syntax::tree::{Exercise, FieldKind};
use crate::text::{Excerpt, Language, Locale, Phrase, messages, sanitized, wrapping};

/// Columns of a comment's text.
const WIDTH: usize = 96;

messages! {
    /// The comments of an answer form.
    enum FormComment {
        Opening =>
            en("Write each answer between its braces. A `def` at the top level serves them all.")
            zh("把每道题的答案写在它的花括号里。写在最外层的 `def`，每道题都能用。");
        MoreCases =>
            en("It is graded on other cases too, so the answer must be a program that works on any.")
            zh("批改时还有别的测试点，所以答案必须是一个通用的程序。");
    }
}

messages! {
    /// What an exercise demands beside its task.
    pub enum Requirement {
        Allowed { forms: Allowed } => en("Use only {forms}.") zh("只能用 {forms}。");
        Rule { code: Excerpt } =>
            en("After every move, `{code}` must hold.")
            zh("每走一步，`{code}` 都必须成立。");
        WordedRule { message: Excerpt } =>
            en("A rule for every move: {message}.")
            zh("每一步都要遵守的规则：{message}。");
        Statements { limit: Excerpt } =>
            en("Statements: at most {limit}.")
            zh("最多只能用 {limit} 条语句。");
    }
}

impl Requirement {
    /// A rule, by its message if that is a plain string, and else by its `code`.
    pub fn rule(message: Option<&str>, code: &str) -> Self {
        match message.map(|message| message.trim_end_matches(['.', '。', '!', '！'])) {
            Some(message) => Self::WordedRule { message: Excerpt::whole(message) },
            None => Self::Rule { code: Excerpt::whole(code) },
        }
    }
}

/// An answer file for a worksheet: an empty block for each exercise, or an empty `def` for each
/// procedure that it asks for.
pub fn answer_form(worksheet: &WorksheetSource, locale: Locale) -> String {
    let mut form = String::new();
    let mut times_asked: FxHashMap<&str, usize> = FxHashMap::default();
    for asked in worksheet.exercises().flat_map(Exercise::asked) {
        *times_asked.entry(&asked.name.text).or_default() += 1;
    }
    for statement in &worksheet.script {
        if let Some(head) = statement.chapter() {
            let title = Chapter::title_of(head).say(locale);
            form += &format!("\n{}", comment(&format!("---- {}", sanitized(&title))));
        }
        let Some(exercise) = statement.exercise() else { continue };
        let brief = Brief::new(&exercise.title.text, &exercise.texts());
        let title = brief.title.say(locale);
        let terms = terms(exercise, &brief, &worksheet.sources, locale) + &given(exercise);
        let stubs: String =
            exercise.asked().map(|asked| format!("def {asked} {{\n\n}}\n")).collect();
        // Where several exercises ask for one name, each needs a block to have its own.
        let has_own_names = exercise.asked().all(|asked| times_asked[&*asked.name.text] == 1);
        form += &if stubs.is_empty() {
            format!("\n{terms}answer {} {{\n\n}}\n", quoted(&title))
        } else if has_own_names {
            format!("\n{}{terms}{stubs}", comment(&sanitized(&title)))
        } else {
            format!("\n{terms}answer {} {{\n{}}}\n", quoted(&title), textwrap::indent(&stubs, "  "))
        };
    }
    stamped(&opening(locale), &form)
}

fn opening(locale: Locale) -> String {
    format!("# {}", FormComment::Opening.say(locale))
}

/// Whether a text is such a form, in which nothing has been written.
pub fn is_empty_form(text: &str) -> bool {
    [Language::English, Language::Chinese]
        .into_iter()
        .any(|language| is_as_stamped(&opening(Locale::for_file(language)), text))
}

fn terms(exercise: &Exercise, brief: &Brief, sources: &Sources, locale: Locale) -> String {
    let notes = exercise.fields.iter().filter_map(|field| match &field.kind {
        FieldKind::Task(_) => Some(brief.task.say(locale)),
        FieldKind::Allow(forms) => Some(Requirement::Allowed { forms: forms.clone() }.say(locale)),
        FieldKind::Rule(claim) => Some(
            Requirement::rule(claim.plain_message(), sources.text(claim.condition.span))
                .say(locale),
        ),
        FieldKind::Statements(limit) => Some(
            Requirement::Statements { limit: Excerpt::whole(sources.text(limit.span)) }.say(locale),
        ),
        _ => None,
    });
    let is_hidden = |kind: &FieldKind| {
        matches!(kind, FieldKind::Setup { is_hidden: true, .. } | FieldKind::MoreCases(_))
    };
    let needs_program = exercise.has(is_hidden) && exercise.asked().next().is_none();
    let program = needs_program.then(|| FormComment::MoreCases.say(locale));
    notes.chain(program).map(|note| comment(&note)).collect()
}

/// The line that lets `check` know the given names.
fn given(exercise: &Exercise) -> String {
    let names = exercise.fields.iter().flat_map(|field| match &field.kind {
        FieldKind::Given(names) => names.as_slice(),
        _ => &[],
    });
    let names: Vec<&str> = names.map(|name| &*name.text).collect();
    if names.is_empty() { String::new() } else { format!("given {}\n", names.join(", ")) }
}

fn comment(text: &str) -> String {
    textwrap::wrap(text, wrapping(WIDTH)).iter().map(|line| format!("# {line}\n")).collect()
}
