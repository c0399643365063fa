// This program follows a beam down a grid of splitters. It reads rows of . and ^
// with one S on standard input. A splitter may also be \.
import { readFileSync } from "node:fs";

type Cell = [row: number, column: number];

const text = readFileSync(0, "utf8").replaceAll("\\", "^").replaceAll("|", ".").replaceAll("s", "S");
const grid = text.trim().split(/\s*\n\s*/);
const width = grid[0].length;
if (!/^[.^]*S[.^]*$/.test(grid.join("")) || grid.some((row) => row.length !== width)) {
  throw new Error("the input must be a grid with one S, and nothing around it");
}
if (grid.length === 1 && text.includes("^")) throw new Error("the grid has lost its line breaks");
const startRow = grid.findIndex((line) => line.includes("S"));
const startColumn = grid[startRow].indexOf("S");
const start: Cell = [startRow, startColumn];

function isSplitter(row: number, column: number): boolean {
  return grid[row][column] === "^";
}

// @if method!=memo,naive
function rowsBelow([row]: Cell): number[] {
  return [...grid.keys()].slice(row + 1);
}

function sorted(byColumn: { keys(): Iterable<number> }): number[] {
  return [...byColumn.keys()].sort((a, b) => a - b);
}

// @endif
// @if part=1
// A beam that leaves by a side is dropped.
function add(beams: Set<number>, column: number): void {
  if (column >= 0 && column < width) beams.add(column);
}

// @show
function splittersHit(): number {
  let hits = 0;
  let beams = new Set([startColumn]); // @start(beams)
  for (const row of rowsBelow(start)) { // @row(row)
    const below = new Set<number>();
    for (const column of sorted(beams)) { // @beam(column)
      if (isSplitter(row, column)) {
        hits++; // @hit(hits)
        add(below, column - 1);
        add(below, column + 1); // @split(below)
      } else {
        add(below, column); // @fall(below)
      }
    }
    beams = below; // @next(beams)
  }
  return hits; // @answer(hits)
}

// @hide
console.log(`${splittersHit()}`);
// @endif
// @if method=sweep
function addTo(counts: Counts, column: number, n: bigint): void {
  counts.set(column, (counts.get(column) ?? 0n) + n);
}

// This includes the paths that left by a side, which stay in the column beside the grid.
function sum(counts: Counts): bigint {
  return [...counts.values()].reduce((total, n) => total + n, 0n);
}

// @show
// The paths in each column.
type Counts = Map<number, bigint>;

function sweep(): bigint {
  let counts = new Map([[startColumn, 1n]]); // @start(counts)
  for (const row of rowsBelow(start)) { // @row(row)
    const below: Counts = new Map();
    for (const column of sorted(counts)) { // @beam(column)
      const n = counts.get(column) ?? 0n; // @count(n)
      if (isSplitter(row, column)) {
        addTo(below, column - 1, n);
        addTo(below, column + 1, n); // @split(below)
      } else {
        addTo(below, column, n); // @fall(below)
      }
    }
    counts = below; // @next(counts)
  }
  return sum(counts); // @answer(sum=sum(counts))
}

// @hide
console.log(`${sweep()}`);
// @endif
// @if method=memo,naive
// A path ends in the last row, or when it leaves by a side.
function ends([row, column]: Cell): boolean {
  return row === grid.length - 1 || column < 0 || column >= width;
}

// The cells to which a beam goes from one.
function after([row, column]: Cell): Cell[] {
  const columns = isSplitter(row + 1, column) ? [column - 1, column + 1] : [column];
  return columns.map((next) => [row + 1, next]);
}

// @show
const cache = new Map<string, bigint>(); // @added method=memo
// @if method=memo

// @endif
function paths(at: Cell): bigint { // @call(at)
  if (ends(at)) {
    return 1n; // @end
  }
  // @added method=memo
  const known = cache.get(at.join()); // @lookup
  if (known !== undefined) {
    return known; // @hit(n=known)
  }
  // @endif
  let n = 0n;
  for (const next of after(at)) { // @branch(next)
    n += paths(next); // @add(n)
  }
  cache.set(at.join(), n); // @store(n) @added method=memo
  return n; // @return(n)
}

console.log(`${paths(start)}`); // @start(start)
// @hide
// @endif
