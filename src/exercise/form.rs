//! The file that students write their answers in.

use rustc_hash::FxHashMap;

use super::Brief;
use crate::engine::{Forms, quoted};
use crate::syntax::tree::{Exercise, FieldKind, Statement};
use crate::text::{Excerpt, Phrase, Voice, harmless, messages, wrapping};

/// Columns of a comment's text.
const WIDTH: usize = 96;

messages! {
    /// The comments of an answer form.
    enum FormComment {
        Opening =>
            en("Write each answer between its braces. A `def` at the top level serves them all.")
            zh("把每道题的答案写在它的花括号里。写在最外层的 `def`，每道题都能用。");
        Allowed { forms: Forms } => en("Allowed: {forms}.") zh("只能用：{forms}。");
        Rule { code: Excerpt } =>
            en("After every move, `{code}` must hold.")
            zh("每走一步，`{code}` 都必须成立。");
    }
}

/// An answer file for `script`, which was read from `text`: an empty block for each exercise, or an
/// empty `def` for each procedure that it asks for.
pub fn answer_form(text: &str, script: &[Statement], voice: Voice) -> String {
    let mut form = comment(&FormComment::Opening.say(voice));
    let exercises = || script.iter().filter_map(Statement::exercise);
    let mut times_asked: FxHashMap<&str, usize> = FxHashMap::default();
    for asked in exercises().flat_map(Exercise::asked) {
        *times_asked.entry(&asked.name.text).or_default() += 1;
    }
    for exercise in exercises() {
        let brief = Brief::new(&exercise.title.text, &exercise.texts());
        let title = brief.title.say(voice);
        let terms = terms(exercise, &brief, text, voice) + &given(exercise);
        let stubs: String =
            exercise.asked().map(|asked| format!("def {asked} {{\n\n}}\n")).collect();
        // Where several exercises ask for one name, each needs a block to have its own.
        let has_own_names = exercise.asked().all(|asked| times_asked[&*asked.name.text] == 1);
        form += &if stubs.is_empty() {
            format!("\n{terms}answer {} {{\n\n}}\n", quoted(&title))
        } else if has_own_names {
            format!("\n{}{terms}{stubs}", comment(&harmless(&title)))
        } else {
            format!("\n{terms}answer {} {{\n{}}}\n", quoted(&title), textwrap::indent(&stubs, "  "))
        };
    }
    form
}

fn terms(exercise: &Exercise, brief: &Brief, text: &str, voice: Voice) -> String {
    let notes = exercise.fields.iter().filter_map(|field| match &field.kind {
        FieldKind::Task(_) => Some(brief.task.say(voice)),
        &FieldKind::Allow(forms) => Some(FormComment::Allowed { forms }.say(voice)),
        FieldKind::Rule(claim) => {
            let code = Excerpt::whole(&text[claim.condition.span.range()]);
            Some(FormComment::Rule { code }.say(voice))
        }
        _ => None,
    });
    notes.map(|note| comment(&note)).collect()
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
