//! The core, as the web page's workers see it: files go in, and JSON requests get JSON responses.

mod buttons;
mod editing;
mod grading;
mod log;
#[cfg(target_family = "wasm")]
mod memory;
mod notice;
mod procedures;
pub mod protocol;
mod scene;
mod teaching;
#[cfg(test)]
mod tests;
mod virtual_files;
mod workspace;

use std::sync::Arc;

use grading::Grading;
use log::Log;
use procedures::Programs;
use protocol::{EditorRequest, Request, Response, TeacherRequest, Value};
use scene::Scene;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::controller::Controller;
use crate::exercise::{COURSE, TEMPLATE, gather};
use crate::supervision::{ProgressReporter, Supervisor};
use crate::syntax::is_unfinished;
use crate::text::{Language, Locale, Phrase};
use crate::view::{Article, named_paints};

/// All that one worker holds from one request to the next.
#[wasm_bindgen]
pub struct Core {
    log: Log,
    supervisor: Supervisor,
    controller: Controller,
    grading: Option<Grading>,
}

#[wasm_bindgen]
impl Core {
    /// A core with no board and no files. `language` is a browser's tag.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Self {
        let language = Language::of_tag(language).unwrap_or_default();
        let reporter = Arc::new(WorkerProgress(Locale::for_file(language)));
        Self::supervised(language, Supervisor { reporter: Some(reporter), ..Supervisor::default() })
    }

    /// Forgets the files that were put in, but none that a script has saved.
    pub fn clear(&mut self) {
        self.log.virtual_files.clear();
    }

    /// Adds a file for requests and scripts to name.
    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        self.log.virtual_files.put(name, bytes);
    }

    /// Answers a request, and throws if the text is not one.
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        #[cfg(target_family = "wasm")]
        memory::reserve_headroom();
        let value = match serde_json::from_str(request).map_err(|error| error.to_string())? {
            Request::Workspace(request) => {
                self.change_workspace(request);
                Value::Scene(Box::new(Scene::of(&mut self.controller, self.log.locale())))
            }
            Request::Editor(request) => self.help_editor(request),
            Request::Teacher(request) => self.help_teacher(request),
        };
        let response = Response { value, log: self.log.take() };
        serde_json::to_string(&response).map_err(|error| error.to_string())
    }
}

impl Core {
    fn supervised(language: Language, supervisor: Supervisor) -> Self {
        let controller = workspace::free_play(&supervisor);
        Self { log: Log::new(language), supervisor, controller, grading: None }
    }

    fn help_editor(&mut self, request: EditorRequest) -> Value {
        let log = &mut self.log;
        match request {
            EditorRequest::Decode { file } => Value::Decode(log.open(&file).map(|file| file.text)),
            EditorRequest::Highlight { text } => Value::Highlight(editing::highlight(&text)),
            EditorRequest::Review { file, given } => {
                editing::review(&file, &given, log);
                Value::Review(())
            }
            EditorRequest::Complete { file, text, offset, given } => {
                Value::Complete(editing::complete(&file, text, offset, &given, log))
            }
            EditorRequest::Hover { file, offset, given } => {
                Value::Hover(editing::hover(&file, offset, &given, log))
            }
            EditorRequest::Format { file } => Value::Format(editing::format(&file, log)),
            EditorRequest::IsUnfinished { text } => Value::IsUnfinished(is_unfinished(&text)),
            EditorRequest::Procedures { programs } => {
                Value::Procedures(Programs::new(programs).signatures())
            }
            EditorRequest::CopyProcedure { programs, name, into } => {
                Value::CopyProcedure(Programs::new(programs).lacking(&name, &into))
            }
            EditorRequest::Gather { answers } => Value::Gather(gather(&answers)),
            EditorRequest::Words => Value::Words(Article::by_group(log.locale())),
            EditorRequest::Paints => Value::Paints(named_paints(log.locale().language)),
        }
    }

    fn help_teacher(&mut self, request: TeacherRequest) -> Value {
        let Self { log, supervisor, grading, .. } = self;
        match request {
            TeacherRequest::Template => Value::Template(TEMPLATE.get(log.locale().language)),
            TeacherRequest::Course => Value::Course(COURSE),
            TeacherRequest::Check { file } => Value::Check(teaching::check(&file, supervisor, log)),
            TeacherRequest::Handout { file } => {
                Value::Handout(teaching::handout(&file, supervisor, log))
            }
            TeacherRequest::Print { file } => Value::Print(teaching::print(&file, supervisor, log)),
            TeacherRequest::Combine { folder } => {
                Value::Combine(teaching::combine(&folder, supervisor, log))
            }
            TeacherRequest::BytesNeeded { paths } => {
                Value::BytesNeeded(grading::bytes_needed(&paths))
            }
            TeacherRequest::StartGrading { file, seed, choice } => {
                let sheet = teaching::load(Some(&file), seed, supervisor, log);
                *grading = sheet.and_then(|sheet| Grading::new(sheet, &choice, log));
                Value::StartGrading(
                    grading.as_ref().map(|grading| grading.class_list(log.locale())),
                )
            }
            TeacherRequest::GradeNext => {
                Value::GradeNext(grading.as_mut().and_then(|grading| grading.grade_next(log)))
            }
            TeacherRequest::FinishGrading => {
                Value::FinishGrading(grading.take().map(|grading| grading.tally(log.screen())))
            }
        }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(activity: &str, fraction: f64);
}

/// Hands progress to the worker's script.
struct WorkerProgress(Locale);

impl ProgressReporter for WorkerProgress {
    fn advance(&self, activity: &dyn Phrase, fraction: f64) {
        #[cfg(target_family = "wasm")]
        memory::reserve_headroom();
        report_progress(&activity.say(self.0), fraction);
    }

    fn finish(&self) {}
}
