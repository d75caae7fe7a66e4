//! The core, as the web page's workers see it: files go in, and JSON requests get JSON responses.
//! `web/src/core/protocol.ts` describes the same shapes.

mod bench;
mod editing;
mod gesture;
mod log;
mod marking;
mod notice;
mod request;
mod scene;
mod service;
mod shelf;
mod syllabus;
mod teaching;
mod units;

use std::sync::Arc;

use service::Service;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::supervision::{Gauge, Supervisor};
use crate::text::{Language, Phrase, Voice};

/// All that one worker holds.
#[wasm_bindgen]
pub struct Core(Service);

#[wasm_bindgen]
impl Core {
    /// A core with no board and no files. `language` is a browser's tag.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Self {
        let language = Language::of_tag(language).unwrap_or_default();
        let gauge = Arc::new(Courier(Voice::written(language)));
        Self(Service::new(language, Supervisor { gauge: Some(gauge), ..Supervisor::default() }))
    }

    /// Forgets the files that were put in, but none that a script has saved.
    pub fn clear(&mut self) {
        self.0.shelf().clear();
    }

    /// Adds a file for requests and scripts to name.
    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        self.0.shelf().put(name, bytes);
    }

    /// Answers a request, and throws if it is none.
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        self.0.ask(request).map_err(|error| error.to_string())
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(activity: &str, fraction: f64);
}

/// Hands progress to the worker's script.
struct Courier(Voice);

impl Gauge for Courier {
    fn advance(&self, activity: &dyn Phrase, fraction: f64) {
        report_progress(&activity.say(self.0), fraction);
    }

    fn finish(&self) {}
}
