//! What can be wrong with an exercise, or with an answer as a whole.

use super::brief::{self, Titled};
use crate::cause::errors;
use crate::engine::Puzzle;
use crate::limits;
use crate::syntax::tree::Asked;
use crate::text::{Bilingual, Excerpt, Message, Series, clip, count, messages, number};

errors! {
    /// A fault of an exercise or an answer.
    pub enum ExerciseError {
        NoExercise { file: Excerpt } => Error(Exercise::none),
            en("`{file}` holds no exercise")
            zh("`{file}` 里没有题目")
            en_help("the file of exercises comes first; `piles new NAME` writes one")
            zh_help("题目文件要写在最前面；用 `piles new 名字` 可以新建一个");
        NoSuchExercise { wanted: Excerpt, titles: Bilingual<Excerpt> } => Error(Exercise::not_found),
            en("there is no exercise `{wanted}`")
            zh("没有 `{wanted}` 这道题")
            en_help("the titles are {titles}")
            zh_help("现有的题目是：{titles}");
        NoSuchCase { wanted: usize, most: usize } => Error(Exercise::not_found),
            en("there is no case {wanted}")
            zh("没有测试点 {wanted}")
            en_help("cases count from 1, and no exercise has more than {}", count(most, "case"))
            zh_help("测试点从 1 开始编号，最多的一题也只有 {} 个", number(most));
        SharedName { name: Excerpt, file: Excerpt, other: Excerpt } => Error(Exercise::shared_name),
            en("`{file}` and `{other}` each give `{name}` a meaning of their own")
            zh("`{file}` 和 `{other}` 里的 `{name}` 不是同一个东西")
            en_help("a folder's worksheets share their top-level names, so rename one, or move it to a file that both import")
            zh_help("一个文件夹里的题单共用最外层的名字；请给其中一个改名，或者把它放进两边都 `import` 的文件里");
        SharedTitle { title: Excerpt, file: Excerpt, other: Excerpt } => Error(Exercise::shared_name),
            en("`{file}` and `{other}` both have an exercise `{title}`")
            zh("`{file}` 和 `{other}` 里都有 `{title}` 这道题")
            en_help("one answer would earn the points of both, so rename one, or move any copy out of the folder")
            zh_help("这样一份答案会得两次分；请给其中一道改名，或者把副本移出这个文件夹");
        Handout => Error(Exercise::handout),
            en("this is a handout, which lacks the hidden parts and the solutions, so it would give a class wrong marks")
            zh("这是学生版，里面没有隐藏的部分和标程，用它批改全班，成绩会不准")
            en_help("grade with the file that it was made from; a student can try one file of their own on it")
            zh_help("请用生成它的那份原稿来批改；学生可以用它检查自己的答案，一次一个文件");
        OneCase => Error(Exercise::one_case),
            en("`--case` is for looking into one answer; on a single case, a class's wrong answers would pass")
            zh("`--case` 是用来查看一份答案的；只用一个测试点批改全班，错的答案也会通过")
            en_help("leave `--case` out, or name one answer file")
            zh_help("请去掉 `--case`，或者只指定一个答案文件");
        NoBoard => Error(Exercise::no_board),
            en("this setup makes no board")
            zh("这个 `setup` 没有摆出局面")
            en_help("start it with `blocks 10` or `balls 2 by 3`")
            zh_help("在开头写上 `blocks 10` 或 `balls 2 by 3`");
        NoGoal => Error(Exercise::no_goal),
            en("this case has no goal")
            zh("这个测试点没有目标")
            en_help("blocks need a `goal`, in the setup or as a field")
            zh_help("方块题必须有 `goal`，写在 `setup` 里或者单独写一项都行");
        NotDeclared { name: Excerpt } => Error(Exercise::not_declared),
            en("`{name}` is given, but a setup does not declare it")
            zh("`given` 里有 `{name}`，可是有的 `setup` 没定义它")
            en_help("give it a value in every setup, with `let`")
            zh_help("在每个 `setup` 里都用 `let` 给它一个值");
        TooSmall { least: u64, found: i64 } => Error(Exercise::too_small),
            en("this must be at least {least}, but it is {found}")
            zh("这个数至少要是 {least}，现在却是 {found}");
        TooManyCases => Error(Limit::cases),
            en("this exercise is past the limit of {} cases", number(limits::CASES))
            zh("这道题的测试点太多，超过了 {} 个", number(limits::CASES));
        StartsSolved => Error(Exercise::starts_solved),
            en("this case starts at its goal, so an empty answer passes")
            zh("这个测试点一开始就达成了目标，交白卷也能通过")
            en_help("change the board or the goal")
            zh_help("改一改局面或者目标");
        ImpossibleLimit { moves: usize, bound: usize } => Error(Exercise::impossible),
            en("a limit of {} cannot be met: every plan needs at least {}", number(moves), number(bound))
            zh("步数上限定为 {} 是做不到的：任何方案都至少要 {} 步", number(moves), number(bound));
        ImpossiblePar { moves: usize, bound: usize } => Error(Exercise::impossible),
            en("a par of {} cannot be met: every plan needs at least {}", number(moves), number(bound))
            zh("参考步数定为 {} 是做不到的：任何方案都至少要 {} 步", number(moves), number(bound));
        OverPar { moves: usize, par: usize } => Warning(Exercise::over_par),
            en("the solution takes {}, which misses the par of {}", count(moves, "move"), number(par))
            zh("标程用了 {} 步，超过了参考步数 {}", number(moves), number(par))
            en_help("make sure that the star can be won")
            zh_help("请确认这颗星真的拿得到");
        PlannedSetup => Warning(Exercise::uses_planner),
            en("this setup depends on the planner")
            zh("这个 `setup` 用到了求解器")
            en_help("a better planner would change the grades; write its moves out")
            zh_help("求解器以后一改进，成绩就会跟着变；请把操作直接写出来");
        PlannedPar => Warning(Exercise::uses_planner),
            en("the par depends on the planner")
            zh("参考步数取决于求解器")
            en_help("a better planner would change the grades; add a `par`")
            zh_help("求解器以后一改进，成绩就会跟着变；请加一项 `par`");
        Withheld { name: Excerpt } => Warning(Exercise::withheld),
            en("the solution uses `{name}`, which answers cannot read")
            zh("标程用到了 `{name}`，学生的答案却读不到它")
            en_help("if they need it, add `given {name}`")
            zh_help("如果学生也需要它，请加上 `given {name}`");
        IdleAllow { held: Puzzle } => Warning(Exercise::idle_allow),
            en("`allow` chooses among block commands, but this board holds {held}")
            zh("`allow` 限定的是方块的操作，可这里摆的是{held}")
            en_help("leave it out; to forbid some moves between pegs, write a `rule`")
            zh_help("请删掉 `allow`；想禁止柱子之间的某些走法，可以写 `rule`");
        Unproven => Warning(Exercise::unproven),
            en("nothing shows that the goal can be reached")
            zh("没法确认这个目标能够达成")
            en_help("add a `solution`")
            zh_help("加一项 `solution`，写出标程");
        Untested => Error(Exercise::untested),
            en("this exercise has neither a test nor a goal, so any procedure would pass")
            zh("这道题既没有测试，也没有目标，函数怎么写都能通过")
            en_help("add a `test` that calls what it asks for; a handout lacks the hidden ones, so grade with your own file")
            zh_help("加一项 `test`，调用要求学生写的函数；学生版里没有隐藏测试，批改时请用你自己的那份文件");
        Uncalled => Warning(Exercise::untested),
            en("no test calls what this exercise asks for")
            zh("没有哪个测试调用这道题要求的函数")
            en_help("the moves of an answer's top level are taken back, so add a `test` that makes the calls")
            zh_help("答案在最外层走的步都不算数，所以请加一项 `test` 来调用它");
        Lax => Warning(Exercise::untested),
            en("an empty answer passes every case of this exercise")
            zh("这道题交白卷也能通过所有测试点")
            en_help("let a test `expect` what the answer must achieve")
            zh_help("请在测试里用 `expect` 检查答案该做到的事");
        FreePoints { points: u64 } => Warning(Exercise::untested),
            en("an empty answer earns {} in this exercise", count(points, "point"))
            zh("这道题交白卷也能得 {} 分", number(points))
            en_help("put a case that needs no work in a subtask with others that do")
            zh_help("不用动手就能过的测试点，请和别的测试点放进同一个子任务");
        Exposed { name: Excerpt } => Warning(Exercise::exposed),
            en("`{name}` stays in the handout, though a solution or a hidden part uses it")
            zh("标程或隐藏的部分用到了 `{name}`，可它会留在学生版里")
            en_help("a visible field needs it too; if it is a secret, give the visible fields a `def` or a `let` of their own")
            zh_help("公开的部分也要用它；如果它要保密，就给公开的部分另写一个 `def` 或 `let`");
        ExposedStart { name: Excerpt } => Warning(Exercise::exposed),
            en("a hidden case is the `start` of `{name}`, which students can read in the handout")
            zh("有个隐藏的测试点用的是 `{name}` 的 `start`，可学生在学生版里看得到它")
            en_help("to keep that board secret, write its rows in the hidden setup")
            zh_help("这个局面要保密的话，就把它直接写在隐藏的 `setup` 里");
        SetupsHidden => Warning(Exercise::all_hidden),
            en("every setup of this exercise is hidden, so its handout has no case to try")
            zh("这道题的 `setup` 全都隐藏了，学生版里没有测试点可以试")
            en_help("add one without `hidden`, as an example")
            zh_help("加一个不带 `hidden` 的，当作样例");
        TestsHidden => Warning(Exercise::all_hidden),
            en("every test of this exercise is hidden, so its handout tests nothing")
            zh("这道题的 `test` 全都隐藏了，学生版里什么也测不了")
            en_help("add one without `hidden`, as an example")
            zh_help("加一个不带 `hidden` 的，当作样例");
        SkippedChange { name: Excerpt } => Warning(Answer::skipped_change),
            en("this tries a procedure out, so grading skips it, with its change to `{name}`")
            zh("这里是在试着调用函数，批改时会跳过，对 `{name}` 的修改也就不算数")
            en_help("if the procedure needs that change, make it in a statement of its own at the top level")
            zh_help("如果函数要用到这个修改，请把它单独写成最外层的一条语句");
        SkippedMove => Warning(Answer::skipped_change),
            en("this tries out a procedure that an exercise asks for, so grading skips it, with its moves")
            zh("这里是在试着调用某道题要求的函数，批改时会跳过，它走的步也就不算数")
            en_help("if these moves belong to an answer, put this inside that answer's braces")
            zh_help("如果这几步是某道题答案的一部分，请把它写进那道题的花括号里");
        MissedGoal { reason: Message } => Error(Answer::missed_goal),
            en("{reason}")
            zh("{reason}");
        TooLong { found: usize, limit: usize } => Error(Answer::too_long),
            en("this program has {}, but the exercise allows at most {}", count(found, "statement"), number(limit))
            zh("这个程序有 {} 条语句，可这道题最多只能用 {} 条", number(found), number(limit))
            en_help("each simple statement counts once, as does each `if`, `else`, loop and `def`; a loop can take the place of lines that repeat")
            zh_help("每条简单语句算一条，每个 `if`、`else`、循环和 `def` 也各算一条；重复的几行可以改用循环来写");
        MissingAnswer { title: Bilingual<Excerpt> } => Error(Answer::missing),
            en("there is no answer to `{title}`")
            zh("没找到 `{title}` 这道题的答案")
            en_help("write `answer \"{title}\" {}`", "{ … }")
            zh_help("写成 `answer \"{title}\" {}`", "{ … }");
        MissingProcedure { heading: Excerpt } => Error(Answer::missing),
            en("`{heading}` is asked for, but is not defined")
            zh("题目要求写函数 `{heading}`，可是没找到它")
            en_help("write `def {heading} {}`", "{ … }")
            zh_help("写成 `def {heading} {}`", "{ … }");
        MisspeltProcedure { written: Excerpt, name: Excerpt } => Error(Answer::wrong_heading),
            en("this procedure is called `{written}`, but the exercise asks for `{name}`")
            zh("这个函数叫 `{written}`，题目要求的却是 `{name}`");
        WrongParameters { heading: Excerpt, wanted: usize, found: usize } => Error(Answer::wrong_heading),
            en("the exercise asks for `{heading}`, with {}, but this has {found}", count(wanted, "parameter"))
            zh("题目要求的是 `{heading}`，有 {wanted} 个参数，这里却有 {found} 个")
            en_help("their names are up to you, but their number and order are not")
            zh_help("参数的名字可以自己起，但个数和顺序要和题目一致");
        MissingRef { heading: Excerpt, name: Excerpt } => Error(Answer::wrong_heading),
            en("the exercise asks for `{heading}`, but `{name}` has no `ref`")
            zh("题目要求的是 `{heading}`，这里的 `{name}` 前面却没有 `ref`")
            en_help("write `ref {name}`, so that the test sees what the procedure does to it")
            zh_help("写成 `ref {name}`，测试才能看到函数对它的修改");
        UnwantedRef { heading: Excerpt, name: Excerpt } => Error(Answer::wrong_heading),
            en("the exercise asks for `{heading}`, but `{name}` has a `ref`")
            zh("题目要求的是 `{heading}`，这里的 `{name}` 前面却多了 `ref`")
            en_help("leave the `ref` out; a helper that this procedure calls may have one")
            zh_help("把这个 `ref` 删掉；它调用的其他函数可以用 `ref`");
        UnknownTitle { written: Excerpt } => Error(Answer::unknown_title),
            en("no exercise is titled `{written}`")
            zh("没有标题是 `{written}` 的题目");
        MisspeltTitle { written: Excerpt, title: Excerpt } => Error(Answer::unknown_title),
            en("no exercise is titled `{written}`; did you mean `{title}`?")
            zh("没有标题是 `{written}` 的题目；是不是想写 `{title}`？");
        AnsweredTwice { title: Bilingual<Excerpt> } => Error(Answer::repeated),
            en("`{title}` is answered twice")
            zh("`{title}` 这道题答了两遍")
            en_help("keep one of the two blocks")
            zh_help("两份答案只留一份");
    }
}

impl ExerciseError {
    /// Whether it says that a file does not answer an exercise at all.
    pub fn is_absence(&self) -> bool {
        matches!(self, Self::MissingAnswer { .. } | Self::MissingProcedure { .. })
    }

    pub(super) fn missing(asked: &Asked) -> Self {
        Self::MissingProcedure { heading: clip(&asked.to_string()) }
    }

    pub(super) fn unknown_title(written: &str, titles: &[Titled]) -> Self {
        match brief::nearest(written, titles) {
            Some(title) => Self::MisspeltTitle { written: clip(written), title: clip(title) },
            None => Self::UnknownTitle { written: clip(written) },
        }
    }
}

messages! {
    /// Something that a teacher should know about a worksheet or its handout.
    pub enum WorksheetNote {
        FileLeftOut { file: Excerpt } =>
            en("`{file}` is left out, since a worksheet's name ends in `.piles`")
            zh("没有读 `{file}`：题单的扩展名要是 `.piles`");
        HiddenPar =>
            en("the handout shows no par where that comes from your solution; to show one, add a `par` field")
            zh("有的题用标程的步数作参考步数，学生版里没有标程，也就没有参考步数；想保留它，请写上 `par`");
        PuzzleFault =>
            en("there are no marks, since the puzzle has a fault; mend it, and grade again. If moves can make its \
                numbers or its work grow without end, refuse those with `expect`, or give the exercise a `limit`")
            zh("谜题本身有错误，所以没有给出成绩，请改好以后重新批改。如果一直走下去，数或者计算量会没完没了地变大，\
                就用 `expect` 拒绝这样的走法，或者给题目加上 `limit`");
        LoadsFiles =>
            en("the handout still has a `load`, so students need that file beside it")
            zh("学生版里还有 `load`，所以要把它读的文件一起发给学生，放在同一个文件夹里");
    }
}

messages! {
    /// What went wrong in a case, and in which.
    pub enum CaseText {
        MissedGoal => en("the goal is not reached") zh("没有达成目标");
        MissedGoalAfter { call: Message } =>
            en("the goal is not reached after `{call}`")
            zh("调用 `{call}` 之后，没有达成目标");
        InCase { case: usize, seed: i64 } =>
            en("in case {case} of seed {seed}")
            zh("出现在种子 {seed} 的测试点 {case}");
        SolutionFails { case: usize, seed: i64 } =>
            en("the solution fails case {case} of seed {seed}")
            zh("标程没通过种子 {seed} 的测试点 {case}");
        InCall { failure: Message, call: Message } => en("{failure}; in `{call}`") zh("{failure}；当时调用的是 `{call}`");
        WithValues { failure: Message, values: Series } => en("{failure}; given {values}") zh("{failure}；已知 {values}");
        Value { name: String, value: Excerpt } => en("`{name} = {value}`") zh("`{name} = {value}`");
    }
}
