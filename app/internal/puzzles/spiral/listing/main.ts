// This program searches a number spiral. It reads one whole number on standard
// input. It visits every square on the way, and if none passes the test it never ends.
import { readFileSync } from "node:fs";

// A place or a direction. y grows upward.
type Point = [x: number, y: number];
// The value of each square filled so far, by "x,y".
type Board = Map<string, bigint>;
type Rule = (at: Point, board: Board) => bigint;
type Test = (value: bigint) => boolean;

// @if rule=sum
const neighbours: Point[] = [
  [-1, 1], // @if mask=nw
  [0, 1], // @if mask=n
  [1, 1], // @if mask=ne
  [-1, 0], // @if mask=w
  [1, 0], // @if mask=e
  [-1, -1], // @if mask=sw
  [0, -1], // @if mask=s
  [1, -1], // @if mask=se
];

// @endif
function plus([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

function left([x, y]: Point): Point {
  return [-y, x];
}

// True on the diagonals, but one square later where the walk starts a new ring.
function isCorner([x, y]: Point): boolean {
  return x === y || (x < 0 && x === -y) || (x > 0 && x === 1 - y);
}

// @show
function* walk(): Generator<Point> {
  let at: Point = [0, 0];
  let heading: Point = [1, 0];
  while (true) {
    yield at; // @yield(at)
    at = plus(at, heading); // @move(at)
    if (isCorner(at)) heading = left(heading); // @turn(heading)
  }
}

function find(rule: Rule, stop: Test) {
  const board: Board = new Map();
  for (const at of walk()) { // @pull(at)
    const value = rule(at, board); // @value(value)
    if (stop(value)) { // @test
      return { at, value }; // @found
    }
    board.set(at.join(), value);
  }
  throw new Error("the walk has no end");
}

function search(n: bigint) { // @start(n)
  const rule = countUp; // @if rule=count
  // @or rule=sum: const rule = neighbourSum;
  // @or rule=fibonacci: const rule = fibonacci();
  const stop: Test = (value) => value === n; // @if stop=equals
  // @or stop=greater: const stop: Test = (value) => value > n;
  // @or stop=at-least: const stop: Test = (value) => value >= n;
  return find(rule, stop);
}

// @if rule=count
const countUp: Rule = (_, board) => {
  return BigInt(board.size + 1);
};

// @endif
// @if rule=sum
const neighbourSum: Rule = (at, board) => {
  if (board.size === 0) return 1n;
  return neighbours
    .map((offset) => plus(at, offset).join())
    .map((key) => board.get(key) ?? 0n)
    .reduce((sum, value) => sum + value, 0n);
};

// @endif
// @if rule=fibonacci
function fibonacci(): Rule {
  let [a, b] = [0n, 1n];
  return () => {
    [a, b] = [b, a + b];
    return a;
  };
}

// @endif
// @hide
const given = BigInt(readFileSync(0, "utf8"));
if (given < 1n) throw new Error("the input must be a whole number from 1 up");
const { at, value } = search(given);
console.log(`the square at (${at.join(", ")}) holds ${value}`);
console.log(`${Math.abs(at[0]) + Math.abs(at[1])}`); // @if part=1
// @or part=2: console.log(`${value}`);
