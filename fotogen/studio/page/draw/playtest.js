// A play-test by bots, and its chart.

import { button, dialog, fill, folded, h, iconButton } from "../dom.js";
import { explain, fields, keysBut } from "../forms.js";
import { progressView } from "../progress.js";
import { catalogue, job, latest, onRefusal } from "../server.js";
import { language, t, worded } from "../words.js";

const MOST_COLUMNS = 24;
const percent = (share) => share.toLocaleString(language, { style: "percent", minimumFractionDigits: 1 });

export function playTest(design, outer) {
  const closed = new AbortController();
  const next = latest(AbortSignal.any([closed.signal, outer]));
  const schema = catalogue.games[design.game].play;
  const [chart, faults] = [h(".chart"), h(".faults")];
  let given = {};
  const set = (changed) => {
    given = changed;
  };
  const run = () => {
    const { games, ...settings } = given;
    const { node, onProgress } = progressView(() => box.close());
    explain(box, faults);
    fill(chart, node);
    job("simulate", { design, games, settings }, { signal: next(), onProgress })
      .then((result) => fill(chart, chartOf(result)))
      .catch(onRefusal((refusal) => fill(chart) && explain(box, faults, refusal.message)));
  };
  const form = [
    fields(catalogue.brief, ["games"], () => given, {}, set),
    fields(schema, keysBut(schema), () => given, {}, set),
  ];
  const close = iconButton(t("close"), () => box.close(), "close");
  const box = dialog(
    t("playTest"),
    close,
    chart,
    faults,
    folded(t("bots"), h(".fields", form), button(t("runAgain"), run, "chart")),
  );
  box.classList.add("wide");
  box.addEventListener("close", () => closed.abort());
  run();
}

function chartOf({ figures, lengths, text }) {
  const { seats, turns, games } = figures;
  const widest = Math.max(...seats.map((seat) => seat.high)) * 1.08;
  const seat = ({ player, share, low, high }, index) => {
    const bar = h(
      "i",
      {
        "--share": share / widest,
        "--low": low / widest,
        "--high": high / widest,
        "--even": 1 / seats.length / widest,
      },
      h("u"),
    );
    return h(".bar", h("span", `${index + 1} ${worded(player)}`), bar, h("b", percent(share)));
  };
  return [
    h("p", t("botsPlayed", { count: games })),
    turns &&
      h(
        ".charts",
        h("figure", h("h3", t("wins")), seats.map(seat), h("small", t("winsKey"))),
        histogram(lengths, turns),
      ),
    folded(t("fullReport"), reportOf(worded(text))),
  ];
}

// A line with tabs is a row of a table.
function reportOf(text) {
  const report = h(".report");
  for (const line of text.split("\n")) {
    const cells = line.split("\t").map((cell) => h("td", cell));
    if (cells.length > 1 && report.lastChild?.tagName !== "TABLE") report.append(h("table"));
    if (cells.length > 1) report.lastChild.append(h("tr", cells));
    else report.append(h("p", line));
  }
  return report;
}

// `lengths` are pairs of a length and its number of games, shortest first.
function histogram(lengths, { median, low, high }) {
  const [shortest, longest] = [lengths[0][0], lengths.at(-1)[0]];
  const step = Math.ceil((longest - shortest + 1) / MOST_COLUMNS);
  const counts = Array(Math.floor((longest - shortest) / step) + 1).fill(0);
  for (const [length, games] of lengths) counts[Math.floor((length - shortest) / step)] += games;
  const summary = t("lengthKey", { median, low, high });
  const column = (count, index) =>
    h("i", { "--share": count / Math.max(...counts), title: `${shortest + index * step}: ${count}` });
  const axis = h(".axis", h("small", String(shortest)), longest > shortest && h("small", String(longest)));
  return h(
    "figure",
    h("h3", t("length")),
    h(".histogram", { role: "img", ariaLabel: summary }, counts.map(column)),
    axis,
    h("small", summary),
  );
}
