/** Where a program seems to lie, and to run. */
export const FOLDER = "/home/you/puzzles/day";
