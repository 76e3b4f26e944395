// Two changes to one state, put together.

import { same } from "../dom.js";

const isTable = (value) => value?.constructor === Object;

// `ours` and `theirs` both come from `base`. Where both changed one cell, theirs stands.
export function merged(base, ours, theirs, isGrid = false) {
  if (same(base, theirs)) return ours;
  if (same(base, ours)) return theirs;
  const all = [base, ours, theirs];
  if (isGrid && all.every((row) => typeof row === "string" && row.length === base.length))
    return merged(...all.map((row) => [...row])).join("");
  if (all.every(isTable)) {
    const keys = Object.keys({ ...ours, ...theirs });
    return Object.fromEntries(
      keys.map((key) => [key, merged(...all.map((each) => each[key]), key === "grid")]),
    );
  }
  if (!all.every(Array.isArray) || theirs.length < base.length) return theirs;
  const result = [...ours];
  for (const [index, was] of base.entries()) {
    // If we added or removed an item, it may have moved.
    const moved = ours.length === base.length ? -1 : ours.findIndex((each) => same(each, was));
    const at = moved < 0 ? index : moved;
    if (at < ours.length) result[at] = merged(was, result[at], theirs[index], isGrid);
  }
  return [...result, ...theirs.slice(base.length)];
}
