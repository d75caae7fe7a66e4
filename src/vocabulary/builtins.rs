//! Declares every built-in function, with its usage and its help.
//!
//! To add one, add an entry to the group that has what it needs. The compiler then asks for its body,
//! as an arm of that group's `match` in `eval/functions`. Completion, hover and `help` read this table,
//! and the tests write the reference page's table and the editor's grammar from it.

use std::ops::RangeInclusive;

use crate::text::{Bilingual, Locale, Phrase};

/// Defines [`Function`], an enum for each of its groups, and [`BUILTINS`]. `or_more` after an entry's
/// parameters lets it take any number of further arguments.
macro_rules! builtins {
    (@is_variadic) => { false };
    (@is_variadic or_more) => { true };
    ($(
        $(#[$doc:meta])*
        $group:ident($kind:ident) {$(
            $variant:ident: $name:ident($($parameter:ident),*) $($more:ident)? =>
                en($english:literal) zh($chinese:literal) example($example:literal);
        )*}
    )*) => {
        /// A built-in function, by what it needs in order to run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Function {$($(#[$doc])* $group($kind),)*}

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $kind {$($variant,)*}
        )*

        /// Every built-in function, in the order of `help`.
        pub const BUILTINS: &[Builtin] = &[$($(Builtin {
            name: stringify!($name),
            parameters: &[$(stringify!($parameter)),*],
            is_variadic: builtins!(@is_variadic $($more)?),
            function: Function::$group($kind::$variant),
            summary: Bilingual { en: $english, zh: $chinese },
            example: $example,
        },)*)*];
    };
}

builtins! {
    /// The functions that need the whole run: its goal, the planner or its output.
    Run(RunFunction) {
        Solved: solved() =>
            en("Whether the goal holds")
            zh("目标是否已经达成")
            example("discs 2; solve; print solved()");
        Solvable: solvable() =>
            en("Whether the goal can be reached from here; proven, or an error")
            zh("从现在的局面能不能达成目标；证明不了就报错")
            example("print solvable()");
        Shortest: shortest() =>
            en("The fewest moves that reach the goal from here; proven, or an error")
            zh("从现在的局面达成目标，最少要几步；证明不了就报错")
            example("print shortest()");
        Printed: printed() =>
            en("The lines printed so far; in a test or a goal, those of the answer")
            zh("到现在为止输出的每一行；在测试或目标里，是答案输出的那些")
            example(r#"print "Yes"; expect printed() == ["Yes"]"#);
    }

    /// The functions that look at any board.
    Board(BoardFunction) {
        Moves: moves() =>
            en("How many moves have been played")
            zh("已经走了多少步")
            example("print moves()");
        History: history() =>
            en("The moves so far, each like `[1, 3]` or `[\"move\", 3, \"onto\", 5]`")
            zh("走过的每一步，每步形如 `[1, 3]` 或 `[\"move\", 3, \"onto\", 5]`")
            example("discs 2; move 1 to 3; print history()");
        Rows: rows() =>
            en("Every row, as a list of lists")
            zh("整个局面，是一个二维列表")
            example("print rows()[0]");
        Row: row(p) =>
            en("The row at peg or position p, bottom to top")
            zh("p 号柱子或位置上的东西，从下往上排成列表")
            example("print row(1)");
        Height: height(p) =>
            en("How many items row p has")
            zh("p 号柱子或位置上有几个球或方块")
            example("print height(1)");
        Top: top(p) =>
            en("The top item of row p")
            zh("p 号柱子或位置最上面的那一个")
            example("print top(1)");
    }

    /// The functions that look at balls.
    Balls(BallFunction) {
        Pegs: pegs() =>
            en("How many pegs there are")
            zh("一共有几根柱子")
            example("print pegs()");
        Capacity: capacity() =>
            en("How many balls a peg holds")
            zh("一根柱子最多放几个球")
            example("print capacity()");
        Room: room(p) =>
            en("How many more balls peg p takes")
            zh("p 号柱子还能再放几个球")
            example("print room(3)");
        Colors: colors() =>
            en("The colours in order, numbers first")
            zh("所有颜色，按顺序排好，数字在前")
            example("print colors()");
        Colours: colours() =>
            en("The same as `colors()`")
            zh("和 `colors()` 一样")
            example("print colours()");
        Count: count(p, colour) =>
            en("How many balls of that colour peg p has")
            zh("p 号柱子上有几个这种颜色的球")
            example("print count(1, 2)");
    }

    /// The functions that look at blocks.
    Blocks(BlockFunction) {
        Size: size() =>
            en("How many blocks or discs there are")
            zh("一共有几个方块或圆盘")
            example("print size()");
        Position: position(b) =>
            en("The position whose pile holds block b")
            zh("b 号方块现在在几号位置")
            example("print position(3)");
        Above: above(b) =>
            en("The blocks above b, bottom to top")
            zh("压在 b 号方块上面的方块，从下往上")
            example("print above(3)");
        Below: below(b) =>
            en("The blocks below b, bottom to top")
            zh("垫在 b 号方块下面的方块，从下往上")
            example("print below(3)");
    }

    /// The functions on numbers, strings, lists and maps, which need only their arguments.
    General(GeneralFunction) {
        Len: len(xs) =>
            en("The length of a list, a string or a map")
            zh("列表或字符串的长度，或者字典里键的个数")
            example("print len([4, 5])");
        Abs: abs(n) =>
            en("The number without its sign")
            zh("绝对值")
            example("print abs(-3)");
        Str: str(value) =>
            en("The value as a string")
            zh("把一个值变成字符串")
            example(r#"print "peg " + str(1)"#);
        Int: int(text) =>
            en("The number that a string spells")
            zh("把字符串变成整数")
            example(r#"print int("-12") + 1"#);
        Sum: sum(xs) =>
            en("The total of a list of numbers")
            zh("列表里所有数的和")
            example("print sum([1, 2, 3])");
        Min: min(xs) or_more =>
            en("The least of a list, or of several values")
            zh("一个列表或者几个值里的最小值")
            example("print min(3, 1, 2)");
        Max: max(xs) or_more =>
            en("The greatest of a list, or of several values")
            zh("一个列表或者几个值里的最大值")
            example("print max([3, 1, 2])");
        Sorted: sorted(xs) =>
            en("The list in order")
            zh("从小到大排好序的列表")
            example("print sorted([3, 1, 2])");
        Reversed: reversed(xs) =>
            en("The list or string backwards")
            zh("倒过来的列表或字符串")
            example("print reversed([1, 2])");
        Slice: slice(xs, from, until) =>
            en("The items from one index up to, but without, another")
            zh("从下标 `from` 到 `until` 的一段，不含 `until`")
            example("print slice([4, 5, 6], 0, 2)");
        Find: find(xs, item) =>
            en("The first index of an item in a list or a string, or -1")
            zh("在列表或字符串里第一次出现的下标，找不到就是 -1")
            example("print find([4, 5], 5)");
        Join: join(xs, glue) =>
            en("The items as one string, with `glue` between them")
            zh("把各项拼成一个字符串，中间用 `glue` 隔开")
            example(r#"print join([1, 2, 3], "-")"#);
        Split: split(text, at) =>
            en("The parts of a string between each `at` and the next")
            zh("在每个 `at` 处把字符串切开，得到一个列表")
            example(r#"print split("a,b", ",")"#);
        Keys: keys(m) =>
            en("A map's keys, in the order of insertion")
            zh("字典里所有的键，按加入的先后排列")
            example(r#"print keys(["a": 1, "b": 2])"#);
        Values: values(m) =>
            en("A map's values, in the order of insertion")
            zh("字典里所有的值，按加入的先后排列")
            example(r#"print values(["a": 1, "b": 2])"#);
        Get: get(m, key, otherwise) =>
            en("The value of a key, or `otherwise` if the map lacks it")
            zh("这个键对应的值；字典里没有这个键，就得到 `otherwise`")
            example(r#"let seen = [:]; seen["a"] = get(seen, "a", 0) + 1"#);
    }

    /// The functions that take something out of a variable.
    Take(Taking) {
        Pop: pop(xs) =>
            en("Takes the last item off the variable and returns it")
            zh("从列表变量里取走最后一项，并返回它")
            example("let xs = [1, 2]; print pop(xs)");
        Remove: remove(m, key) =>
            en("Takes a key out of the variable and returns its value")
            zh("从字典变量里删掉一个键，并返回它的值")
            example(r#"let m = ["a": 1]; print remove(m, "a")"#);
    }

    /// The functions that draw from the random stream.
    Chance(ChanceFunction) {
        Random: random(low, high) =>
            en("A random number, both ends included")
            zh("`low` 到 `high` 之间的随机整数，包含两端")
            example("print random(1, 6)");
        Shuffled: shuffled(xs) =>
            en("The list in a random order")
            zh("随机打乱后的列表")
            example("print shuffled([1, 2, 3])");
    }
}

impl Function {
    /// Whether it looks at the board.
    pub fn reads_board(self) -> bool {
        match self {
            Self::Run(function) => function != RunFunction::Printed,
            Self::Board(_) | Self::Balls(_) | Self::Blocks(_) => true,
            Self::General(_) | Self::Take(_) | Self::Chance(_) => false,
        }
    }

    /// Whether a move can change what it gives.
    pub fn depends_on_moves(self) -> bool {
        use BallFunction::{Capacity, Colors, Colours, Pegs};
        self.reads_board()
            && !matches!(
                self,
                Self::Balls(Pegs | Capacity | Colors | Colours) | Self::Blocks(BlockFunction::Size)
            )
    }
}

/// What is known of a built-in function.
#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// Whether it takes any number of further arguments.
    is_variadic: bool,
    /// Which function the evaluator runs for it.
    pub function: Function,
    /// What it gives, in a line.
    pub summary: Bilingual,
    /// A script that shows it in use.
    pub example: &'static str,
}

impl Builtin {
    /// The function called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILTINS.iter().find(|builtin| builtin.name == name)
    }

    /// Whether it changes the variable that it is given, as `pop` does.
    pub fn takes_from_variable(&self) -> bool {
        matches!(self.function, Function::Take(_))
    }

    pub fn arity(&self) -> RangeInclusive<usize> {
        let named = self.parameters.len();
        named..=if self.is_variadic { usize::MAX } else { named }
    }
}

/// A call with its parameters named.
impl Phrase for &'static Builtin {
    fn say(&self, _: Locale) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }
}
