//! A reminder of what may follow.

use super::context::split_last_statement;
use crate::formats;
use crate::syntax::tokens;
use crate::text::{Series, messages};
use crate::vocabulary::{self, Builtin};

messages! {
    /// What to show after the end of an unfinished text.
    pub enum UsageHint {
        Unclosed =>
            en("# the entry runs once everything is closed; Ctrl-C drops it")
            zh("# 括号全部配上对才会运行；按 Ctrl-C 放弃");
        Pegs =>
            en("# the pegs of a judge's input come next; an empty line ends it")
            zh("# 接着输入每根柱子上的球；输入空行结束");
        Call { usage: &'static Builtin } => en("  # {usage}") zh("  # {usage}");
        Forms { rests: Series } => en("{rests}") zh("{rests}");
    }
}

/// The reminder for the end of `text`, if there is one.
pub fn usage(text: &str) -> Option<UsageHint> {
    match split_last_statement(&mut tokens(text, 0).collect()).as_slice() {
        [] if text.ends_with('\n') && formats::awaits_pegs(text.trim_end()) => {
            Some(UsageHint::Pegs)
        }
        [] if text.ends_with('\n') => Some(UsageHint::Unclosed),
        [.., name, open] if open.is("(") => {
            Some(UsageHint::Call { usage: Builtin::named(name.text)? })
        }
        [command] if text.ends_with(' ') => {
            let forms = vocabulary::statement(command.text)?.forms.iter();
            let rests = forms.filter_map(|&(usage, _)| Some(usage.split_once(' ')?.1));
            Some(UsageHint::Forms { rests: Series::alternatives(rests) })
        }
        _ => None,
    }
}
