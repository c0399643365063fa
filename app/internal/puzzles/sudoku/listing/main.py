# This program works on a Sudoku. It reads 81 cells on standard input, with . or
# 0 for a blank.
# @if part=1
# It has three simple rules, and prints a dot for a cell that they leave open.
# @endif
import re
import sys
from collections.abc import Callable, Iterable  # @if part=1

Choice = tuple[int, int]  # a cell, numbered in reading order, and a digit for it

DIGITS = range(1, 10)
CELLS = range(81)
ROWS = [[cell for cell in CELLS if cell // 9 == n] for n in range(9)]
COLUMNS = [[cell for cell in CELLS if cell % 9 == n] for n in range(9)]
BOXES = [[cell for cell in CELLS if cell // 27 * 3 + cell % 9 // 3 == n] for n in range(9)]
HOUSES = ROWS + COLUMNS + BOXES
PEERS = [{peer for house in HOUSES if cell in house for peer in house} for cell in CELLS]


class Board:
    """Each cell's digit, or 0, and the candidates of the open ones."""

    def __init__(self) -> None:
        self.digits = [0] * 81
        self.may = [frozenset(DIGITS)] * 81

    def given(self, choice: Choice) -> "Board":
        """A copy on which a choice has been made."""
        cell, digit = choice
        copy = Board()
        copy.digits, copy.may = self.digits[:], self.may[:]
        copy.digits[cell], copy.may[cell] = digit, frozenset()
        for peer in PEERS[cell]:
            copy.may[peer] -= {digit}
        return copy

    def candidates(self, cell: int) -> list[Choice]:
        return [(cell, digit) for digit in sorted(self.may[cell])]

    def places(self, house: list[int], digit: int) -> list[Choice]:
        return [(cell, digit) for cell in house if digit in self.may[cell]]

    def fewest_choices(self) -> list[Choice]:
        """Looks at each open cell's candidates, and each missing digit's places in a house."""
        groups = [self.candidates(cell) for cell in CELLS if not self.digits[cell]]
        for house in HOUSES:
            placed = {self.digits[cell] for cell in house}
            groups += [self.places(house, digit) for digit in DIGITS if digit not in placed]
        return min(groups, key=len, default=[])

    def is_full(self) -> bool:
        return all(self.digits)

    def __str__(self) -> str:
        return "".join(".123456789"[digit] for digit in self.digits)


def read(text: str) -> Board:
    cells = re.sub(r"#.*|[\s|+-]", "", text)
    if not re.fullmatch(r"[\d.]{81}", cells):
        sys.exit("the input must be 81 cells, with . or 0 for a blank")
    board = Board()
    for cell, given in zip(CELLS, cells):
        if given not in ".0":
            board = board.given((cell, int(given)))
    return board


puzzle = read(sys.stdin.read())
# @if part=1
board = puzzle

Step = Callable[[], None]
View = Callable[[], object]
Rule = Callable[[], bool]  # makes one change to the board if it can, and says whether it did


def snapshot() -> object:
    return board.digits[:], board.may[:]


def is_broken() -> bool:
    return not board.is_full() and not board.fewest_choices()


def fires(rule: Rule) -> bool:
    return not is_broken() and rule()


def place_single(groups: Iterable[list[Choice]]) -> bool:
    global board
    for group in groups:
        if len(group) == 1:
            board = board.given(group[0])
            return True
    return False


def hidden_single() -> bool:
    """Places a digit that has one place in a house. It looks in boxes first."""
    return place_single(board.places(house, digit) for house in BOXES + ROWS + COLUMNS for digit in DIGITS)


def naked_single() -> bool:
    """Fills a cell that has one candidate."""
    return place_single(board.candidates(cell) for cell in CELLS)


def pointing() -> bool:
    """Takes a digit from the rest of a line, if a box must put it in that line."""
    for box in BOXES:
        for digit in DIGITS:
            places = set(board.places(box, digit))
            for line in ROWS + COLUMNS:
                in_line = set(board.places(line, digit))
                if len(places) >= 2 and places < in_line:
                    for cell, _ in in_line - places:
                        board.may[cell] -= {digit}
                    return True
    return False


# @show
def repeat(step: Step, snapshot: View) -> None:
    while True:
        before = snapshot()  # @before(before)
        step()  # @step
        after = snapshot()  # @after(after)
        if after == before:  # @compare
            return  # nothing changed @settled


RULES: list[Rule] = [
    hidden_single,  # @if off!=hidden-single
    naked_single,  # @if off!=naked-single
    pointing,  # @if off!=pointing
    # The playground has many more. @if rules!=three
]


def one_pass() -> None:
    for rule in RULES:
        if fires(rule):  # @try(rule)
            return  # back to the cheapest @fired @if order=priority
            # @or order=rounds: continue  # on to the next


repeat(one_pass, snapshot)  # @start
# @hide
print("no solution" if is_broken() else board)
# @endif
# @if part=2
solutions: list[Board] = []


def with_singles(board: Board) -> Board:
    while len(choices := board.fewest_choices()) == 1:
        board = board.given(choices[0])
    return board


# @show
def search(board: Board) -> None:
    board = with_singles(board)  # @singles
    if board.is_full():
        solutions.append(board)  # @solved
        return
    choices = board.fewest_choices()  # @choose(choices=len(choices))
    if not choices:
        return  # back up @dead-end
    for choice in choices:  # @guess(choice)
        search(board.given(choice))
        if len(solutions) == 2:
            return  # so it has more than one


def solve(puzzle: Board) -> list[Board]:
    solutions.clear()
    search(puzzle)  # @start
    return solutions[:]  # @answer(solutions=len(solutions))
# @hide


def smallest(board: Board, known: Board) -> Board:
    """Finds the first solution in dictionary order, given any one."""
    for cell in CELLS:
        for _, digit in board.candidates(cell):
            if digit < known.digits[cell] and solve(board.given((cell, digit))):
                known = solutions[0]
        board = board.given((cell, known.digits[cell]))
    return known


found = solve(puzzle)
if len(found) == 2:
    print("more than one solution; the first in dictionary order is")
    print(smallest(puzzle, found[0]))
else:
    print(found[0] if found else "no solution")
# @endif
