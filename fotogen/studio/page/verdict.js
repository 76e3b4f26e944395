// What the checker says of a design, in a line.

import { h, icon } from "./dom.js";
import { t, worded } from "./words.js";

function stateOf({ findings, open_cells: open, fair, compared }) {
  if (findings.some((finding) => finding.severity === "error"))
    return ["error", open ? "stuck" : "unplayable"];
  if (open)
    return findings.some((finding) => finding.rule !== "assumption")
      ? ["warning", "neverFair"]
      : ["sketch", "sketch"];
  if (!fair) return ["warning", "unfair"];
  return ["good", compared ? "fair" : "alone"];
}

function stateAtTables({ fair, even, passing, has_handicap: hasHandicap }) {
  if (even === false) return ["warning", "uneven"];
  if (!fair) return ["warning", "unfair"];
  if (hasHandicap) return ["good", "handicap"];
  return even && ["good", passing ? "evenIfPassed" : "even"];
}

// Of a kit, the verdict is about its `tables` as they are printed.
export function verdictView(check, tables) {
  if (tables?.is_a_game === false)
    return h(".verdict.good", icon("good"), h("div", h("strong", t("verdict.worksheets"))));
  const [kind, word] = (check.playable && tables && stateAtTables(tables)) || stateOf(check);
  // Only the checker's own sentence names the rules that were loosened.
  const more = check.open_cells
    ? h("small", t("openCells", { count: check.open_cells }))
    : check.loosened.length > 0 && h("small", worded(check.verdict));
  return h(`.verdict.${kind}`, icon(kind), h("div", h("strong", t(`verdict.${word}`)), more));
}
