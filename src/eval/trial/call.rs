//! One call that a test makes of an answer.

use super::error::TrialError;
use crate::compile::Defined;
use crate::diagnostic::{CallSite, Locate, Problem};
use crate::eval::machine::call_site;
use crate::eval::strand::CallRequest;
use crate::eval::{Scope, Value};
use crate::source::Span;
use crate::text::Message;

/// A request, with the procedure that serves it.
pub struct AskedCall {
    pub request: CallRequest,
    pub procedure: Defined,
    /// The answer's.
    pub scope: Scope,
    /// What it gave, and the `return` that did so.
    pub reply: Option<(Value, Span)>,
}

impl AskedCall {
    /// The call with its values. It is placed at the `def`, since a student cannot see the test.
    pub fn site(&self) -> CallSite {
        let signatures = &self.scope.contents().unit.program.signatures;
        let Defined { name, code, .. } = &self.procedure;
        call_site(&signatures[code], &self.request.arguments, name.span)
    }

    /// `pour(source=1, target=3)`.
    pub fn wording(&self) -> Message {
        Message::new(self.site().values)
    }

    /// The part of the answer to look at first, once the call has ended.
    pub fn place(&self) -> Span {
        self.reply.as_ref().map_or(self.procedure.name.span, |(_, place)| *place)
    }

    /// Notes how the call has ended, at `place`.
    pub fn end(&mut self, value: Value, place: Span) -> Result<(), Problem> {
        if !matches!(value, Value::Unset) {
            self.reply = Some((value, place));
        } else if self.request.question.needs_value {
            return Err(TrialError::NoValue { call: self.wording() }.at(self.place()));
        }
        Ok(())
    }
}
