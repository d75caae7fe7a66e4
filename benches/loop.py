"""The same program as `loop.piles`."""

heights = [3] * 6


def hop(source: int, target: int) -> int:
    if heights[source] == 0:
        return 0
    heights[source] -= 1
    heights[target] += 1
    return 1


def main() -> None:
    state = 7
    hops = 0
    for _ in range(5000000):
        state = (state * 48271 + 11) % 2147483647
        hops += hop(state // 1000 % 6, state // 100000 % 6)
    print(hops)


main()
