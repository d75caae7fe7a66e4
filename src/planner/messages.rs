//! What the planner has to say of the judges' two puzzles: its methods, its phases and its hints.

use crate::text::{Bilingual, Excerpt, count, messages, number};

messages! {
    /// The method behind a plan, in a sentence or two.
    #[derive(Copy)]
    pub enum MethodText {
        Nothing => en("The goal already holds.") zh("目标本来就已经达成了。");
        NewPairs =>
            en("A move makes just one new pair of a block resting on another, so each pair that the goal \
                lacks takes a move. Any other move gets a block home or out of the way.")
            zh("一次操作只能新叠出一对上下相邻的方块，所以目标里每缺一对，就得花一步。其余的操作，\
                都是为了让某个方块回到原位，或者把它挪开。");
        BestFirst =>
            en("A search tried positions in the order of their moves so far plus the fewest that they \
                could still need.")
            zh("这是搜索出来的：每次都先试“已走的步数加上至少还要的步数”最小的那个局面。");
        Halving =>
            en("Two colours are easy once every peg is in two runs, because a run then behaves like one big \
                ball. More colours are no harder: call half of them low and the rest high, separate those two, and \
                repeat in each half.")
            zh("如果每根柱子上同色的球都连在一起，只有上下两段（叫作伪纯色柱），两种颜色就好办了，\
                因为一段球可以看成一个大球。颜色再多也不怕，用分治：把一半颜色看成“小”，另一半看成“大”，\
                先把大小分开，再对两半分别递归。");
        Twins =>
            en("A ball whose twin is also on top goes to the empty peg. Each lone ball is then covered with \
                its twin, for as long as a twin is on top, and the last two lone balls share a peg.")
            zh("两个同色球都在柱顶时，先把其中一个移到空柱子上。之后，哪根柱子只剩一个球，就把柱顶的同色球移过来盖上；\
                最后剩下的两个落单的球，并到一根柱子上。");
        Spread =>
            en("With several spare pegs, a peg can be dealt straight onto them, one part of the colours to each.")
            zh("有好几根空柱子时，可以把一根柱子上的球直接分过去，每根空柱子接一部分颜色。");
        Passes =>
            en("One empty peg is enough, because the top of every peg can hold a run of one kind. So a peg \
                can be dealt out many ways at once, and two passes of two moves a ball sort the board. A ball \
                is settled once it is on its colour's peg, with only that colour under it.")
            zh("一根空柱子就够了，因为每根柱子的顶上都能暂放一段同类的球。这样，一根柱子上的球一次就能分成很多类；\
                一共分两遍，每遍每个球移两次，就全排好了。一个球到了自己颜色的柱子上，下面又全是同色的球，就算归位了。");
        Mending =>
            en("Much is already in place, so each colour keeps the peg on which it has its longest bottom run.")
            zh("大部分球已经放对了，所以每种颜色在哪根柱子底部连得最长，就归哪根柱子。");
        Beam =>
            en("A beam search tried every move on its most promising boards, level by level. It favours \
                finishing one colour at a time and keeping the free room together.")
            zh("这是束搜索的结果：一层一层往下搜，每层只留最有希望的一批局面，把它们的走法全试一遍。\
                它倾向于一种颜色一种颜色地完成，并且让空位集中在一起。");
        Bulk =>
            en("A beam search tried moves of many balls at once: dealing a peg out by kind, gathering the \
                runs of one kind, and shifting a run. It starts each colour's peg early, so that the last \
                balls to be dug out go almost straight there.")
            zh("这是束搜索的结果，每次成批地移球：把一根柱子按类分开，把同类的各段球收到一起，或者整段搬走。\
                它会早早给每种颜色定好柱子，这样最后才取出来的球，差不多一两步就能到位。");
        Counting =>
            en("Counting shows that no plan is shorter. Every ball must move, but for one bottom run of each \
                colour, and a ball that cannot go straight to its final place must move twice.")
            zh("数一数就知道不会有更短的方案：每种颜色只有柱底的一段可以不动，其余的球都得移；不能一步到位的球，\
                至少要移两次。");
        Digging =>
            en("Only the balls that the goal lacks are dug out, and each row is built from the bottom up. A ball \
                that is already right moves only to help for a while, and its place is then filled again.")
            zh("只把目标里还缺的球取出来，每根柱子都从下往上摆。本来就放对的球，最多只是暂时借用一下，之后会补回去。");
        Unsorting =>
            en("Every move can be taken back. So the plan sorts the balls, and then plays the sorting of the \
                goal's board backwards.")
            zh("每一步都是可逆的。所以先把球排好，再把“从目标局面排好”的过程倒着走一遍。");
        Exhaustive =>
            en("An exhaustive search ruled out every shorter plan. A ball that cannot go straight to its \
                final place must move twice, so the plan opens the pegs in the order that parks the fewest.")
            zh("更短的方案都已经用穷举排除了。不能一步到位的球至少要移两次，所以这个方案挑了一种拆柱子的顺序，\
                让需要暂放的球最少。");
    }
}

messages! {
    /// What a phase achieves.
    pub enum PhaseGoal {
        Build { position: usize } =>
            en("Build at position {position}")
            zh("搭好 {position} 号位置");
        BuildOthers => en("Build the other piles") zh("搭好其余各堆");
        Clear => en("Clear the way") zh("挪开挡路的方块");
        MakeRoom => en("Make room") zh("腾出空位");
        SortFirst => en("Sort the balls first") zh("先把球排好");
        BuildRows => en("Build the rows") zh("摆成目标的样子");
        Gather { round: u32 } => en("Round {round}: gather") zh("第 {round} 轮：整理");
        Merge { round: u32 } => en("Round {round}: merge") zh("第 {round} 轮：合并");
        Split { groups: usize } =>
            en("Split the colours into {}", count(groups, "group"))
            zh("把颜色分成 {groups} 组");
        Complete { colour: Excerpt, peg: usize } =>
            en("Complete `{colour}` on peg {peg}")
            zh("在 {peg} 号柱子上集齐 `{colour}`");
        Finish { peg: usize } => en("Finish peg {peg}") zh("完成 {peg} 号柱子");
        Land { balls: usize } =>
            en("Put {} in place", count(balls, "ball"))
            zh("让 {} 个球到位", number(balls));
        Empty { peg: usize } => en("Empty peg {peg}") zh("腾空 {peg} 号柱子");
        DealByGroup { groups: usize } =>
            en("Deal the pegs out into {} of colours", count(groups, "group"))
            zh("把球按颜色分成 {groups} 组");
        DealByColour => en("Deal the pegs out by colour") zh("按颜色把球分开");
        DealLast => en("Deal out the last mixed pegs") zh("分掉最后几根杂色柱");
        DealGroup { colours: ColourRange } =>
            en("Deal out the pegs of {colours}")
            zh("把 {colours} 这一组按颜色分开");
        Sweep => en("Sweep the runs home") zh("把各段球归位");
        MendRest => en("Mend what is left") zh("收拾剩下的球");
        Mend => en("Mend the pegs") zh("把放错的球换回来");
    }
}

messages! {
    /// How a phase goes about it.
    pub enum PhaseMethod {
        LastLift =>
            en("Each block is picked up for the last time.")
            zh("这里的每个方块，都是最后一次被拿起来。");
        BottomUp =>
            en("Each is built from the bottom up, in the same way.")
            zh("每一堆都用同样的办法，从下往上搭。");
        SendHome =>
            en("These moves send blocks home, or put them where they are out of the way.")
            zh("这是为了让方块回到原位，或者把它挪到不挡路的地方。");
        Pack =>
            en("Balls go from the lowest pegs to the others, to bring the room together.")
            zh("从球最少的几根柱子往别的柱子上移球，让空位集中到一起。");
        SortFirst { order: Sortedness } =>
            en("The goal plays no part yet. {order}")
            zh("这时先不管目标。{order}");
        Unsort =>
            en("Whole pegs are poured to where the goal needs them. Then come the moves that would sort the \
                goal's board, taken back from last to first.")
            zh("先把整根柱子的球倒到目标要求的地方，再把“从目标局面排好”的操作，从最后一步倒着走到第一步。");
        Gather { halves: Halves } =>
            en("{halves} One peg at a time is put in two runs. A helper peg lends as many \
                balls to the empty peg as there are of the rarer kind. The peg is dealt out, one kind on the helper and \
                the other on the empty peg, and taken back kind by kind. The lent balls then return in reverse, so the \
                helper is just as it was and no earlier work is spoilt.")
            zh("{halves}一根一根地整理成伪纯色柱。先数出较少的那类球有几个，从辅助柱移这么多球到空柱子上，\
                腾出空位。再把这根柱子上的球逐个拿出来，一类放到辅助柱上，另一类放到空柱子上，然后按类放回。\
                最后把辅助柱的球移回去；因为先进后出，它和原来一模一样，前面整理好的不会被打乱。");
        GatherAgain { halves: Halves } =>
            en("{halves} Each peg is put in two runs again.")
            zh("{halves}再把每根柱子整理成伪纯色柱。");
        Merge =>
            en("Pegs of two runs are merged in pairs. Each is turned over, if need be, to put the pair's rarer \
                kind on top. Both top runs wait on the empty peg, one peg is filled with the other kind, and the waiting \
                balls go back on the second. That peg is in two runs again, ready for the next pair.")
            zh("把伪纯色柱两两合并。需要的话先把柱子倒过来，让两根柱子里较少的那类球在上面。\
                把上面这两段暂放到空柱子上，用另一类球填满其中一根，再把暂放的球放回另一根。它又成了伪纯色柱，\
                可以接着和下一根合并。");
        MergeAgain =>
            en("Pegs are merged in pairs, until each holds one half of its group.")
            zh("两两合并，直到每根柱子上只剩本组的一半颜色。");
        Spread =>
            en("Each peg is dealt out. When a peg is full, an emptied one takes its place.")
            zh("把每根柱子上的球分出去。哪根柱子接满了，就换一根腾空的来接。");
        Straight =>
            en("Every move here puts a ball where it stays.")
            zh("这里每一步放下的球，都不用再动。");
        Parking { moves: usize } =>
            en("This spends {} on parking a ball, to dig or to make room. The rest put a ball where it stays.",
                count(moves, "move"))
            zh("其中 {} 步是暂放，为的是取出下面的球或者腾出空位。其余每一步放下的球，都不用再动。", number(moves));
        ColourRounds { rounds: usize, order: Sortedness } =>
            en("{} This takes {}. {order}", Self::Round, count(rounds, "round"))
            zh("{}一共 {} 轮。{order}", Self::Round, number(rounds));
        GroupRounds { first: ColourRange, rounds: usize, grouped: usize, balls: usize } =>
            en("{} Here a kind is a group, such as {first}. After {}, {} of the {} balls have only their own \
                group under them.", Self::Round, count(rounds, "round"), number(grouped), number(balls))
            zh("{}这里的一类就是一组颜色，比如 {first}。{} 轮之后，{} 个球里有 {} 个的下面只有同组的球。",
                Self::Round, number(rounds), number(balls), number(grouped));
        Round =>
            en("In each round the runs of one kind are collected on the empty peg, which frees the tops that \
                held them. A mixed peg is then dealt onto those tops, one kind to each, and becomes the empty peg.")
            zh("每一轮先把某一类的各段球收到空柱子上，原来放它们的柱顶就空出来了。\
                再把一根杂色柱上的球分到这些柱顶，每处放一类，这根柱子就成了新的空柱子。");
        Reserve { order: Sortedness } =>
            en("A few pegs were kept back. Dealing them out by group empties them for the last colours. {order}")
            zh("之前留着几根柱子没动。现在把它们按组分掉，腾出来给最后几种颜色用。{order}");
        Separating { rounds: usize, balls: usize, settled: usize, waiting: usize } =>
            en("This group is dealt out by colour, in {}. Of its {} balls, that leaves {} settled and {} waiting \
                in runs on the tops of pegs, to be collected later.",
                count(rounds, "round"), number(balls), number(settled), number(waiting))
            zh("把这一组的柱子按颜色分开，一共 {} 轮。这组的 {} 个球里，这时有 {} 个已经归位，{} 个一段段暂放在柱顶，\
                等以后再收。", number(rounds), number(balls), number(settled), number(waiting));
        Sweep { order: Sortedness } =>
            en("Group by group, the colours' pegs are uncovered and the waiting runs are poured onto them. {order}")
            zh("一组一组来：先把各种颜色的柱子顶上清出来，再把暂放在别处的各段球倒过去。{order}");
        Mend =>
            en("Each colour's peg is cleared of stray balls, and the colour's own balls are dug out and brought to it.")
            zh("把每根柱子上不属于它的球清走，再把属于它的球从别处取出来放上去。");
    }
}

messages! {
    /// How near to sorted a phase leaves the balls.
    pub enum Sortedness {
        Sorted => en("Every ball is then settled.") zh("这时所有的球都归位了。");
        Partly { settled: usize, balls: usize } =>
            en("That leaves {} of the {} balls settled.", number(settled), number(balls))
            zh("这时 {} 个球里有 {} 个已经归位。", number(balls), number(settled));
    }
}

messages! {
    /// Some consecutive colours.
    pub enum ColourRange {
        One { colour: Excerpt } => en("`{colour}`") zh("`{colour}`");
        Several { first: Excerpt, last: Excerpt } =>
            en("`{first}` to `{last}`")
            zh("`{first}` 到 `{last}`");
    }
}

messages! {
    /// How a round of halving divides the colours.
    pub enum Halves {
        OfOneGroup { low: ColourRange, high: ColourRange } =>
            en("Low is {low} and high is {high}.")
            zh("把 {low} 看成“小”，{high} 看成“大”。");
        OfSeveral { low: ColourRange, high: ColourRange, others: usize } =>
            en("Low is {low} and high is {high}, and likewise in {}.", count(others, "other group"))
            zh("把 {low} 看成“小”，{high} 看成“大”，另外 {others} 组也一样。");
    }
}

messages! {
    /// Why a hinted move is made.
    pub enum Purpose {
        StepsAside { block: u32 } =>
            en("block {block} gets out of the way for now")
            zh("先把 {block} 号方块挪开");
        LastLift { block: u32 } =>
            en("this is the last time that block {block} has to be picked up")
            zh("这是最后一次拿起 {block} 号方块");
        Arrives { ball: Bilingual<Excerpt> } =>
            en("the `{ball}` ball reaches its final place")
            zh("这个 `{ball}` 球一步到位");
        LeavesTheWay { ball: Bilingual<Excerpt> } =>
            en("the `{ball}` ball gets out of the way, and need not move again")
            zh("把 `{ball}` 球挪开，以后不用再动它");
        Uncovers { ball: Bilingual<Excerpt>, under: Bilingual<Excerpt> } =>
            en("the `{ball}` ball waits there, which uncovers a `{under}` and makes room")
            zh("把 `{ball}` 球暂放在那里，露出下面的 `{under}`，也腾出了空位");
        Empties { ball: Bilingual<Excerpt>, peg: u32 } =>
            en("the `{ball}` ball waits there, which empties peg {peg}")
            zh("把 `{ball}` 球暂放在那里，{peg} 号柱子就空了");
    }
}

messages! {
    /// What the planner is busy with.
    #[derive(Copy)]
    pub enum Activity {
        Planning => en("planning") zh("正在找方案");
        Searching => en("searching") zh("正在搜索");
        Proving => en("proving") zh("正在证明");
        Halving => en("halving") zh("正在分治");
    }
}
