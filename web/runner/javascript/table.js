// The text of console.table.
import { inspect, printing } from "./inspect.js";

/** @param {unknown} value */
function cell(value) {
  const isLarge = typeof value === "object" && value !== null && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/**
 * Returns each column, with its heading first.
 * @param {object} data
 * @param {string[]} [keys] Those to show.
 * @returns {(string | undefined)[][]}
 */
function columnsOf(data, keys) {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()].map(cell);
    const keyColumn = data instanceof Map ? [["Key", ...[...data.keys()].map(cell)]] : [];
    return [["(iteration index)", ...values.map((_, index) => String(index))], ...keyColumn, ["Values", ...values]];
  }
  /** @type {Record<string, string[]>} */
  const columns = Object.create(null);
  /** @type {string[]} */
  const values = [];
  Object.values(data).forEach((row, index) => {
    const isPlain = Object(row) !== row;
    if (isPlain && !keys) values[index] = cell(row);
    for (const key of keys ?? (isPlain ? [] : Object.keys(row))) {
      (columns[key] ??= [])[index] = !isPlain && Object.hasOwn(row, key) ? cell(row[key]) : "";
    }
  });
  const named = Object.entries(columns).map(([key, cells]) => [key, ...cells]);
  return [["(index)", ...Object.keys(data)], ...named, ...(values.length > 0 ? [["Values", ...values]] : [])];
}

/** @type {(data: object, keys?: string[]) => string} */
export function table(data, keys) {
  const widthOf = (text = "") => printing().getStringWidth(text);
  const columns = columnsOf(data, keys);
  const widths = columns.map((cells) => cells.reduce((widest, text) => Math.max(widest, widthOf(text)), 0));
  const rule = (/** @type {string} */ [left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...rows] = columns[0].map((_, row) => {
    const cells = columns.map((cells, column) => (cells[row] ?? "") + " ".repeat(widths[column] - widthOf(cells[row])));
    return `│ ${cells.join(" │ ")} │`;
  });
  return [rule("┌┬┐"), heading, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}
