//! What the course says.

use crate::text::{Bilingual, Excerpt, Series, actions, count, messages, number};

actions! {
    /// What a learner could do next.
    pub enum Action {
        Begin =>
            terminal {
                en("Type moves to play. `hint` helps, `undo` takes a move back, and `help` lists the rest.")
                zh("输入 `move 1 to 3` 这样的操作就可以开始。卡住了输入 `提示`，走错了输入 `撤销`，别的命令输入 `帮助` 就能看到。")
            }
            page {
                en("Click or type moves to play. Hint helps, and Undo takes a move back.")
                zh("点一点局面，或者输入操作，就可以开始。不会做就点“提示”，走错了就点“撤销”。")
            }
        BeginProgram =>
            terminal {
                en("Type a program, or `submit` a file. `hint` helps, and `help` lists the rest.")
                zh("输入程序，或者用 `提交 文件名` 交一个文件。卡住了输入 `提示`，别的命令输入 `帮助` 就能看到。")
            }
            page {
                en("Write a program in the editor, and press Run. Its results appear here.")
                zh("请在编辑器里写好程序，再点“运行”。结果会显示在这里。")
            }
        Help =>
            terminal {
                en("\
move 1 to 3     a move between pegs or tubes: a ball, a disc or a pour
move 1 onto 2   a block move; `help move` and `help pile` explain them
move A onto B   a classic block goes onto another, or `onto table`
do flip(3)      any other move of a puzzle; `print legal()` lists them
undo, reset     take back one move, or all
hint            the author's hints in order, then the planner's next move
task, show      the task again, or just the board
submit [FILE]   grade a program on every case: a file, or what you typed since `reset`
run FILE        play a file on this case, and keep its moves and `def`s
debug [FILE]    watch a file statement by statement, or go to where `submit` failed
case N          change to another case
save [FILE]     write your moves, or the program that passed, to hand in
solution        the author's, after a pass or the last hint
next [N], skip  go to the next exercise, or to one by number, title or chapter
list            the chapters, their exercises and your progress
quit            leave; progress is kept

`let`, `if`, `for`, `while` and `def` work here too. `help WORD` explains any word.")
                zh("\
move 1 to 3           移动球或圆盘，或者倒水
move 1 onto 2         移动方块；详见 `help move` 和 `help pile`
move A onto B         移动积木；放到桌面上写 `onto table`
do flip(3)            谜题里别的走法；`print legal()` 会把它们列出来
撤销 undo             撤销一步
重来 reset            从头再来
提示 hint             先依次给出题目的提示，再告诉你下一步怎么走
题目 task，局面 show  再看一遍题目；只看局面
提交 submit [文件]    评测所有测试点；不写文件，就提交重来之后输入的内容
运行 run 文件         在这个测试点上运行文件，保留它走的步和定义的函数
调试 debug [文件]     一条一条地执行文件；不写文件，就跳到上次提交出错的地方
测试点 case N         换到第 N 个测试点
保存 save [文件]      把走过的步或刚通过的程序存成答案，用来交作业
标程 solution         看参考答案；要先通过这题，或者看完所有提示
下一题 next [N]       做下一题，也可以写题号、题目名或章名
目录 list             列出各章的题目和你的进度
退出 quit             退出，进度会保存

命令用中文或英文输入都行，程序里的 `move`、`if`、`for` 这些词只能用英文。`帮助 单词` 可以查它的用法。")
            }
            page {
                en("Click the board, or type a move such as `move 1 to 3`. Undo and Reset are under the board, and Hint is under the task. \
                    Run grades the program in the editor on every case. `help WORD` explains any word.")
                zh("点局面，或者输入 `move 1 to 3` 这样的操作。“撤销”和“重来”在局面下面，“提示”在题目下面。\
                    点“运行”，会用所有测试点评测编辑器里的程序。`help 单词` 可以查它的用法。")
            }
        WriteProgram =>
            terminal {
                en("Type a program first, or name its file, as in `submit answer.piles`.")
                zh("请先输入程序，或者写上文件名，比如 `提交 answer.piles`。")
            }
            page { en("Write a program in the editor, and press Run.") zh("请在编辑器里写好程序，再点“运行”。") }
        NameFileToDebug =>
            terminal {
                en("No `submit` has failed here. To watch a file, name it, as in `debug answer.piles`.")
                zh("这题没有失败的提交。想调试文件，请写上文件名，比如 `调试 answer.piles`。")
            }
            page {
                en("Press Run, and then step through your program on the timeline.")
                zh("点“运行”，再用时间轴一步一步地看你的程序。")
            }
        TrySavedFile =>
            terminal { en("`submit` with the file's name tries it.") zh("可以用 `提交 文件名` 试一试。") }
            page { en("Put them in the editor, and press Run to try them.") zh("可以把它们放进编辑器，点“运行”试一试。") }
        ReviewFailure =>
            terminal {
                en("`debug` goes to where it failed, `undo` and `animate` go over its moves, and `reset` starts again.")
                zh("输入 `调试` 跳到出错的地方，`撤销` 和 `回放` 可以回看它走的步，`重来` 从头开始。")
            }
            page {
                en("The timeline goes over its moves, and Reset starts again.")
                zh("用时间轴可以回看它走的步，点“重来”从头再来。")
            }
        GoBack =>
            terminal { en("`undo` takes a move back, and `reset` starts again.") zh("输入 `撤销` 退回一步，输入 `重来` 从头开始。") }
            page { en("Undo takes a move back, and Reset starts again.") zh("点“撤销”退回一步，点“重来”从头再来。") }
        TryForStar =>
            terminal { en("`reset` lets you try for the star.") zh("想拿星的话，输入 `重来` 再试一次。") }
            page { en("Press Reset to try for the star.") zh("想拿星的话，点“重来”再试一次。") }
        TryEveryCase =>
            terminal {
                en("`submit` tries what you typed on them all.")
                zh("输入 `提交`，用刚才的程序评测所有测试点，全部通过才算过关。")
            }
            page {
                en("Write a program, and press Run to try it on them all.")
                zh("请写一个程序，点“运行”评测所有测试点，全部通过才算过关。")
            }
        HandInProgram =>
            terminal { en("`submit` grades what you typed as one.") zh("输入 `提交`，就会把刚才输入的内容当作程序来评测。") }
            page { en("Write it in the editor, and press Run.") zh("请把程序写在编辑器里，再点“运行”。") }
        RunTests =>
            terminal {
                en("The exercise has tests too, which `submit` runs.")
                zh("这题还有测试，输入 `提交` 来评测，通过了才算过关。")
            }
            page {
                en("The exercise has tests too. Write your program, and press Run.")
                zh("这题还有测试。请写好程序，点“运行”，通过了才算过关。")
            }
    }
}

messages! {
    pub enum Reply {
        NameFile =>
            en("Name the file that holds your program, as in `run answer.piles`.")
            zh("请写上程序所在的文件，比如 `运行 answer.piles`。");
        NothingTyped =>
            en("Nothing has been typed since the board was last set up, or it stopped with an error. {}", Action::WriteProgram)
            zh("重新摆好局面之后，还没有输入过内容，或者输入的内容出了错。{}", Action::WriteProgram);
        RanWithoutMoves =>
            en("The file makes no move in this exercise. Any `def`s in it are ready to use.")
            zh("这个文件在这题里没有走任何一步。里面定义的函数现在可以用了。");
        NeverCalled { name: Excerpt } =>
            en("Your program defines `{name}`, but never calls it. In this exercise no test does, so write the call below the `def`.")
            zh("你定义了 `{name}`，但是还没有调用它。这道题不会自动调用函数，请在 `def` 的下面自己写一句调用。");
        BackInCourse => en("Back in the exercise.") zh("已退出调试，继续做题。");
        NameCase { cases: usize } =>
            en("This exercise has {}. Name one by its number, as in `case {cases}`.", count(cases, "case"))
            zh("这题有 {cases} 个测试点。请写上编号，比如 `测试点 {cases}`。");
        NothingToSave => en("There are no moves to save yet.") zh("还没有走过，没有东西可以保存。");
        TooManyToSave =>
            en("These moves are too many for an answer's file. Hand in the program that makes them.")
            zh("步数太多，答案文件放不下。请直接交程序。");
        WouldLoseProgram { path: Excerpt } =>
            en("`{path}` holds a program, which saving would spoil. Choose another name, as in `save moves.piles`.")
            zh("`{path}` 里已经有程序了，存进去会弄坏它。请换一个名字，比如 `save moves.piles`。");
        WouldLoseAnswer { path: Excerpt } =>
            en("`{path}` has an answer to this exercise already, and these moves do not reach the goal. To keep them too, choose another name, as in `save draft.piles`.")
            zh("`{path}` 里已经有这题的答案了，而现在还没有达成目标。想把这些步也留着，请换一个名字，比如 `save draft.piles`。");
        Saved { moves: usize, path: Excerpt } =>
            en("Saved {} in `{path}`.", count(moves, "move"))
            zh("已把 {} 步存进 `{path}`。", number(moves));
        SavedProgram { path: Excerpt } => en("Saved your program in `{path}`.") zh("已把你的程序存进 `{path}`。");
        SavedUnfinished => en("They do not reach the goal yet.") zh("注意：这些步还没有达成目标。");
        SavedOneCase =>
            en("They answer only this case. To pass them all, hand in a program: `submit` one, and then `save` it.")
            zh("这些操作只适用于这一个测试点。想全部通过，要交一个程序：先 `提交`，通过以后再 `保存`。");
        SavedWithoutProgram =>
            en("This exercise asks for a program, so a list of moves may not pass. {}", Action::TrySavedFile)
            zh("这题要求写程序，只有一串操作不一定能通过。{}", Action::TrySavedFile);
        UndoNotGraded =>
            en("What you typed has an `undo`, which an answer for a teacher may not. To hand it in, write it without.")
            zh("你输入的内容里有 `undo`，交给老师的答案里不能用它。要交作业的话，请写一个不用 `undo` 的。");
        NoSolution => en("This exercise comes without a solution.") zh("这题没有附标程。");
        SolutionLater =>
            en("The solution is shown once you have passed, or have seen every `hint`.")
            zh("通过这题，或者看完所有提示以后，才能看标程。");
        Solution => en("The author's solution:") zh("标程：");
        SaveProcedure =>
            en("This exercise asks for a procedure, so moves do not answer it. `submit` the `def`, and `save` it once it has passed.")
            zh("这题要求写函数，只存下走过的步不算答案。请先 `提交` 你的 `def`，通过以后再 `保存`。");
        Untested =>
            en("This copy of the exercise has no test, so it cannot judge your procedure. Try it with calls of your own, and hand the file in.")
            zh("这份题目里没有测试，没法评测你的函数。请自己调用几次试一试，再把文件交上去。");
        FailedOneCase { given: Option<TaskText> } =>
            en("Your program has not passed. This is the board as it left it. {given}")
            zh("还没有通过。下面是你的程序留下的局面。{given}");
        FailedOneCaseWithoutBoard { given: Option<TaskText> } =>
            en("Your program has not passed, and `debug` goes to where it failed. {given}")
            zh("还没有通过，输入 `调试` 可以跳到出错的地方。{given}");
        FailedWithoutBoard { passed: usize, cases: usize, case: usize, given: Option<TaskText> } =>
            en("Passed {passed} of {}. The first to fail was case {case}, and `debug` goes to where it failed. {given}",
                count(cases, "case"))
            zh("{} 个测试点通过了 {passed} 个。最先出错的是测试点 {case}，输入 `调试` 可以跳到出错的地方。{given}",
                number(cases));
        Hint { number: usize, hints: usize, text: Bilingual<String> } =>
            en("Hint {number} of {hints}: {text}")
            zh("提示 {number}/{hints}：{text}");
        NoMoreHints =>
            en("There are no more hints for this exercise.")
            zh("这道题的提示就这些了。");
        PlannerOff =>
            en("There are no more hints. This exercise is to be solved without the planner.")
            zh("提示已经用完了。这道题不能用求解器，要靠你自己。");
        LastExercise =>
            en("This is the last exercise. `list` shows them all, and `next 1` goes to the first.")
            zh("这已经是最后一题了。输入 `目录` 列出所有题目，输入 `跳到 1` 回到第一题。");
        Failed { passed: usize, cases: usize, case: usize, given: Option<TaskText> } =>
            en("Passed {passed} of {}. The first to fail was case {case}, which is now on the board as your program left it. {given}",
                count(cases, "case"))
            zh("{} 个测试点通过了 {passed} 个。最先出错的是测试点 {case}，下面是你的程序在那里留下的局面。{given}",
                number(cases));
    }
}

messages! {
    /// A part of a task's statement.
    pub enum TaskText {
        Heading { number: usize, last: usize, title: Bilingual<Excerpt> } =>
            en("Exercise {number} of {last}: {title}")
            zh("第 {number} 题（共 {last} 题）：{title}");
        MoreCases =>
            en("Your teacher grades it on other cases too, so it needs a program that works on any: moves by hand will not pass.")
            zh("老师批改时还会用别的测试点，所以要写一个通用的程序；只交手动走的步，是通不过的。");
        Par { moves: usize } =>
            en("Par: {}.", count(moves, "move"))
            zh("参考步数：{} 步。", number(moves));
        Limit { moves: usize } =>
            en("Limit: {}.", number(moves))
            zh("步数上限：{} 步。", number(moves));
        Given { values: Series } => en("Given: {values}.") zh("已知：{values}。");
        LongValue { name: String, value: Excerpt } =>
            en("{name} = {value} (`print {name}` shows all of it)")
            zh("{name} = {value}（输入 `print {name}` 可以看完整的）");
        Value { name: String, value: Excerpt } => en("{name} = {value}") zh("{name} = {value}");
        Asks { headings: Series } =>
            en("Define {headings} here and `submit`, or in a file and `submit FILE`. The tests make the calls, so your own do not count.")
            zh("请定义 {headings}：可以直接在这里输入，再输入 `提交`；也可以写进文件，再输入 `提交 文件名`。评测时由测试来调用它，你自己试着调用不算数。");
        Notepad =>
            en("On Windows, write the file in Notepad and save it as `mine.piles`, with the type All Files, in the folder where you started piles. Then `run mine.piles` tries it.")
            zh("在 Windows 上，可以打开“记事本”写好程序，保存类型选“所有文件”，起名 `mine.piles`，存到你启动 piles 的那个文件夹里，然后用 `运行 mine.piles` 试一试。");
        Program =>
            en("Type a program here and `submit` it, or write one in a file and `submit FILE`.")
            zh("可以直接在这里输入程序，再输入 `提交`；也可以写进文件，再输入 `提交 文件名`。");
        Shown { case: usize, cases: usize } =>
            en("This is case {case} of {cases}.")
            zh("这题有 {cases} 个测试点，现在是第 {case} 个。");
        OneOfSeveral { case: usize, cases: usize } =>
            en("This is case {case} of {cases}. Type a program here and `submit` it, or write one in a file and `submit FILE`.")
            zh("这题有 {cases} 个测试点，现在是第 {case} 个。可以直接在这里输入程序，再输入 `提交`；也可以写进文件，再输入 `提交 文件名`。");
    }
}

messages! {
    /// What a learner has achieved, and what comes next.
    pub enum Praise {
        Reached { score: MoveCount } =>
            en("Goal reached in {score}.")
            zh("目标达成！用了 {score}。");
        ReachedOverPar { score: MoveCount } =>
            en("Goal reached in {score}. {}", Action::TryForStar)
            zh("目标达成！用了 {score}。{}", Action::TryForStar);
        ReachedOneCase { score: MoveCount } =>
            en("Goal reached in {score}. That is one case. {}", Action::TryEveryCase)
            zh("目标达成！用了 {score}。不过这只是一个测试点。{}", Action::TryEveryCase);
        ReachedPublicCase { score: MoveCount } =>
            en("Goal reached in {score}. That is only the case that you can see. Now write a program that works on any.")
            zh("目标达成！用了 {score}。不过这只是你看得到的那个测试点。接下来请写一个通用的程序。");
        ReachedWithoutProgram { score: MoveCount } =>
            en("Goal reached in {score}. This exercise is passed by a program. {}", Action::HandInProgram)
            zh("目标达成！用了 {score}。不过这题要写程序才算通过。{}", Action::HandInProgram);
        ReachedBeforeTests { score: MoveCount } =>
            en("Goal reached in {score}. {}", Action::RunTests)
            zh("目标达成！用了 {score}。{}", Action::RunTests);
        PassedOneCase { moves: usize } =>
            en("Your program passes, with {}.", count(moves, "move"))
            zh("通过了！你的程序用了 {} 步。", number(moves));
        PassedOneCaseWithoutMoves => en("Your program passes.") zh("通过了！");
        PassedOneCaseOverPar { score: MoveCount } =>
            en("Your program passes. No star yet: it took {score}.")
            zh("通过了！不过用了 {score}，还没拿到星。");
        PassedWithoutMoves { cases: usize } =>
            en("Passed {}.", count(cases, "case"))
            zh("{} 个测试点全部通过。", number(cases));
        Passed { cases: usize, moves: usize } =>
            en("Passed {}, with {} in all.", count(cases, "case"), count(moves, "move"))
            zh("{} 个测试点全部通过，一共用了 {} 步。", number(cases), number(moves));
        PassedOverPar { cases: usize, moves: usize, case: usize, score: MoveCount } =>
            en("Passed {}, with {} in all. No star yet: case {case}, now on the board, took {score}.",
                count(cases, "case"), count(moves, "move"))
            zh("{} 个测试点全部通过，一共用了 {} 步。还没拿到星：测试点 {case} 用了 {score}，它的局面已经摆好了。",
                number(cases), number(moves));
        Onward => en("`next` goes on.") zh("输入 `下一题` 或 `next` 继续。");
        AllPassed =>
            en("Every exercise is passed. `list` shows your stars.")
            zh("所有题目都通过了！输入 `目录` 看看你拿了几颗星。");
    }
}

messages! {
    /// The points that a program has earned.
    pub enum PointsEarned {
        All { points: u64, possible: u64 } =>
            en("That earns {} of {}.", number(points), count(possible, "point"))
            zh("得 {} 分，满分是 {} 分。", number(points), number(possible));
        Seen { points: u64, possible: u64 } =>
            en("On the cases that you can see, that earns {} of {}.", number(points), count(possible, "point"))
            zh("在你看得到的测试点里得 {} 分，这部分一共 {} 分。", number(points), number(possible));
    }
}

messages! {
    /// Moves, beside any par.
    pub enum MoveCount {
        Moves { moves: usize } => en("{}", count(moves, "move")) zh("{} 步", number(moves));
        AgainstPar { moves: usize, par: usize } =>
            en("{} (par {})", count(moves, "move"), number(par))
            zh("{} 步（参考步数是 {}）", number(moves), number(par));
    }
}

impl MoveCount {
    pub fn new(moves: usize, par: Option<usize>) -> Self {
        par.map_or(Self::Moves { moves }, |par| Self::AgainstPar { moves, par })
    }
}
