//! Plans and hints for discs, in words.

use super::frame_stewart::{FrameStewart, Leg};
use super::route::Route;
use crate::engine::{Board, Move};
use crate::planner::messages::MethodText;
use crate::planner::{Plan, Request};
use crate::supervision::Interrupted;
use crate::text::messages;

messages! {
    enum PhaseText {
        Recursion =>
            en("The largest disc can move only when all the smaller ones stand together on the third peg. Getting \
                them there is the same puzzle with one disc fewer, and so is bringing them back.")
            zh("最大的圆盘要动，比它小的圆盘就得全都叠在剩下的那根柱子上。把它们挪过去，是少一个圆盘的同一个问题；\
                再把它们挪回来，也是。这就是递归。");
        FrameStewart =>
            en("This is the method of Frame and Stewart: some of the smallest discs wait on one peg, while the \
                others cross without it. Each part is the same puzzle, only smaller, and every way to split was compared.")
            zh("这是弗雷姆和斯图尔特的方法：先让最小的几个圆盘在一根柱子上等着，其余的圆盘不用这根柱子移过去。\
                每一部分都是规模更小的同一个问题，各种分法都比较过了。");
        Gather { discs: DiscRange, peg: usize } =>
            en("Get {discs} out of the way, onto peg {peg}")
            zh("把 {discs}挪到 {peg} 号柱子上，让出路来");
        Carry { discs: DiscRange, from: usize, to: usize } =>
            en("Move {discs} from peg {from} to peg {to}")
            zh("把 {discs}从 {from} 号柱子移到 {to} 号柱子");
        Deal { discs: DiscRange } => en("Put {discs} in place") zh("把 {discs}放到位");
        Settle { disc: usize, peg: usize } =>
            en("Bring disc {disc} to peg {peg}")
            zh("让 {disc} 号圆盘到 {peg} 号柱子上");
        Smaller =>
            en("The larger discs stay still and are never in the way, so this is a smaller puzzle of the same kind.")
            zh("这期间更大的圆盘都不动，也不会碍事，所以这是一个规模更小的同类问题。");
        Clear =>
            en("Nothing smaller is on either peg now.")
            zh("这时两根柱子上都没有更小的圆盘了。");
        Without { peg: usize } =>
            en("The smaller discs take up peg {peg}, so this is the same puzzle with one peg fewer.")
            zh("{peg} 号柱子被小圆盘占着，所以这是少一根柱子的同一个问题。");
        Detour =>
            en("This disc moves twice. That saves more moves of the smaller ones than it costs.")
            zh("这个圆盘要移两次。它虽然多走一步，小圆盘却能少走更多。");
        Searched =>
            en("Smaller discs make way first. From then on, this one stays where it is.")
            zh("更小的圆盘先让开。从此以后，这个圆盘就不再动了。");
    }
}

messages! {
    enum DiscRange {
        One { disc: usize } => en("disc {disc}") zh("{disc} 号圆盘");
        Several { first: usize, last: usize } => en("discs {first} to {last}") zh("{first} 到 {last} 号圆盘");
    }
}

messages! {
    /// Why a hinted disc moves.
    pub enum DiscPurpose {
        MakesWay { disc: u32, larger: u32 } =>
            en("disc {disc} makes way for disc {larger}")
            zh("{disc} 号圆盘先给 {larger} 号圆盘让路");
        Halfway { disc: u32 } =>
            en("disc {disc} goes by way of this peg, which saves moves of the smaller ones")
            zh("{disc} 号圆盘先在这根柱子上中转，小圆盘就能少走几步");
        Arrives { disc: u32 } => en("disc {disc} reaches its final place") zh("{disc} 号圆盘到位了");
    }
}

impl DiscRange {
    /// The discs from the size `first` to the size `last`.
    fn new(first: usize, last: usize) -> Self {
        if first == last { Self::One { disc: last } } else { Self::Several { first, last } }
    }
}

pub fn of_route(
    route: &Route,
    frame_stewart: &FrameStewart,
    request: Request,
) -> Result<Plan, Interrupted> {
    let Route { gathering, crossing, dealing } = route;
    let idea = if frame_stewart.pegs == 3 { PhaseText::Recursion } else { PhaseText::FrameStewart };
    let moves = Vec::with_capacity(route.length(frame_stewart) as usize);
    let mut plan = Plan { moves, idea: idea.into(), ..Plan::default() };
    let mut phase = |legs: &[Leg], aim: PhaseText, way: PhaseText| {
        legs.iter().try_for_each(|leg| frame_stewart.walk(leg, &mut plan.moves, request))?;
        plan.end_phase(plan.moves.len(), aim, way);
        Ok(())
    };
    let smaller = DiscRange::new(1, crossing[0].discs.start);
    let peg = crossing[0].taken.unwrap_or(0) + 1;
    phase(gathering, PhaseText::Gather { discs: smaller.clone(), peg }, PhaseText::Smaller)?;
    for (index, leg) in crossing.iter().enumerate() {
        let discs = DiscRange::new(leg.discs.start + 1, leg.discs.end);
        let aim = PhaseText::Carry { discs, from: leg.from + 1, to: leg.to + 1 };
        let way = match leg.taken {
            None => PhaseText::Smaller,
            Some(_) if index + 1 < crossing.len() => PhaseText::Detour,
            Some(peg) if leg.discs.len() > 1 && leg.discs.start > 0 => {
                PhaseText::Without { peg: peg + 1 }
            }
            Some(_) => PhaseText::Clear,
        };
        phase(std::slice::from_ref(leg), aim, way)?;
    }
    phase(dealing, PhaseText::Deal { discs: smaller }, PhaseText::Smaller)?;
    Ok(plan)
}

/// The plan of `moves`, with a phase for each disc that comes to rest after all the larger ones.
pub fn of_search(places: &[usize], moves: Vec<Move>) -> Plan {
    let mut places = places.to_vec();
    let mut ends = vec![0; places.len()];
    for (index, next) in moves.iter().enumerate() {
        if let Some(disc) = places.iter().position(|&peg| peg == next.source as usize) {
            places[disc] = next.target as usize;
            ends[disc] = index + 1;
        }
    }
    let mut plan = Plan { moves, idea: MethodText::BestFirst.into(), ..Plan::default() };
    for (disc, &end) in ends.iter().enumerate().rev() {
        plan.end_phase(
            end,
            PhaseText::Settle { disc: disc + 1, peg: places[disc] + 1 },
            PhaseText::Searched,
        );
    }
    plan
}

/// Why the first of `moves` is made.
pub fn purpose(board: &Board, moves: &[Move]) -> DiscPurpose {
    let mut board = board.clone();
    let mut moved = moves.iter().map_while(|&next| {
        board.play(next).ok()?;
        board.rows()[next.target as usize].last().map(|piece| piece + 1)
    });
    let disc = moved.next().unwrap_or(1);
    let mut moves_again = false;
    for later in moved {
        if later > disc {
            return DiscPurpose::MakesWay { disc, larger: later };
        }
        moves_again |= later == disc;
    }
    if moves_again { DiscPurpose::Halfway { disc } } else { DiscPurpose::Arrives { disc } }
}
