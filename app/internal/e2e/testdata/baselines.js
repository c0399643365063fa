// What a person would write in plain JavaScript. Each leaves [milliseconds, result] in self.probed.
import { SudokuSolver } from "@algorithm.ts/sudoku";

const offer = (name, runs, prepare) => (self[name] = (input) => {
  const run = prepare(input), began = performance.now();
  let result;
  for (let i = 0; i < runs; i++) result = run();
  self.probed = [(performance.now() - began) / runs, String(result)];
});

offer("jsPaths", 100, (text) => () => {
  const rows = text.trim().split("\n"), cache = new Map();
  const paths = (row, column) => {
    if (row === rows.length - 1 || column < 0 || column >= rows[0].length) return 1;
    const key = `${row},${column}`;
    if (!cache.has(key)) cache.set(key, rows[row + 1][column] === "^" ? paths(row + 1, column - 1) + paths(row + 1, column + 1) : paths(row + 1, column));
    return cache.get(key);
  };
  return paths(0, rows[0].indexOf("S"));
});

offer("jsPlain", 1, (text) => () => {
  const rows = text.trim().split("\n");
  const paths = (row, column) => {
    if (row === rows.length - 1 || column < 0 || column >= rows[0].length) return 1;
    return rows[row + 1][column] === "^" ? paths(row + 1, column - 1) + paths(row + 1, column + 1) : paths(row + 1, column);
  };
  return paths(0, rows[0].indexOf("S"));
});

function* walk() {
  for (let x = 0, y = 0, dx = 1, dy = 0, leg = 0; ; leg++, [dx, dy] = [-dy | 0, dx]) {
    for (let i = 0; i <= leg >> 1; i++, x += dx, y += dy) yield [x, y];
  }
}

offer("jsSpiral", 1, (text) => () => {
  let left = Number(text);
  for (const [x, y] of walk()) if (--left === 0) return Math.abs(x) + Math.abs(y);
});

offer("jsSudoku", 1, (text) => {
  const boards = text.trim().split("\n").map((line) => Array.from(line.trim(), (cell) => (Number(cell) || 0) - 1));
  const solver = new SudokuSolver({ childMatrixWidth: 3 }), solution = new Array(81).fill(0);
  return () => boards.filter((board) => solver.solve(board, solution)).length;
});
