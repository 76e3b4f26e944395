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

// A fair design is no longer so for more players than it has boards.
export function verdictView(check, attendance) {
  const [kind, word] = check.fair && attendance?.is_outgrown ? ["warning", "repeats"] : stateOf(check);
  // Only the checker's own sentence names the rules that were loosened.
  const more = check.open_cells
    ? h("small", t("openCells", { count: check.open_cells }))
    : check.loosened.length > 0 && h("small", worded(check.verdict));
  return h(`.verdict.${kind}`, icon(kind), h("div", h("strong", t(`verdict.${word}`)), more));
}
