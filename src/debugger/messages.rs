//! What the debugger says.

use crate::text::messages;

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
step 或回车   执行一条语句，遇到函数就进去
next          执行一条语句，不进入函数
out           运行到这次函数调用结束
back [N]      退回 N 条语句
go [行号]     运行到那一行；不写行号，就运行到出错或结束
move [N]      跳到刚走完第 N 步的时候，往前往后都行；不写就是下一步
vars, where   查看变量；查看正在进行的函数调用
quit          退出调试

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
