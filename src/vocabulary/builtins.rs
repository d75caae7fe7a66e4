//! Declares every built-in function, with its usage and its help.
//!
//! To add one, add an entry to the group that has what it needs. The compiler then asks for its body,
//! as an arm of that group's `match` in `eval/functions`. Completion, hover and `help` read this table,
//! and the tests write the reference page's table and the editor's grammar from it.

use std::ops::RangeInclusive;

use crate::text::{Bilingual, Locale, Phrase};

/// Defines [`Function`], an enum for each of its groups, and [`BUILTINS`]. After an entry's parameters,
/// `or_more` lets it take any number of further arguments, and `or_fewer` makes the last one optional.
macro_rules! builtins {
    (@arity $named:expr) => { $named..=$named };
    (@arity $named:expr, or_more) => { $named..=usize::MAX };
    (@arity $named:expr, or_fewer) => { $named - 1..=$named };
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
            arity: builtins!(@arity <[&str]>::len(&[$(stringify!($parameter)),*]) $(, $more)?),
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
        Legal: legal() =>
            en("Every move that can be made now, each as in `history()`; in an exercise, within its `allow` and rules")
            zh("现在能走的每一步，写法同 `history()`；在题目里，还要符合 `allow` 和 `rule`")
            example("discs 2; print legal()");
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
            en("The moves so far, each like `[1, 3]`, `[\"flip\", 3]` or `[\"move\", 3, \"onto\", 5]`")
            zh("走过的每一步，每步形如 `[1, 3]`、`[\"flip\", 3]` 或 `[\"move\", 3, \"onto\", 5]`")
            example("discs 2; move 1 to 3; print history()");
        LastMove: last_move() =>
            en("The last entry of `history()`")
            zh("`history()` 里的最后一步")
            example("discs 2; move 1 to 3; print last_move()");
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

    /// The functions that look at balls, and at stacks.
    Balls(BallFunction) {
        Pegs: pegs() =>
            en("How many pegs or stacks there are")
            zh("一共有几根柱子或几个栈")
            example("print pegs()");
        Capacity: capacity() =>
            en("How many balls a peg holds, or the largest limit of `holds`")
            zh("一根柱子最多放几个球；写了 `holds` 时，是其中最大的容量")
            example("print capacity()");
        Room: room(p) =>
            en("How many more pieces peg or stack p takes")
            zh("p 号柱子或栈还能再放几个")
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
            en("How many such balls or pieces peg or stack p has")
            zh("p 号柱子或栈上有几个这样的球或物品")
            example("print count(1, 2)");
    }

    /// The functions that look at blocks.
    Blocks(BlockFunction) {
        Size: size() =>
            en("How many blocks, discs or pieces on stacks there are")
            zh("一共有几个方块、圆盘或物品")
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
        Pow: pow(a, b) =>
            en("a to the power of b, for b from 0")
            zh("a 的 b 次方，b 不能是负数")
            example("print pow(2, 10)");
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
        Any: any(xs) =>
            en("Whether some boolean in the list is true")
            zh("列表里是否至少有一个 `true`")
            example("print any([x > 2 for x in [1, 2, 3]])");
        All: all(xs) =>
            en("Whether every boolean in the list is true")
            zh("列表里是否全都是 `true`")
            example("print all([x > 0 for x in [1, 2, 3]])");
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
        Enumerate: enumerate(xs) =>
            en("A list of `[index, item]` for a list or a string")
            zh("给列表或字符串的每一项配上下标，得到由 `[下标, 元素]` 组成的列表")
            example(r#"for i, name in enumerate(["a", "b"]) { print i, name }"#);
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
        Items: items(m) =>
            en("A list of `[key, value]` for a map, in the order of insertion")
            zh("字典里的每一对 `[键, 值]`，按加入的先后排列")
            example(r#"for key, value in items(["a": 1]) { print key, value }"#);
        Get: get(m, key, otherwise) =>
            en("The value of a key, or `otherwise` if the map lacks it")
            zh("这个键对应的值；字典里没有这个键，就得到 `otherwise`")
            example(r#"let seen = [:]; seen["a"] = get(seen, "a", 0) + 1"#);
    }

    /// The functions that change the variable which is their first argument.
    Change(Mutator) {
        Pop: pop(xs, i) or_fewer =>
            en("Takes the item at index i, or else the last, out of the variable and returns it")
            zh("从列表变量里取走下标为 i 的一项，并返回它；不写 i 就取最后一项")
            example("let xs = [1, 2, 3]; print pop(xs), pop(xs, 0)");
        Insert: insert(xs, i, value) =>
            en("Puts a value into the variable, before the item at index i")
            zh("在列表变量的下标 i 处插入一个值，原来的项往后挪")
            example("let xs = [1, 3]; insert(xs, 1, 2); print xs");
        HeapPush: heap_push(h, value) =>
            en("Adds a value to the heap h, a list that keeps its least item first")
            zh("把一个值放进小根堆 h；堆是一个列表，最小的一项总在最前面")
            example("let h = []; heap_push(h, 5); heap_push(h, 2); print h[0]");
        HeapPop: heap_pop(h) =>
            en("Takes the least item out of the heap h and returns it")
            zh("从小根堆 h 里取走最小的一项，并返回它")
            example("let h = [5, 2, 8]; print heap_pop(h), heap_pop(h)");
        Remove: remove(m, key) =>
            en("Takes a key out of the variable and returns its value")
            zh("从字典变量里删掉一个键，并返回它的值")
            example(r#"let m = ["a": 1]; print remove(m, "a")"#);
    }

    /// The functions with which a puzzle's action changes the board.
    Edit(EditFunction) {
        Take: take(p, k) or_fewer =>
            en("In an action: removes the top piece of stack p and returns it, or the top k as a list from bottom to top")
            zh("在动作里：从 p 号栈取走最上面的物品并返回它；写了 k，就取走最上面的 k 个，从下往上排成列表")
            example("puzzle drop { action go() { take(1) } }; stacks drop { 1: a b }; do go");
        Put: put(p, x) =>
            en("In an action: adds a piece, or a list of pieces, to the top of stack p")
            zh("在动作里：往 p 号栈上放一个物品，或者依次放上列表里的物品")
            example("puzzle grow { action go() { put(1, [1, 2]) } }; stacks grow { 1: }; do go");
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
            Self::Board(_) | Self::Balls(_) | Self::Blocks(_) | Self::Edit(_) => true,
            Self::General(_) | Self::Change(_) | Self::Chance(_) => false,
        }
    }

    /// Whether it tells of the moves so far, and not only of the position.
    pub fn reads_history(self) -> bool {
        use BoardFunction::{History, LastMove, Moves};
        matches!(self, Self::Board(Moves | History | LastMove))
    }

    /// Whether it tells of the moves or of the output so far.
    pub fn looks_back(self) -> bool {
        self.reads_history() || self == Self::Run(RunFunction::Printed)
    }

    /// What it is called.
    pub fn name(self) -> &'static str {
        BUILTINS.iter().find(|builtin| builtin.function == self).map_or("", |builtin| builtin.name)
    }

    /// Whether it needs the board and nothing else.
    pub fn is_query(self) -> bool {
        matches!(self, Self::Board(_) | Self::Balls(_) | Self::Blocks(_))
    }

    /// How many levels of the list that it gives can be read without making that list. A function that
    /// only lists what a board or a map holds has one, and `rows()` has two.
    pub fn listing_depth(self) -> usize {
        use GeneralFunction::{Items, Keys, Values};
        match self {
            Self::Board(BoardFunction::Rows) => 2,
            Self::Board(BoardFunction::Row | BoardFunction::History)
            | Self::Blocks(BlockFunction::Above | BlockFunction::Below)
            | Self::General(Keys | Values | Items) => 1,
            _ => 0,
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
#[derive(Debug)]
pub struct Builtin {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// How many arguments it takes.
    pub arity: RangeInclusive<usize>,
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
    pub fn changes_variable(&self) -> bool {
        matches!(self.function, Function::Change(_))
    }

    /// Whether a call of it has a value.
    pub fn returns_value(&self) -> bool {
        !matches!(
            self.function,
            Function::Change(Mutator::Insert | Mutator::HeapPush)
                | Function::Edit(EditFunction::Put)
        )
    }

    /// Whether a worksheet's `def` may call an asked procedure of this name. Worksheets did so before the
    /// name was built in, and must keep working. A function that is added belongs in this list.
    pub fn yields_to_asked(&self) -> bool {
        use {GeneralFunction::*, Mutator::*};
        matches!(
            self.function,
            Function::General(Pow | Any | All | Enumerate | Items)
                | Function::Change(Insert | HeapPush | HeapPop)
                | Function::Run(RunFunction::Legal)
                | Function::Board(BoardFunction::LastMove)
                | Function::Edit(_)
        )
    }
}

/// A call with its parameters named, and an optional one in square brackets.
impl Phrase for &'static Builtin {
    fn say(&self, _: Locale) -> String {
        let (required, optional) = self.parameters.split_at(*self.arity.start());
        let optional: String = optional.iter().map(|name| format!(" [, {name}]")).collect();
        format!("{}({}{optional})", self.name, required.join(", "))
    }
}
