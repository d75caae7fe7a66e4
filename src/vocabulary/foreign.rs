//! What piles has in place of the functions, containers and statements of Python and C++.

use super::Builtin;
use crate::text::messages;

messages! {
    /// How to do here what another language has a word for.
    pub enum Equivalent {
        Write { code: &'static str } => en("write `{code}`") zh("写成 `{code}`");
        Counting =>
            en("count with `{}`, or make a list with `{}`; both ends are included", "for i in FIRST to LAST { … }", "[i for i in FIRST to LAST]")
            zh("计数循环写成 `{}`，生成列表写成 `{}`；两端都包含在内", "for i in FIRST to LAST { … }", "[i for i in FIRST to LAST]");
        WholeAlready =>
            en("every number is whole already, and `/` rounds down")
            zh("这里的数本来就都是整数，`/` 也是向下取整的");
        Input =>
            en("`load \"-\"` sets up the judge's input that is on standard input; a script reads nothing else")
            zh("`load \"-\"` 会从标准输入读入评测数据，摆成局面；别的数据读不了");
        List =>
            en("write `let xs = []` or `let xs = [0] * 10`; `xs += [x]` adds an item, and `pop(xs)` takes the last")
            zh("写成 `let xs = []` 或 `let xs = [0] * 10`；`xs += [x]` 添加一项，`pop(xs)` 取走最后一项");
        Queue =>
            en("a list is a queue too: `q += [x]` adds an item, and `pop(q, 0)` takes the first")
            zh("列表就可以当队列用：`q += [x]` 入队，`pop(q, 0)` 出队");
        Heap =>
            en("start with `let h = []`; `heap_push(h, x)` adds an item, and `heap_pop(h)` takes the least")
            zh("先写 `let h = []`；`heap_push(h, x)` 放入一项，`heap_pop(h)` 取走最小的");
        Set =>
            en("a map serves as a set: write `let seen = [:]`, `seen[x] = true` and `x in seen`; for a list's items, `[x: true for x in xs]`")
            zh("集合可以用字典代替：`let seen = [:]`、`seen[x] = true`、`x in seen`；从列表生成写 `[x: true for x in xs]`");
        Map =>
            en("write `let m = [:]`; count with `m[key] = get(m, key, 0) + 1`")
            zh("写成 `let m = [:]`；计数写 `m[key] = get(m, key, 0) + 1`");
        Top =>
            en("the top of a stack is `xs[-1]`, and that of a heap `h[0]`")
            zh("栈顶是 `xs[-1]`，堆顶是 `h[0]`");
        Pop =>
            en("`pop(xs)` takes the last item, `pop(q, 0)` the first, and `heap_pop(h)` the least of a heap")
            zh("`pop(xs)` 取走最后一项，`pop(q, 0)` 取走第一项，`heap_pop(h)` 取走堆里最小的");
        Delete =>
            en("write `pop(xs, i)` for an item of a list, or `remove(m, key)` for a key of a map")
            zh("删除列表里的一项写 `pop(xs, i)`，删除字典里的键写 `remove(m, key)`");
        Clear => en("write `xs = []` for a list, or `m = [:]` for a map") zh("清空列表写 `xs = []`，清空字典写 `m = [:]`");
        Letters =>
            en("characters have no codes here; `find(\"abc\", c)` gives a letter's place, and `\"abc\"[i]` the letter")
            zh("这里的字符没有编码；可以用 `find(\"abc\", c)` 得到字母的序号，用 `\"abc\"[i]` 得到字母");
        Global =>
            en("leave this line out; a `def` can read and change top-level variables as it is")
            zh("删掉这一行就行；函数本来就可以读写最外层的变量");
        Needless => en("leave this line out") zh("删掉这一行就行");
        Record =>
            en("keep the parts in a list or a map, as in `let point = [\"x\": 1, \"y\": 2]`")
            zh("把各个部分放进列表或字典，比如 `let point = [\"x\": 1, \"y\": 2]`");
        Switch => en("choose with `if`, `else if` and `else`") zh("用 `if`、`else if` 和 `else` 来分情况");
        Try =>
            en("an error cannot be caught; test first, as in `if key in m`")
            zh("错误不能捕获；请先判断，比如 `if key in m`");
        DoWhile =>
            en("write `while true`, and end its block with `if done {{ break }}`")
            zh("写成 `while true`，再在循环体的最后写 `if done {{ break }}`");
    }
}

/// The function that other languages call `name`, and give the same arguments.
pub fn synonym(name: &str) -> Option<&'static Builtin> {
    Builtin::named(match name {
        "length" | "strlen" => "len",
        "index" => "find",
        "randint" => "random",
        "to_string" => "str",
        "stoi" | "atoi" => "int",
        "heappush" => "heap_push",
        "heappop" => "heap_pop",
        _ => return None,
    })
}

/// What to use for a kind of container, or a module of them.
pub fn instead_of_container(name: &str) -> Option<Equivalent> {
    Some(match name {
        "vector" | "stack" | "array" | "list" => Equivalent::List,
        "queue" | "deque" | "Queue" => Equivalent::Queue,
        "priority_queue" | "heapq" | "PriorityQueue" => Equivalent::Heap,
        "set" | "unordered_set" | "frozenset" => Equivalent::Set,
        "map" | "unordered_map" | "dict" | "defaultdict" | "Counter" => Equivalent::Map,
        "pair" | "tuple" => Equivalent::Write { code: "[a, b]" },
        _ => return None,
    })
}

/// What to use for any other function or method that other languages have.
pub fn instead_of_function(name: &str) -> Option<Equivalent> {
    let code = match name {
        "range" => return Some(Equivalent::Counting),
        "input" | "scanf" | "getline" => return Some(Equivalent::Input),
        "floor" | "ceil" | "round" | "float" => return Some(Equivalent::WholeAlready),
        "top" | "peek" => return Some(Equivalent::Top),
        "remove" | "erase" | "discard" => return Some(Equivalent::Delete),
        "pop" => return Some(Equivalent::Pop),
        "heapify" | "make_heap" => return Some(Equivalent::Needless),
        "clear" => return Some(Equivalent::Clear),
        "ord" | "chr" => return Some(Equivalent::Letters),
        "append" | "push" | "push_back" => "xs += [item]",
        "popleft" => "pop(xs, 0)",
        "sort" => "xs = sorted(xs)",
        "reverse" => "xs = reversed(xs)",
        "shuffle" => "xs = shuffled(xs)",
        "rand" => "random(low, high)",
        "swap" => "a, b = b, a",
        "memset" | "fill" => "xs = [0] * len(xs)",
        "copy" | "deepcopy" => "let ys = xs",
        "make_pair" | "make_tuple" => "[a, b]",
        "divmod" => "[a / b, a % b]",
        "count" => "len([x for x in xs if x == item])",
        "list" => "[x for x in xs]",
        "map" => "[f(x) for x in xs]",
        "filter" => "[x for x in xs if x > 0]",
        "zip" => "[[xs[i], ys[i]] for i in 0 to len(xs) - 1]",
        "printf" | "println" | "puts" => "print a, b",
        _ => return instead_of_container(name),
    };
    Some(Equivalent::Write { code })
}

/// What to use for a statement that starts with `word` in other languages.
pub fn instead_of_statement(word: &str) -> Option<Equivalent> {
    Some(match word {
        "del" | "delete" => Equivalent::Delete,
        "global" | "nonlocal" => Equivalent::Global,
        "using" | "typedef" => Equivalent::Needless,
        "class" | "struct" => Equivalent::Record,
        "switch" | "match" => Equivalent::Switch,
        "try" | "except" | "catch" => Equivalent::Try,
        "do" => Equivalent::DoWhile,
        _ => return None,
    })
}
