// What the live check says: the tallies, the findings, near misses, and how the items compare.

import { button, fill, h, icon, same, sentence } from "../dom.js";
import { verdictView } from "../verdict.js";
import { language, t, worded } from "../words.js";
import { cellsOf, isRow } from "./items.js";

const MOST_FINDINGS = 100;
const MOST_PLACES = 12;
const MOST_BARS = 16;
const isFault = (state) => state === "error" || state === "warning";

// A finding stays picked out while its items are edited. One about a whole group is known by the group's name.
export const isPointed = ({ indices }) => indices.length === 1 || indices.length === 2;
// Whether the drawing has to change before it can be finished.
export const isHindered = ({ advice }) => advice.some(({ indices }) => indices.length > 0);
const keyOf = (finding) =>
  `${finding.rule} ${isPointed(finding) ? finding.indices : finding.where} ${finding.detail}`;
const talliesOf = (check) => check.tallies.flatMap((group) => group.tallies);

// Until the check has caught up, its hints are for something else.
const hintsOf = ({ check, answered, item, focus }) =>
  answered.item === item && answered.detail === focus.detail ? check.hints : [];

// What to outline on an item, for whatever is picked out.
export function marksOn(index, session) {
  const { check, focus, items, item } = session;
  const finding = check.findings.find((each) => keyOf(each) === focus.finding);
  const tally = talliesOf(check).find((each) => each.detail === focus.detail);
  if (finding?.cells.length)
    return finding.indices.includes(index) ? [{ cells: finding.cells, kind: "fault" }] : [];
  if (!tally)
    return finding?.indices.includes(index) ? [{ cells: cellsOf(items[index]), kind: "concerned" }] : [];
  const kind = isFault(tally.state) ? "fault" : "answer";
  const marks = tally.places.filter((place) => place.item === index).map(({ cells }) => ({ cells, kind }));
  if (marks.length || index !== item) return marks;
  const hint = hintsOf(session)[focus.hint ?? 0];
  return hint
    ? [
        { cells: hint.cells, kind: "near" },
        { cells: [hint.cell], kind: "spoiler" },
      ]
    : [];
}

export class Inspector {
  verdict = h("div", { role: "status" });
  tallies = h(".tallies");
  findings = h(".findings");
  comparisons = h(".comparisons");
  hints = h(".hints");

  constructor(session, reveal) {
    Object.assign(this, { session, reveal });
  }

  show(figures) {
    const { check, focus } = this.session;
    if (check === this.check && focus === this.focus && figures.art === this.art) return;
    const verdict = verdictView(check);
    // A screen reader says each change of it.
    if (verdict.textContent !== this.verdict.textContent) fill(this.verdict, verdict);
    Object.assign(this, { check, focus, art: figures.art });
    this.showTallies(figures);
    this.showFindings();
    this.showHints(figures);
    const comparable = check.faces.length > 1 ? check.comparisons : [];
    const notes = [...new Set(comparable.map((each) => each.note))].filter(Boolean);
    fill(
      this.comparisons,
      comparable.map((each) => this.comparison(each)),
      notes.map((note) => h("small", worded(note))),
    );
  }

  pickOut(item, focus) {
    this.session.select(item, focus);
    this.reveal();
  }

  // An edit changes few of them, and their pictures are slow to paint, so the others are left as they are.
  showTallies(figures) {
    const { tallies } = this.check;
    const kinds = tallies.map((group) => [group.heading, group.tallies.map((each) => each.detail)]);
    if (!same(kinds, this.kinds) || figures !== this.figures) {
      Object.assign(this, { kinds, figures, chips: new Map() });
      const chip = (tally) => this.chips.set(tally.detail, this.chip(tally, figures)).get(tally.detail);
      const group = ({ heading, tallies }) => [
        h("h3", sentence(worded(heading))),
        h(".chipset", tallies.map(chip)),
      ];
      fill(this.tallies, tallies.map(group));
    }
    for (const { detail, value, state } of talliesOf(this.check)) {
      const node = this.chips.get(detail);
      const label = `${worded(detail)}: ${value}${isFault(state) ? `, ${t(state)}` : ""}`;
      node.ariaPressed = String(detail === this.focus.detail);
      node.className = `tally ${state === "open" ? "undecided" : state}`;
      if (node.title === label) continue;
      node.title = node.ariaLabel = label;
      fill(node.lastChild, isFault(state) && icon(state), value);
    }
  }

  chip({ detail, shown }, figures) {
    const onclick = () => this.pickOut(this.session.item, detail === this.focus.detail ? {} : { detail });
    const picture = typeof shown === "string" ? h("b", shown) : shown.map((token) => figures.of(token));
    return h("button", { type: "button", onclick, "data-id": detail }, h("span", picture), h("span.count"));
  }

  showFindings() {
    const { findings } = this.check;
    const row = (finding) => {
      const [key, { item }] = [keyOf(finding), this.session];
      const pressed = key === this.focus.finding;
      const first = finding.indices.includes(item) ? item : (finding.indices[0] ?? item);
      const onclick = () => this.pickOut(first, pressed ? {} : { finding: key, detail: finding.detail });
      const said = h("span", h("b", sentence(worded(finding.where))), worded(finding.message));
      const properties = { type: "button", ariaPressed: String(pressed), onclick, "data-id": key };
      return h(
        `button.finding.${finding.severity}`,
        properties,
        icon(finding.severity),
        h("span.unseen", t(finding.severity)),
        said,
      );
    };
    fill(
      this.findings,
      findings.length > 0 && h("h2", t("findings", { count: findings.length })),
      findings.slice(0, MOST_FINDINGS).map(row),
    );
  }

  showHints(figures) {
    const { session, check, focus } = this;
    const tally = talliesOf(check).find((each) => each.detail === focus.detail);
    const about = (each) => tally && each.detail === tally.detail && each.indices.includes(session.item);
    const finding =
      check.findings.find((each) => keyOf(each) === focus.finding) ?? check.findings.find(about);
    const hints = tally?.places.length ? [] : hintsOf(session);
    const chosen = hints[focus.hint ?? 0];
    const hint = (each, index) => {
      const onclick = () => session.select(session.item, { ...focus, hint: index });
      const properties = {
        type: "button",
        ariaPressed: String(each === chosen),
        onclick,
        "data-id": `hint ${index}`,
      };
      return h(
        each.leaves ? "button.tally.hint" : "button.tally.hint.good",
        properties,
        h("b", each.cell),
        figures.of(each.holds),
        icon("arrow"),
        figures.of(each.needs),
        h(
          "span.count",
          { title: t("leaves", { count: each.leaves }) },
          icon(each.leaves ? "error" : "good"),
          each.leaves > 0 && String(each.leaves),
        ),
      );
    };
    const apply = () => {
      session.paint([[session.item, chosen.cell, chosen.needs]]);
      session.select(session.item, { detail: focus.detail });
    };
    const named = ({ item, cells }) =>
      isRow(session.items[item] ?? [])
        ? worded(check.faces[item].name)
        : [...new Set([cells[0], cells.at(-1)])].join("–");
    const places = tally?.places.map(named);
    const said =
      worded(finding?.message) ??
      (tally &&
        `${sentence(worded(tally.detail))}: ${places.slice(0, MOST_PLACES).join(", ") || tally.value}${places.length > MOST_PLACES ? "…" : "."}`);
    fill(
      this.hints,
      said
        ? h("p", h("span", said), chosen && h("b", ` ${t("nearMisses")}:`))
        : !isHindered(check) && h("p.tip", t(check.open_cells ? "tip.sketch" : "tip.pick")),
      chosen &&
        h(
          ".chipset",
          { role: "group", ariaLabel: t("nearMisses") },
          hints.map(hint),
          button(t("tryIt"), apply, "draw"),
        ),
    );
  }

  comparison({ title, values, digits }) {
    const { item } = this.session;
    const most = Math.max(...values.map((value) => value ?? 0)) || 1;
    const first = item - (item % MOST_BARS);
    const bar = (value, offset) => {
      const index = first + offset;
      const properties = {
        type: "button",
        ariaCurrent: String(index === item),
        onclick: () => this.session.select(index),
        "data-id": `${title} ${index}`,
      };
      return h(
        "button.bar",
        properties,
        h("span", worded(this.check.faces[index].name)),
        h("i", { "--share": (value ?? 0) / most }),
        h(
          "b",
          value?.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }) ??
            "–",
        ),
      );
    };
    return [h("h3", worded(title)), values.slice(first, first + MOST_BARS).map(bar)];
  }
}
