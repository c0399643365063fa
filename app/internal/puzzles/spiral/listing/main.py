# This program searches a number spiral. It reads one whole number on standard
# input. It visits every square on the way, and if none passes the test it never ends.
import sys
from collections.abc import Callable, Iterator

Point = tuple[int, int]  # a place or a direction; y grows upward
Board = dict[Point, int]  # the value of each square filled so far
Square = tuple[Point, int]
Rule = Callable[[Point, Board], int]
Test = Callable[[int], bool]
# @if rule=sum

NEIGHBOURS: list[Point] = [
    (-1, 1),  # @if mask=nw
    (0, 1),  # @if mask=n
    (1, 1),  # @if mask=ne
    (-1, 0),  # @if mask=w
    (1, 0),  # @if mask=e
    (-1, -1),  # @if mask=sw
    (0, -1),  # @if mask=s
    (1, -1),  # @if mask=se
]
# @endif


def plus(p: Point, q: Point) -> Point:
    return p[0] + q[0], p[1] + q[1]


def left(heading: Point) -> Point:
    return -heading[1], heading[0]


def is_corner(at: Point) -> bool:
    """True on the diagonals, but one square later where the walk starts a new ring."""
    x, y = at
    return x == y or (x < 0 and x == -y) or (x > 0 and x == 1 - y)


# @show
def walk() -> Iterator[Point]:
    at, heading = (0, 0), (1, 0)
    while True:
        yield at  # @yield(at)
        at = plus(at, heading)  # @move(at)
        if is_corner(at):
            heading = left(heading)  # @turn(heading)


def find(rule: Rule, stop: Test) -> Square:
    board: Board = {}
    for at in walk():  # @pull(at)
        value = rule(at, board)  # @value(value)
        if stop(value):  # @test
            return at, value  # @found
        board[at] = value
    raise AssertionError("the walk has no end")


def search(n: int) -> Square:  # @start(n)
    return find(
        rule=count_up,  # @if rule=count
        # @or rule=sum: rule=neighbour_sum,
        # @or rule=fibonacci: rule=fibonacci,
        stop=lambda value: value == n,  # @if stop=equals
        # @or stop=greater: stop=lambda value: value > n,
        # @or stop=at-least: stop=lambda value: value >= n,
    )


# @if rule=count
def count_up(at: Point, board: Board) -> int:
    return len(board) + 1
# @endif
# @if rule=sum
def neighbour_sum(at: Point, done: Board) -> int:
    if not done:
        return 1
    near = (plus(at, way) for way in NEIGHBOURS)
    return sum(done.get(p, 0) for p in near)
# @endif
# @if rule=fibonacci
def fibonacci(at: Point, board: Board) -> int:
    if len(board) < 2:
        return 1
    latest = reversed(board.values())
    return next(latest) + next(latest)
# @endif
# @hide


given = int(sys.stdin.read())
if given < 1:
    sys.exit("the input must be a whole number from 1 up")
(x, y), value = search(given)
print(f"the square at ({x}, {y}) holds {value}")
print(abs(x) + abs(y))  # @if part=1
# @or part=2: print(value)
