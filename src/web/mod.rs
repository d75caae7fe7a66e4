//! The core, as a web page's script sees it.

use std::io;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::eval::{Scope, Session};
use crate::host::{Event, Host, Nowhere, Remark};
use crate::ide;
use crate::limits::Allowance;
use crate::source::Source;
use crate::supervision::Supervisor;
use crate::text::{Language, Voice};
use crate::view::{self, Screen};

/// A prompt that keeps its board and its names from one entry to the next.
#[wasm_bindgen]
pub struct Workbench {
    session: Session,
    scope: Scope,
    language: Language,
}

#[wasm_bindgen]
impl Workbench {
    /// A prompt with no board, whose random stream has this seed. `language` is a browser's tag.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: i64, language: &str) -> Self {
        Self {
            session: Session::new(seed, Allowance::SCRIPT, Supervisor::default()),
            scope: Scope::default(),
            language: Language::of_tag(language).unwrap_or_default(),
        }
    }

    /// Runs an entry, and returns all that it shows: results, notes and errors.
    pub fn enter(&mut self, entry: &str) -> String {
        let mut log = Log { text: String::new(), screen: Screen::pipe(self.language) };
        // Writing to a log does not fail, and there is nothing to quit.
        let _ = self.session.with(&mut log).enter(&self.scope, entry);
        log.text
    }

    /// What could take the place of the end of `text`, as JSON. Offsets count UTF-8 bytes.
    pub fn complete(&self, text: &str) -> String {
        serde_json::to_string(&ide::complete(text, &self.scope.names(), &[])).unwrap_or_default()
    }
}

/// The mistakes of a file, as `piles check --format json` prints them.
#[wasm_bindgen]
pub fn check(name: &str, text: &str, language: &str) -> String {
    let voice = Voice::written(Language::of_tag(language).unwrap_or_default());
    let source = Source::new(name, text);
    let checked = ide::check(source, 0, &Supervisor::default(), view::transcript, &mut Nowhere);
    let reports = checked.map(|soundness| soundness.reports).unwrap_or_default();
    view::soundness::json(reports.iter().map(|report| (name, report)), voice)
}

/// The stretches of `text` that stand out, as JSON. Offsets count UTF-8 bytes.
#[wasm_bindgen]
pub fn highlight(text: &str) -> String {
    serde_json::to_string(&ide::highlight(text, &[])).unwrap_or_default()
}

/// A host with no files, which keeps what is shown.
struct Log {
    text: String,
    screen: Screen,
}

impl Host for Log {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let text = view::result(event, self.screen);
        self.text += &text;
        Ok(text.len())
    }

    fn remark(&mut self, remark: Remark) {
        self.text += &view::remark(remark, self.screen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_can_run_check_complete_and_highlight() {
        let mut bench = Workbench::new(0, "en-GB");
        assert!(bench.enter("blocks 3; let tall = 1; move 0 onto tall").contains("1 move, ending"));
        assert!(bench.enter("mvoe 1 onto 2").contains("did you mean `move`?"));
        assert_eq!(bench.complete("print tal"), r#"{"words":{"start":6,"words":["tall"]}}"#);
        assert!(check("a.piles", "print y", "zh-CN").contains("没有 `y` 这个变量"));
        assert_eq!(highlight("7"), r#"[[{"start":0,"end":1},"number"]]"#);
    }
}
