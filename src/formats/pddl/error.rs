//! What can be wrong with a planning problem, beside towers that cannot stand.

use crate::cause::errors;
use crate::text::{Excerpt, count};

errors! {
    /// A fault in a PDDL file.
    pub enum PddlError {
        Unclosed => Error(Input::pddl_syntax),
            en("a `)` is missing from the list that starts here")
            zh("从这里开始的这一段，少了一个 `)`");
        Unopened => Error(Input::pddl_syntax),
            en("this `)` closes nothing")
            zh("这个 `)` 没有对应的 `(`");
        NoProblem => Error(Input::pddl_syntax),
            en("this file defines no planning problem")
            zh("这个文件里没有规划问题的定义")
            en_help("a problem starts with `(define (problem NAME)`")
            zh_help("问题的定义以 `(define (problem 名字)` 开头");
        OnlyDomain => Error(Input::pddl_syntax),
            en("this file defines a domain, not a problem")
            zh("这个文件定义的是领域，不是问题")
            en_help("name the problem's file too, as in `piles domain.pddl problem.pddl`")
            zh_help("请把问题文件也写上，比如 `piles domain.pddl problem.pddl`");
        Stray => Error(Input::pddl_syntax),
            en("this belongs to no section of the problem")
            zh("这部分不属于问题里的任何一段")
            en_help("look for a `)` too many before it; a file holds one problem")
            zh_help("看看前面是不是多了一个 `)`；一个文件只能有一个问题");
        NoSection { section: &'static str } => Error(Input::pddl_syntax),
            en("this problem has no `{section}`")
            zh("这个问题缺少 `{section}`");
        NotFact => Error(Input::pddl_syntax),
            en("expected a fact in brackets, such as `(on a b)`")
            zh("这里应该是一条带括号的事实，比如 `(on a b)`");
        NotName => Error(Input::pddl_syntax),
            en("expected the name of a block")
            zh("这里应该是方块的名字");
        Arity { predicate: Excerpt, blocks: usize } => Error(Input::pddl_syntax),
            en("`{predicate}` takes {}", count(blocks, "block"))
            zh("`{predicate}` 后面要跟 {blocks} 个方块");
        UnknownObject { name: Excerpt } => Error(Board::no_such_block),
            en("there is no block `{name}`")
            zh("没有 `{name}` 这个方块")
            en_help("every block must be listed in `:objects`, with the type of the others")
            zh_help("每个方块都要先写在 `:objects` 里，类型要和别的方块一样");
        OtherDomain { domain: Excerpt, word: Excerpt } => Error(Input::other_domain),
            en("the domain `{domain}` is not a blocks world that piles knows: this problem says `{word}`")
            zh("领域 `{domain}` 不是 piles 认识的积木世界：这个问题里出现了 `{word}`")
            en_help("it knows `on` and `clear`, either with `ontable` and `handempty` or with `on-table` and `arm-empty`")
            zh_help("piles 认识 `on` 和 `clear`，再加上 `ontable` 和 `handempty`，或者 `on-table` 和 `arm-empty`");
        OtherAction { action: Excerpt } => Error(Input::other_domain),
            en("`{action}` is no action of the blocks world")
            zh("`{action}` 不是积木世界里的动作")
            en_help("each of its four actions takes one block or two, and has plain facts for its precondition and its effect")
            zh_help("积木世界的四个动作，参数都是一两个方块，前提和效果也都只是一条条事实");
        OtherActions { domain: Excerpt } => Error(Input::other_domain),
            en("the actions of the domain `{domain}` are not the four of the blocks world, so a plan from piles would not fit it")
            zh("领域 `{domain}` 的动作不是积木世界的那四个，piles 给出的方案在这里用不了")
            en_help("whatever their names, one hand must lift a clear block from the table or from a block, and drop it on either")
            zh_help("名字可以随便起，但动作必须是：用一只手从桌面或方块上拿起一个方块，再把它放到桌面或方块上");
        NoHand { domain: Excerpt, hand: Excerpt } => Error(Input::other_domain),
            en("this problem of the domain `{domain}` does not start with an empty hand")
            zh("领域 `{domain}` 的这个问题，初始状态里没有说手是空的")
            en_help("if it was left out, add `({hand})` to `:init`; piles knows no blocks world without a hand")
            zh_help("如果是漏写了，就在 `:init` 里加上 `({hand})`；没有手的积木世界，piles 不认识");
        Mixed { domain: Excerpt, word: Excerpt, hand: Excerpt, table: Excerpt } => Error(Input::other_domain),
            en("this problem of the domain `{domain}` mixes two spellings: `{word}` does not go with `{hand}`")
            zh("领域 `{domain}` 的这个问题混用了两种写法：`{word}` 和 `{hand}` 不是一套的")
            en_help("keep to `{hand}` and `{table}`")
            zh_help("请统一写成 `{hand}` 和 `{table}`");
        NotInDomain { word: Excerpt, hand: Excerpt, table: Excerpt } => Error(Input::other_domain),
            en("this problem says `{word}`, but the domain that is given has `{hand}` and `{table}`")
            zh("这个问题里写的是 `{word}`，可给出的领域用的是 `{hand}` 和 `{table}`")
            en_help("give the domain that the problem was written for, or none")
            zh_help("请给出和这个问题配套的领域文件，或者干脆不给");
        Unsupported { word: Excerpt } => Error(Input::unsupported),
            en("piles cannot plan with `{word}`")
            zh("piles 处理不了 `{word}`")
            en_help("the start and the goal must be plain lists of facts, with no block in the hand")
            zh_help("初始状态和目标都只能是一条条事实，而且手里不能拿着方块");
        Nowhere { block: Excerpt } => Error(Board::impossible),
            en("the start does not say what `{block}` rests on")
            zh("初始状态里没有说 `{block}` 放在哪儿")
            en_help("every block is on another, or on the table")
            zh_help("每个方块都得在另一个方块上，或者在桌面上");
        NotClear { block: Excerpt } => Error(Board::impossible),
            en("nothing is on `{block}` at the start, but it is not said to be `clear`")
            zh("初始状态里 `{block}` 上面没有方块，却没有写它是 `clear` 的")
            en_help("in PDDL, what is not said is false, so add `(clear {block})`")
            zh_help("在 PDDL 里，没写的就是不成立，所以要加上 `(clear {block})`");
    }
}
