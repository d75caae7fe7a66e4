// Why a painted level gets no steps, in the words of the painter's screen.
import { say } from "../language.ts";
import { leftOver, sizesOf, type Level } from "./level.ts";

export type Refusal = "empty" | "full" | "sorted" | "unsolvable" | "gaveUp";

/** What can be seen without planning. */
export function plainRefusal(level: Level): Refusal | null {
  const sizes = sizesOf(level);
  if (level.tubes.every((tube) => tube.length === 0)) return "empty";
  return level.tubes.every((tube, index) => tube.length === sizes[index]) ? "full" : null;
}

export function refusalText(refusal: Refusal): string {
  return {
    empty: say(
      "The tubes are empty. Press the colours below to fill them.",
      "试管都还是空的。点下面的颜色，把它们装上。",
    ),
    full: say(
      "Every tube is full, so nothing can move. Add the level's empty tubes with + beside Tubes.",
      "每根试管都是满的，一步也走不了。请点“试管数”旁边的 +，把关卡里的空试管也加上。",
    ),
    sorted: say("These tubes are sorted already, so there are no steps.", "这些试管已经排好了，一步也不用走。"),
    unsolvable: say(
      "No steps can sort these tubes. Check each colour, the number of empty tubes, and the choice of Water or Balls.",
      "这些试管怎么走都排不好。请核对每一格的颜色、空试管的数量，还有选的是“倒水”还是“彩球”。",
    ),
    gaveUp: say(
      "No steps were found, though there may be some. Check each colour, or add an empty tube with + beside Tubes.",
      "没有找到解法，不过也可能有。请核对每一格的颜色，或者点“试管数”旁边的 +，加一根空试管。",
    ),
  }[refusal];
}

/** What to say if some colour does not fill whole tubes. Such a level can often be solved, but not as on the phone. */
export function doubtText(level: Level, names: string[]): string | null {
  const amounts = leftOver(level).map(([colour, amount]) =>
    say(`${amount} of ${names[colour]}`, `${names[colour]} ${amount} 格`),
  );
  if (amounts.length === 0) return null;
  return say(
    `There are ${amounts.join(" and ")}, which would leave a tube part full. Look for a wrong colour, or press Get the steps again.`,
    `现在有${amounts.join("、")}，排好以后会有试管装不满。看看是不是点错了颜色；没有错的话，再点一次“求解”。`,
  );
}
