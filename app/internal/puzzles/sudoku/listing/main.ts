// This program works on a Sudoku. It reads 81 cells on standard input, with . or
// 0 for a blank.
// @if part=1
// It has three simple rules, and prints a dot for a cell that they leave open.
// @endif
import { readFileSync } from "node:fs";

// A digit for a cell. Cells are numbered in reading order.
type Choice = { cell: number; digit: number };

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const cells = [...Array(81).keys()];
const groupBy = (key: (cell: number) => number) => digits.map((n) => cells.filter((cell) => key(cell) === n - 1));
const lines = [...groupBy((cell) => Math.floor(cell / 9)), ...groupBy((cell) => cell % 9)];
const boxes = groupBy((cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3));
const houses = [...lines, ...boxes];
const peers = cells.map((cell) => new Set(houses.filter((house) => house.includes(cell)).flat()));

class Board {
  // Each cell's digit, or 0, and the candidates of the open ones.
  values = cells.map(() => 0);
  may = cells.map(() => digits);

  // A copy on which a choice has been made.
  with({ cell, digit }: Choice): Board {
    const next = new Board();
    next.values = this.values.with(cell, digit);
    next.may = this.may.map((may, other) => (peers[cell].has(other) ? may.filter((d) => d !== digit) : may)).with(cell, []);
    return next;
  }

  candidates(cell: number): Choice[] {
    return this.may[cell].map((digit) => ({ cell, digit }));
  }

  places(house: number[], digit: number): Choice[] {
    return house.filter((cell) => this.may[cell].includes(digit)).map((cell) => ({ cell, digit }));
  }

  // Looks at each open cell's candidates, and each missing digit's places in a house.
  fewestChoices(): Choice[] {
    const missing = (house: number[]) => digits.filter((digit) => house.every((cell) => this.values[cell] !== digit));
    const groups = [
      ...cells.filter((cell) => this.values[cell] === 0).map((cell) => this.candidates(cell)),
      ...houses.flatMap((house) => missing(house).map((digit) => this.places(house, digit))),
    ];
    return groups.reduce((fewest, group) => (group.length < fewest.length ? group : fewest), groups[0] ?? []);
  }

  isFull(): boolean {
    return !this.values.includes(0);
  }

  text(): string {
    return this.values.map((digit) => digit || ".").join("");
  }
}

function read(text: string): Board {
  const cells = text.replace(/#.*|[\s|+-]/g, "");
  if (!/^[\d.]{81}$/.test(cells)) throw new Error("the input must be 81 cells, with . or 0 for a blank");
  const givens = [...cells].map(Number);
  return givens.reduce((board, digit, cell) => (digit ? board.with({ cell, digit }) : board), new Board());
}

const puzzle = read(readFileSync(0, "utf8"));

// @if part=1
// A rule makes one change to the board if it can, and says whether it did.
type Rule = () => boolean;

let board = puzzle;

const snapshot = () => JSON.stringify(board);
const isBroken = () => !board.isFull() && board.fewestChoices().length === 0;
const fires = (rule: Rule) => !isBroken() && rule();

function placeSingle(groups: Choice[][]): boolean {
  const single = groups.find((group) => group.length === 1);
  if (single) board = board.with(single[0]);
  return single !== undefined;
}

// Places a digit that has one place in a house. It looks in boxes first.
function hiddenSingle(): boolean {
  return placeSingle([...boxes, ...lines].flatMap((house) => digits.map((digit) => board.places(house, digit))));
}

// Fills a cell that has one candidate.
function nakedSingle(): boolean {
  return placeSingle(cells.map((cell) => board.candidates(cell)));
}

// Takes a digit from the rest of a line, if a box must put it in that line.
function pointing(): boolean {
  for (const box of boxes) {
    for (const digit of digits) {
      const places = board.places(box, digit);
      const line = lines.find((line) => places.every(({ cell }) => line.includes(cell))) ?? [];
      const rest = board.places(line, digit).filter(({ cell }) => !box.includes(cell));
      if (places.length < 2 || rest.length === 0) continue;
      for (const { cell } of rest) board.may[cell] = board.may[cell].filter((d) => d !== digit);
      return true;
    }
  }
  return false;
}

// @show
function repeat<S>(
  step: () => void, snapshot: () => S,
): void {
  while (true) {
    const before = snapshot(); // @before(before)
    step(); // @step
    const after = snapshot(); // @after(after)
    if (after === before) { // @compare
      return; // nothing changed @settled
    }
  }
}

const rules: Rule[] = [
  hiddenSingle, // @if off!=hidden-single
  nakedSingle, // @if off!=naked-single
  pointing, // @if off!=pointing
  // The playground has many more. @if rules!=three
];

function pass(): void {
  for (const rule of rules) {
    if (fires(rule)) { // @try(rule)
      return; // back to the cheapest @fired @if order=priority
      // @or order=rounds: continue; // on to the next
    }
  }
}

repeat(pass, snapshot); // @start
// @hide
console.log(isBroken() ? "no solution" : board.text());
// @endif
// @if part=2
let solutions: Board[] = [];

function withSingles(board: Board): Board {
  const choices = board.fewestChoices();
  return choices.length === 1 ? withSingles(board.with(choices[0])) : board;
}

// @show
function search(board: Board): void {
  board = withSingles(board); // @singles
  if (board.isFull()) {
    solutions.push(board); // @solved
    return;
  }
  const choices = board.fewestChoices(); // @choose(choices=choices.length)
  if (choices.length === 0) {
    return; // back up @dead-end
  }
  for (const choice of choices) { // @guess(choice)
    search(board.with(choice));
    if (solutions.length === 2) {
      return; // so it has more than one
    }
  }
}

function solve(puzzle: Board): Board[] {
  solutions = [];
  search(puzzle); // @start
  return solutions; // @answer(solutions=solutions.length)
}

// @hide
// Finds the first solution in dictionary order, given any one.
function smallest(board: Board, known: Board): Board {
  for (const cell of cells) {
    for (const choice of board.candidates(cell)) {
      if (choice.digit < known.values[cell]) known = solve(board.with(choice))[0] ?? known;
    }
    board = board.with({ cell, digit: known.values[cell] });
  }
  return known;
}

const found = solve(puzzle);
if (found.length === 2) {
  console.log("more than one solution; the first in dictionary order is");
  console.log(smallest(puzzle, found[0]).text());
} else {
  console.log(found[0]?.text() ?? "no solution");
}
// @endif
