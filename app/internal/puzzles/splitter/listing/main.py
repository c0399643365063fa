# This program follows a beam down a grid of splitters. It reads rows of . and ^
# with one S on standard input. A splitter may also be \.
import re
import sys
from collections import Counter  # @if method=sweep

Cell = tuple[int, int]  # row, column

text = sys.stdin.read().replace("\\", "^").replace("|", ".").replace("s", "S")
grid = re.split(r"\s*\n\s*", text.strip())
height, width = len(grid), len(grid[0])
if not re.fullmatch(r"[.^]*S[.^]*", "".join(grid)) or any(len(row) != width for row in grid):
    sys.exit("the input must be a grid with one S, and nothing around it")
if height == 1 and "^" in text:
    sys.exit("the grid has lost its line breaks")
start_row, start_column = start = divmod("".join(grid).index("S"), width)


def is_splitter(row: int, column: int) -> bool:
    return 0 <= column < width and grid[row][column] == "^"


# @if part=1
def inside(*columns: int) -> set[int]:
    """A beam that leaves by a side is dropped."""
    return {column for column in columns if 0 <= column < width}


# @show
def splitters_hit() -> int:
    hits = 0
    beams = {start_column}  # @start(beams)
    for row in range(start_row + 1, height):  # @row(row)
        below: set[int] = set()
        for column in sorted(beams):  # @beam(column)
            if is_splitter(row, column):
                hits += 1  # @hit(hits)
                below |= inside(column - 1)
                below |= inside(column + 1)  # @split(below)
            else:
                below.add(column)  # @fall(below)
        beams = below  # @next(beams)
    return hits  # @answer(hits)
# @hide


print(splitters_hit())
# @endif
# @if method=sweep
# A path that leaves by a side stays in the column beside the grid.
# @show
def sweep() -> int:
    # The paths in each column.
    counts = Counter({start_column: 1})  # @start(counts)
    for row in range(start_row + 1, height):  # @row(row)
        below: Counter[int] = Counter()
        for column in sorted(counts):  # @beam(column)
            n = counts[column]  # @count(n)
            if is_splitter(row, column):
                below[column - 1] += n
                below[column + 1] += n  # @split(below)
            else:
                below[column] += n  # @fall(below)
        counts = below  # @next(counts)
    return sum(counts.values())  # @answer(sum)
# @hide


print(sweep())
# @endif
# @if method=memo,naive
def ends(at: Cell) -> bool:
    """A path ends in the last row, or when it leaves by a side."""
    row, column = at
    return row == height - 1 or not 0 <= column < width


def after(at: Cell) -> list[Cell]:
    """The cells to which a beam goes from one."""
    row, column = at
    if is_splitter(row + 1, column):
        return [(row + 1, column - 1), (row + 1, column + 1)]
    return [(row + 1, column)]


sys.setrecursionlimit(height + 100)
# @if method=naive


# @endif
# @show
cache: dict[Cell, int] = {}  # @added method=memo
# @if method=memo


# @endif
def paths(at: Cell) -> int:  # @call(at)
    if ends(at):
        return 1  # @end
    # @added method=memo
    if at in cache:  # @lookup
        return cache[at]  # @hit(n=cache[at])
    # @endif
    n = 0
    for cell in after(at):  # @branch(next=cell)
        n += paths(cell)  # @add(n)
    cache[at] = n  # @store(n) @added method=memo
    return n  # @return(n)


print(paths(start))  # @start(start)
# @hide
# @endif
