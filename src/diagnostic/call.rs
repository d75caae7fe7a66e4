//! A call in progress.

use std::sync::Arc;

use crate::source::Span;
use crate::text::{Excerpt, Phrase, Voice, clip};

/// Where a call is written, and its values if it calls a `def`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallSite {
    /// The call.
    pub span: Span,
    /// What it was made with.
    pub values: Option<Arc<CallValues>>,
}

/// A procedure's name, and the name and value of each parameter.
#[derive(Debug, PartialEq, Eq)]
pub struct CallValues {
    procedure: Excerpt,
    arguments: Vec<(Excerpt, Excerpt)>,
}

impl CallSite {
    /// The call at `span` of a `def`.
    pub fn with_values(span: Span, procedure: &str, arguments: Vec<(String, Excerpt)>) -> Self {
        let arguments = arguments.into_iter().map(|(name, value)| (clip(&name), value)).collect();
        Self { span, values: Some(Arc::new(CallValues { procedure: clip(procedure), arguments })) }
    }
}

impl From<Span> for CallSite {
    fn from(span: Span) -> Self {
        Self { span, values: None }
    }
}

/// `pour(source=8, target=5)`.
impl Phrase for Arc<CallValues> {
    fn say(&self, voice: Voice) -> String {
        let argument = |(name, value): &(Excerpt, Excerpt)| {
            format!("{}={}", name.say(voice), value.say(voice))
        };
        let arguments: Vec<String> = self.arguments.iter().map(argument).collect();
        format!("{}({})", self.procedure.say(voice), arguments.join(", "))
    }
}
