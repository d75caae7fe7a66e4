//! Steps a run forwards and backwards. It draws nothing: each command gives a response as data.

mod stepping;
#[cfg(feature = "web")]
mod timeline;

use std::io;

use rustc_hash::FxHashSet;
pub use stepping::StepCommand;
use stepping::Stepper;
#[cfg(feature = "web")]
pub use timeline::Timeline;

use crate::compile::Mode;
use crate::diagnostic::{Problem, Stop, Trace};
use crate::engine::Game;
use crate::eval::{DebugRun, Permissions, RunState, Scope, Session, Snapshot, Variable};
use crate::exercise::{self, CaseSpec, Submission, Worksheet};
use crate::host::{Host, NullHost, ReadOnlyHost, Remark};
use crate::source::{Snippet, SourceId};
use crate::text::{clip, messages};

/// A run that is being debugged. Each method takes the session that it started in.
pub struct Debugger {
    run: DebugRun,
    source: SourceId,
    /// Whether it answers an exercise, so that its end is judged and the author's code is kept out.
    is_answer: bool,
    /// Why that answer fails even if its run does not.
    objection: Option<Problem>,
    /// The variables at the last stop.
    seen: Vec<Variable>,
    /// What the session goes back to.
    snapshot: Snapshot,
}

/// What a user can ask at a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DebugCommand {
    /// Runs forwards or backwards.
    Go(StepCommand),
    Variables,
    Calls,
    Help,
    /// Works out some code, which may change nothing.
    Inspect(String),
}

/// What the debugger shows. Errors and the run's own output go to the host.
#[derive(Debug)]
pub enum DebugResponse<'a> {
    /// Where the run is paused, the variables that have changed since the last stop, and the board.
    Stop { stop_reason: StopReason, changed: Vec<Variable>, game: Option<&'a Game> },
    /// Every variable in scope.
    Variables(Vec<Variable>),
    /// Where the run is paused, and the calls that led there.
    Calls(StopReason, Trace),
    /// A sentence, such as why a command cannot be carried out.
    Reply(DebugReply),
    /// There is nothing to show.
    Blank,
}

/// Where a run is paused.
#[derive(Debug)]
pub enum StopReason {
    /// Before the statement that this marks.
    Before(Snippet),
    /// At an error, or at the end of an answer that misses its goal.
    Failed {
        /// Whether the error has drawn the board already.
        is_drawn: bool,
    },
    /// At its end.
    Ended,
    /// At the end of an answer that passes this case.
    Passed,
}

impl Debugger {
    /// Debugs a script that shares the names of `scope`, from the board as it stands.
    pub fn of_script(
        session: &mut Session,
        scope: Scope,
        source: SourceId,
        host: &mut dyn Host,
    ) -> Result<Self, Stop> {
        let compiled = session.with(host).reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            evaluator.compile(&scope, statements, Mode::Debug)
        })?;
        if let Some(skipped) = compiled.skipped_parts() {
            host.note(&skipped);
        }
        let snapshot = session.suspend();
        let run = DebugRun::start(session, scope, compiled.routine, None);
        Ok(Self { run, source, is_answer: false, objection: None, seen: Vec::new(), snapshot })
    }

    /// Debugs an answer on one case of the exercise at `index`, just as it is graded.
    pub fn of_answer(
        sheet: &mut Worksheet,
        index: usize,
        spec: &CaseSpec,
        answer: &Submission,
        host: &mut dyn Host,
    ) -> Result<Self, Stop> {
        let snapshot = sheet.session.suspend();
        let source = sheet.session.add_source(answer.source.clone());
        match start_answer(sheet, index, spec, (source, answer.permissions), host) {
            Ok((run, objection)) => {
                Ok(Self { run, source, is_answer: true, objection, seen: Vec::new(), snapshot })
            }
            Err(stop) => {
                sheet.session.restore(snapshot);
                Err(stop)
            }
        }
    }

    pub fn scope(&self) -> &Scope {
        self.run.scope()
    }

    /// Whether a variable of this name has a value at the current stop.
    pub fn has_variable(&self, name: &str) -> bool {
        self.run.variables().iter().any(|variable| variable.name == clip(name))
    }

    /// Carries out a command that was given at a stop.
    pub fn execute<'a>(
        &mut self,
        command: DebugCommand,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> Result<DebugResponse<'a>, Stop> {
        Ok(match command {
            DebugCommand::Go(step_command) => self.go_and_stop(step_command, session, host)?,
            DebugCommand::Variables => match self.run.variables() {
                none if none.is_empty() => DebugResponse::Reply(DebugReply::NoVariables),
                variables => DebugResponse::Variables(variables),
            },
            DebugCommand::Calls => DebugResponse::Calls(
                self.stop_reason(session, &mut NullHost)?,
                Trace::whole(&self.run.calls(), session.sources()),
            ),
            DebugCommand::Help => DebugResponse::Reply(DebugReply::Help),
            DebugCommand::Inspect(code) => {
                self.run.inspect(&code, session, host)?;
                DebugResponse::Blank
            }
        })
    }

    /// Describes the stop that the run is at. An error there is reported to the host.
    pub fn stop<'a>(
        &mut self,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> io::Result<DebugResponse<'a>> {
        let stop_reason = self.stop_reason(session, host)?;
        let variables = self.run.variables();
        let seen: FxHashSet<&Variable> = self.seen.iter().collect();
        let changed =
            variables.iter().filter(|variable| !seen.contains(variable)).cloned().collect();
        self.seen = variables;
        Ok(DebugResponse::Stop {
            stop_reason,
            changed,
            game: session.state().map(|state| &state.game),
        })
    }

    /// Leaves the session as it was before.
    pub fn finish(self, session: &mut Session) {
        session.restore(self.snapshot);
    }

    fn go_and_stop<'a>(
        &mut self,
        step_command: StepCommand,
        session: &'a mut Session,
        host: &mut dyn Host,
    ) -> io::Result<DebugResponse<'a>> {
        let source = self.run.next_statement().map_or(self.source, |span| span.source);
        let mut stepper = Stepper { run: &mut self.run, session, host };
        if let Some(reply) = stepper.obstacle(step_command, source) {
            return Ok(DebugResponse::Reply(reply));
        }
        let outcome = stepper.go(step_command, source);
        let made = session.moves().len();
        match (outcome, step_command) {
            (Err(stop), _) => host.report_stop(stop, session.sources())?,
            (Ok(()), StepCommand::Move(Some(wanted @ 1..))) if made > wanted => {
                host.note(&DebugReply::WithinStatement { wanted, made })
            }
            _ => {}
        }
        self.stop(session, host)
    }

    fn verdict(&self, session: &mut Session) -> Result<(), Stop> {
        exercise::verdict(session, self.run.last_call())?;
        self.objection.clone().map_or(Ok(()), |problem| Err(problem.into()))
    }

    fn stop_reason(&self, session: &mut Session, host: &mut dyn Host) -> io::Result<StopReason> {
        let failure = match self.run.run_state() {
            RunState::Before(span) => {
                return Ok(StopReason::Before(session.sources().snippet(*span)));
            }
            RunState::Ended if !self.is_answer => return Ok(StopReason::Ended),
            RunState::Ended => {
                match session.sandboxed(Permissions::Script, |session| self.verdict(session)) {
                    Ok(()) => return Ok(StopReason::Passed),
                    Err(stop) => stop,
                }
            }
            RunState::Failed(problems) if self.is_answer => Stop::Failed(
                problems.iter().map(|problem| problem.clone().within(self.source)).collect(),
            ),
            RunState::Failed(problems) => Stop::Failed(problems.clone()),
        };
        let is_drawn =
            matches!(&failure, Stop::Failed(problems) if problems.iter().any(Problem::has_picture));
        host.report_stop(failure, session.sources()).map(|()| StopReason::Failed { is_drawn })
    }
}

/// The run, and any objection to the answer's length. An answer that is too long can still be debugged.
fn start_answer(
    sheet: &mut Worksheet,
    index: usize,
    spec: &CaseSpec,
    (source, permissions): (SourceId, Permissions),
    host: &mut dyn Host,
) -> Result<(DebugRun, Option<Problem>), Stop> {
    let case = sheet.case(index, spec, &mut ReadOnlyHost(host))?;
    let scope = Scope::default();
    case.give(&scope);
    sheet.begin(&case, permissions, spec.quota());
    let candidate = sheet.compile_to_debug(index, source, &scope)?;
    for warning in &candidate.passed_over {
        host.remark(Remark::Report(&sheet.session.report(warning.clone())));
    }
    let test_plan = Some(sheet.test_plan(&case, &candidate));
    let objection = spec.require_short(&candidate).err();
    Ok((DebugRun::start(&mut sheet.session, scope, candidate.routine, test_plan), objection))
}

messages! {
    /// A reply that is only words.
    pub enum DebugReply {
        Welcome =>
            en("Enter runs one statement, `back` takes one back, and `go` runs on. `help` lists the rest.")
            zh("按回车执行一条语句，`back` 退回一条，`go` 一直运行下去。`help` 列出其他命令。");
        Help =>
            en("\
step, or Enter   one statement on, into calls
next             one statement on, over calls
out              to the end of this call
back [N]         N statements back
go [LINE]        to that line's next visit, or to the error or the end
move [N]         to just after move N, forwards or backwards; or after the next
vars, where      the variables; the calls in progress
quit             leave the debugger

An expression, `print` or `show` is worked out at this stop, and changes nothing.")
            zh("\
单步 step，或回车   执行一条语句，遇到函数就进去
下一行 next         执行一条语句，不进入函数
跳出 out            运行到这次函数调用结束
后退 back [N]       退回 N 条语句
继续 go [行号]      运行到那一行；不写行号，就运行到出错或结束
move [N]            跳到刚走完第 N 步的时候，往前往后都行；不写就是下一步
变量 vars           查看变量
调用 where          查看正在进行的函数调用
退出 quit           退出调试

也可以输入表达式、`print` 或 `show`，它们只是查看，不会改变任何东西。");
        AtStart => en("This is the start of the run.") zh("已经在程序的开头了。");
        AtEnd =>
            en("The run goes no further. `back` and `move N` go back, and `quit` leaves.")
            zh("程序已经停了。`back` 或 `move N` 可以往回退，`quit` 退出调试。");
        NoStatement { line: usize } =>
            en("No statement that can run starts on line {line}.")
            zh("第 {line} 行没有可以执行的语句。");
        WithinStatement { wanted: usize, made: usize } =>
            en("move {wanted} is made within a statement that goes on to move {made}")
            zh("第 {wanted} 步是在一条语句中间走的，这条语句一直走到第 {made} 步");
        NoVariables => en("No variable has a value yet.") zh("现在还没有变量。");
        NameFile =>
            en("Name the file to watch, as in `debug answer.piles`.")
            zh("请写上要调试的文件，比如 `debug answer.piles`。");
    }
}
