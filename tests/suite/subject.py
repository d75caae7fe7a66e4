"""A solution to UVa 101 with the mistakes that its arguments name, to try `piles stress` on."""

import sys

MISTAKES = set(sys.argv[1:])


def locate(piles: list[list[int]], block: int) -> list[int]:
    return next((pile for pile in piles if block in pile), [block])


def uncover(piles: list[list[int]], block: int) -> None:
    pile = locate(piles, block)
    while pile[-1] != block and not MISTAKES & {"never-home", "left-behind", "slipped-in"}:
        top = pile.pop()
        if "lost" not in MISTAKES:
            piles[top].append(top)


def is_ignored(piles: list[list[int]], verb: str, a: int, place: str, b: int) -> bool:
    source, target = locate(piles, a), locate(piles, b)
    if a == b and "same-block" in MISTAKES:
        source.remove(a)
    if source is target and "same-pile-crash" in MISTAKES:
        raise IndexError
    is_covered = (verb == "move" and source[-1:] != [a]) or (place == "onto" and target[-1:] != [b])
    return a == b or (source is target and "same-pile" not in MISTAKES) or (is_covered and "skip-covered" in MISTAKES)


def play(piles: list[list[int]], verb: str, a: int, place: str, b: int) -> None:
    if "any-crash" in MISTAKES:
        raise ValueError
    if is_ignored(piles, verb, a, place, b):
        return
    if (verb == "move" and "move-as-pile" not in MISTAKES) or "pile-as-move" in MISTAKES:
        uncover(piles, a)
    if "tall-crash" in MISTAKES and len(locate(piles, b)) > 2:
        raise IndexError
    if (place == "onto" and "onto-as-over" not in MISTAKES) or "over-as-onto" in MISTAKES:
        uncover(piles, b)
    if place == "onto" and "target-home" in MISTAKES:
        piles[b].append(locate(piles, b).pop())
    source, target = locate(piles, a), locate(piles, b)
    start = source.index(a)
    end = start + 1 if verb == "move" and MISTAKES & {"left-behind", "slipped-in"} else len(source)
    carried = source[start:end]
    if "copied" not in MISTAKES:
        del source[start:end]
    at = target.index(b) + 1 if place == "onto" and "slipped-in" in MISTAKES else len(target)
    target[at:at] = reversed(carried) if "reversed" in MISTAKES else carried


def main() -> None:
    size, *commands, _ = sys.stdin.read().splitlines()
    piles = [[block] for block in range(int(size))]
    for verb, a, place, b in map(str.split, commands):
        if locate(piles, int(a)) is locate(piles, int(b)):
            if "stops-early" in MISTAKES:
                break
            if "complains" in MISTAKES:
                print("illegal")
        play(piles, verb, int(a), place, int(b))
    if "chatty" in MISTAKES:
        print("done")
    for position, pile in enumerate(piles):
        head = f"{position:2}:" if "padded" in MISTAKES else f"{position}:"
        if "top-down" in MISTAKES:
            pile.reverse()
        gap = "" if "run-together" in MISTAKES else " "
        print(head, *pile, sep=gap, end=" \n" if "trailing-spaces" in MISTAKES else "\n")


main()
