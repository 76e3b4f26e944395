// A design's items as rows of tokens. An item has a `grid` of letters, or is itself one row of words.

import { catalogue } from "../server.js";

export const itemsOf = (design) => design[catalogue.games[design.game].items];
export const withItems = (design, items) => ({ ...design, [catalogue.games[design.game].items]: items });

export const isRow = (item) => Array.isArray(item);
export const rowsOf = (item) => (isRow(item) ? [[...item]] : item.grid.map((row) => [...row]));
export const withRows = (item, rows) =>
  isRow(item) ? rows[0] : { ...item, grid: rows.map((row) => row.join("")) };

export const cellName = (row, column) => String.fromCharCode(65 + column) + (row + 1);
export const cellAt = (name) => [Number(name.slice(1)) - 1, name.charCodeAt(0) - 65];
export const cellsOf = (item) =>
  rowsOf(item).flatMap((tokens, row) => tokens.map((_, column) => cellName(row, column)));

export function tokenAt(item, cell) {
  const [row, column] = cellAt(cell);
  return (isRow(item) ? item : item.grid[row])?.[column];
}

// `change` is given each token and its cell's name, and returns the new token.
export function mapped(item, change) {
  return withRows(
    item,
    rowsOf(item).map((tokens, row) => tokens.map((token, column) => change(token, cellName(row, column)))),
  );
}

export function resized(item, rows, columns, filler) {
  const row = (_, y) => Array.from({ length: columns }, (_, x) => tokenAt(item, cellName(y, x)) ?? filler);
  return withRows(item, Array.from({ length: rows }, row));
}

// For each of the items `after`: the index of the one `before` that it came from, if any, and the cells
// that differ. Items are paired by their `names`. Cards have none, and may have been added and dropped, so
// they are paired by what they hold.
export function paired(before, after, open, names) {
  const flat = (item) => ({ shape: String(cellsOf(item).at(-1)), tokens: rowsOf(item).flat() });
  const [olds, news] = [before.map(flat), after.map(flat)];
  const candidates = olds.flatMap((old, from) =>
    news.flatMap(({ shape, tokens }, to) => {
      if (shape !== old.shape) return [];
      const overwritten = tokens.filter(
        (token, at) => token !== old.tokens[at] && old.tokens[at] !== open,
      ).length;
      const unknown = old.tokens.filter((token) => token === open).length;
      const [name, other] = [names.before[from], names.after[to]];
      if (name && name !== other && names.after.includes(name)) return [];
      return [
        { from, to, rank: name && name === other ? [-1, 0, 0] : [overwritten, unknown, Math.abs(from - to)] },
      ];
    }),
  );
  candidates.sort(({ rank: a }, { rank: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const [pairs, taken] = [after.map(() => ({ from: null, cells: [] })), new Set()];
  for (const { from, to } of candidates) {
    if (taken.has(from) || pairs[to].from !== null) continue;
    taken.add(from);
    pairs[to] = {
      from,
      cells: cellsOf(after[to]).filter((_, at) => news[to].tokens[at] !== olds[from].tokens[at]),
    };
  }
  return pairs;
}
