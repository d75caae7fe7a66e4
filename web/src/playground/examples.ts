// The project's examples, to start from.
import aStar from "../../../examples/a_star.piles";
import breadthFirst from "../../../examples/breadth_first.piles";
import contestant from "../../../examples/contestant.piles";
import halving from "../../../examples/halving.piles";
import hanoi from "../../../examples/hanoi.piles";
import noipInput from "../../../examples/noip_sample.in";
import ownPuzzle from "../../../examples/own_puzzle.piles";
import sussman from "../../../examples/sussman.piles";
import sussmanProblem from "../../../examples/sussman.pddl";
import tour from "../../../examples/tour.piles";
import uvaInput from "../../../examples/uva_sample.in";
import water from "../../../examples/water.piles";
import { say } from "../language.ts";

export interface Example {
  title: string;
  name: string;
  text: string;
}

/** The first is what a newcomer sees. */
export function examples(): Example[] {
  const welcome = say(
    "# Change the numbers, and press Run.\nballs 4 by 5 seed 1\nsolve\n",
    "# 改一改数字，再点“运行”。\nballs 4 by 5 seed 1\nsolve\n",
  );
  return [
    { title: say("Sort some balls", "给球排序"), name: "balls.piles", text: welcome },
    { title: say("A tour of the language", "语言速览"), name: "tour.piles", text: tour },
    { title: say("Water Sort", "倒水排序"), name: "water.piles", text: water },
    { title: say("The Tower of Hanoi", "汉诺塔"), name: "hanoi.piles", text: hanoi },
    { title: say("Classic blocks", "经典积木"), name: "sussman.piles", text: sussman },
    { title: say("A puzzle of your own", "自己写一个谜题"), name: "own_puzzle.piles", text: ownPuzzle },
    { title: say("Breadth-first search", "广度优先搜索"), name: "breadth_first.piles", text: breadthFirst },
    { title: say("A* with a heap", "用堆实现 A* 搜索"), name: "a_star.piles", text: aStar },
    { title: say("NOIP 2020 by halving", "NOIP 2020 分治解法"), name: "halving.piles", text: halving },
    { title: say("NOIP 2020's sample input", "NOIP 2020 样例输入"), name: "noip_sample.in", text: noipInput },
    {
      title: say("A program that reads that input", "读入这份数据的参赛程序"),
      name: "contestant.piles",
      text: contestant,
    },
    { title: say("UVa 101's sample input", "UVa 101 样例输入"), name: "uva_sample.in", text: uvaInput },
    { title: say("A PDDL problem", "PDDL 问题"), name: "sussman.pddl", text: sussmanProblem },
    ...library(),
  ];
}

/** A script for each puzzle of the library. One without a goal of its own is given one. */
function library(): Example[] {
  const directions = say(
    "# Press Run, and play on the board. Add `solve` to see the shortest plan.",
    "# 点“运行”，然后在局面上动手玩。在最后加一行 `solve`，就能看到最短的方案。",
  );
  const example = (name: string, title: string, goal = "") => ({
    title: say(`Puzzle: ${title}`, `谜题：${title}`),
    name: `${name}.piles`,
    text: `${directions}\nhelp ${name}\nstacks ${name}\n${goal && `goal { ${goal} }\n`}`,
  });
  return [
    example("london", say("the Tower of London", "伦敦塔"), "1: red green blue"),
    example("rails", say("rails", "火车进站"), "3: 3 2 5 4 1"),
    example("two_stack_sort", say("sorting with two stacks", "双栈排序")),
    example("pancakes", say("pancakes", "翻煎饼")),
    example("cyclic_hanoi", say("cyclic Hanoi", "循环汉诺塔")),
    example("adjacent_hanoi", say("adjacent Hanoi", "相邻汉诺塔")),
    example("twin_hanoi", say("twin Hanoi", "汉诺双塔")),
    example("containers", say("containers", "整理集装箱")),
    example("crane", say("the crane", "吊车"), "3: a e b d c"),
    example("push_swap", say("push swap", "交换与旋转")),
    example("drain", say("draining water", "漏水排序")),
  ];
}
