// What the checker says of a design, in a line.

import { h, icon, sentence } from "./dom.js";
import { t } from "./words.js";

function stateOf({ findings, open_cells: open, fair, compared }) {
  const broken = findings.some((finding) => finding.severity === "error");
  if (open)
    return broken
      ? ["error", "stuck"]
      : findings.length && !fair
        ? ["warning", "sketch"]
        : ["sketch", "sketch"];
  if (broken) return ["error", "unplayable"];
  if (!fair) return ["warning", "unfair"];
  return ["good", compared ? "fair" : "alone"];
}

export function verdictView(check) {
  const [kind, word] = stateOf(check);
  // The checker's own sentence, where it says more than ours.
  const more = check.open_cells > 0 || check.loosened.length > 0;
  return h(
    `.verdict.${kind}`,
    icon(kind),
    h("div", h("strong", t(`verdict.${word}`)), more && h("small", { lang: "en" }, sentence(check.verdict))),
  );
}
