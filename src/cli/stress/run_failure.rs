//! How a run can go wrong, and how that is said.

use std::process::ExitStatus;
use std::time::Duration;

use crate::cli::terminal::platform;
use crate::contest::{Flaw, InputSize, Rejection};
use crate::limits::{self, MEGABYTE};
use crate::text::{Message, bytes, count, messages, number};

/// Past this, output is a flood. The longest right answer is about 5 MB.
pub const MOST_OUTPUT: usize = 32 * MEGABYTE;

#[derive(Clone, Debug)]
pub enum RunFailure {
    Rejected(Rejection),
    /// A plan of so many moves, which is legal as far as the limit.
    TooLong(usize),
    Crash(ExitStatus),
    Timeout(Duration),
    OutputLimit,
    StrayChild,
}

messages! {
    enum FailureLine {
        Wrong { heading: &'static str, flaw: Flaw } =>
            en("{heading}: {flaw}")
            zh("{heading}（答案错误）：{flaw}");
        Malformed { heading: &'static str, flaw: Flaw } =>
            en("{heading}: {flaw}")
            zh("{heading}（格式错误）：{flaw}");
        TooLong { moves: usize, size: InputSize } =>
            en("too many moves: its plan has {} on {size}; the limit is {}", count(moves, "move"), number(limits::CONTEST_MOVES))
            zh("步数太多：方案用了 {} 步（{size}）；题目的上限是 {} 步", number(moves), number(limits::CONTEST_MOVES));
        Crash { code: i64 } =>
            en("crash: it ended with exit status {code}, not 0")
            zh("运行错误：程序的返回值是 {code}，不是 0");
        Killed { status: String } =>
            en("crash: it ended with {status}")
            zh("运行错误：程序崩溃了，系统报告 `{status}`");
        Timeout { after: String } =>
            en("time-out: it was still running after {after}")
            zh("超时：过了 {after}，程序还没结束");
        OutputLimit =>
            en("flood: it wrote more than {}", bytes(MOST_OUTPUT))
            zh("输出超限：程序的输出超过了 {}", bytes(MOST_OUTPUT));
        StrayChild =>
            en("stray child: it left a process running")
            zh("残留进程：程序结束了，它启动的进程却还在运行");
    }
}

messages! {
    /// What usually lies behind a kind of crash.
    pub enum CrashCause {
        Memory =>
            en("It used memory that is not its own. Look for an index past an array's end, or a recursion that never stops.")
            zh("程序访问了不属于它的内存。看看有没有数组越界，或者停不下来的递归。");
        Stack =>
            en("Its stack overflowed. Look for a recursion that never stops, or a large array inside a function.")
            zh("栈溢出了。看看有没有停不下来的递归，或者开在函数里的大数组。");
        Division =>
            en("It divided by zero, or took a remainder by zero.")
            zh("程序除以了 0，或者对 0 取了余。");
        Library =>
            en("It needs a DLL that Windows cannot find. Compile it again with `-static`.")
            zh("程序需要的 `.dll` 文件找不到。加上 `-static` 重新编译就好。");
    }
}

impl RunFailure {
    /// The verdict on a run with an input of this size.
    pub fn verdict(&self, size: InputSize) -> Message {
        let line = match self {
            Self::Rejected(rejection) => {
                let heading = rejection.heading();
                let flaw = rejection.flaw.clone();
                if rejection.is_malformed {
                    FailureLine::Malformed { heading, flaw }
                } else {
                    FailureLine::Wrong { heading, flaw }
                }
            }
            Self::TooLong(moves) => FailureLine::TooLong { moves: *moves, size },
            Self::Crash(status) => match status.code() {
                // Windows tells of a fault by a negative code, which is known by its hexadecimal form.
                Some(code @ 0..) => FailureLine::Crash { code: code.into() },
                _ => FailureLine::Killed { status: status.to_string() },
            },
            Self::Timeout(after) => FailureLine::Timeout { after: format!("{after:?}") },
            Self::OutputLimit => FailureLine::OutputLimit,
            Self::StrayChild => FailureLine::StrayChild,
        };
        line.into()
    }

    /// What a crash's signal, or its code on Windows, gives away.
    pub fn crash_cause(&self) -> Option<CrashCause> {
        let &Self::Crash(status) = self else { return None };
        match (platform::fatal_signal(status), status.code().map(i32::cast_unsigned)) {
            (Some("SIGSEGV" | "SIGBUS"), _) | (_, Some(0xC000_0005)) => Some(CrashCause::Memory),
            (Some("SIGFPE"), _) | (_, Some(0xC000_0094)) => Some(CrashCause::Division),
            (_, Some(0xC000_00FD)) => Some(CrashCause::Stack),
            (_, Some(0xC000_0135)) => Some(CrashCause::Library),
            _ => None,
        }
    }
}
