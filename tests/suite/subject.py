"""A solution to UVa 101 with the mistake that its argument names, to try `piles stress` on."""

import sys

MISTAKE = sys.argv[1]


def locate(piles: list[list[int]], block: int) -> list[int]:
    return next((pile for pile in piles if block in pile), [block])


def uncover(piles: list[list[int]], block: int) -> None:
    pile = locate(piles, block)
    while pile[-1] != block and MISTAKE not in ("never-home", "left-behind", "slipped-in"):
        top = pile.pop()
        if MISTAKE != "lost":
            piles[top].append(top)


def play(piles: list[list[int]], verb: str, a: int, place: str, b: int) -> None:
    if a == b or (locate(piles, a) is locate(piles, b) and MISTAKE != "same-pile"):
        return
    if verb == "move" and MISTAKE != "move-as-pile":
        uncover(piles, a)
    if place == "onto" and MISTAKE != "onto-as-over":
        uncover(piles, b)
    source, target = locate(piles, a), locate(piles, b)
    start = source.index(a)
    end = start + 1 if verb == "move" and MISTAKE in ("left-behind", "slipped-in") else len(source)
    carried = source[start:end]
    del source[start:end]
    at = target.index(b) + 1 if place == "onto" and MISTAKE == "slipped-in" else len(target)
    target[at:at] = reversed(carried) if MISTAKE == "reversed" else carried


def main() -> None:
    size, *commands, _ = sys.stdin.read().splitlines()
    piles = [[block] for block in range(int(size))]
    for verb, a, place, b in map(str.split, commands):
        play(piles, verb, int(a), place, int(b))
    for position, pile in enumerate(piles):
        print(f"{position}:", *pile, end=" \n" if MISTAKE == "trailing-spaces" else "\n")


main()
