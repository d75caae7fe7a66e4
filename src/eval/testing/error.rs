//! How an answer can fail its tests.

use crate::cause::errors;
use crate::diagnostic::Problem;
use crate::text::{Excerpt, Message, messages, number};

errors! {
    /// What a test run has to say of an answer, beside the errors of its own code.
    pub enum TestError {
        Fails { reason: Message } => Error(Answer::failed_test), en("{reason}") zh("{reason}");
        NoValue { call: Message } => Error(Run::no_value),
            en("`{call}` returned no value, but the test needs one")
            zh("`{call}` 没有返回值，测试却需要它的结果")
            en_help("end each path through the procedure with `return VALUE`; `print` only shows a value")
            zh_help("不管条件成不成立，函数都要用 `return` 返回一个值；`print` 只是把值显示出来");
        Quit => Error(Answer::quit),
            en("`quit` ends the program while a test is waiting for this call")
            zh("测试还等着这次调用的结果，`quit` 却把程序结束了")
            en_help("`return` leaves a procedure")
            zh_help("只想离开函数，要用 `return`");
        PassedOver { reason: Message } => Warning(Answer::passed_over),
            en("a top-level statement fails: {reason}")
            zh("最外层有一条语句出错了：{reason}")
            en_help("this exercise grades only procedures, so the statement is passed over")
            zh_help("这道题只评测函数，所以这条语句被跳过了");
    }
}

messages! {
    /// A test, as far as a student may know it.
    pub enum TestName {
        Quoted { code: Excerpt } => en("the test `{code}`") zh("测试 `{code}`");
        Plain => en("a test") zh("测试");
        Hidden => en("a hidden test") zh("隐藏测试");
    }
}

impl TestName {
    /// The name without the test's code.
    pub fn unquoted(self) -> Self {
        if let Self::Quoted { .. } = self { Self::Plain } else { self }
    }
}

messages! {
    /// Says that a test fails, and names the last call that it made.
    pub enum TestFailure {
        Plain { test: TestName } => en("{test} fails") zh("没通过{test}");
        AfterCall { test: TestName, call: Message } =>
            en("{test} fails after `{call}`")
            zh("调用 `{call}` 之后，没通过{test}");
        AfterValue { test: TestName, call: Message, value: Excerpt } =>
            en("{test} fails after `{call}` gave {value}")
            zh("`{call}` 返回了 {value}，没通过{test}");
        AfterValues { test: TestName, calls: usize, call: Message, value: Excerpt } =>
            en("{test} fails after {} calls, of which the last, `{call}`, gave {value}", number(calls))
            zh("调用了 {} 次，最后一次 `{call}` 返回了 {value}，没通过{test}", number(calls));
    }
}

impl TestError {
    /// The warning that takes the place of a top-level statement's problem.
    pub fn passing_over(problem: Problem) -> Problem {
        let reason = Message::new(problem.clone());
        problem.restated(Self::PassedOver { reason }).without_picture()
    }
}
