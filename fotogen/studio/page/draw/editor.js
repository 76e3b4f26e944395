// Draw: the editor's parts, put together.

import { update } from "../documents.js";
import {
  betweenClicks,
  button,
  fill,
  folded,
  h,
  icon,
  link,
  message,
  same,
  sentence,
  stepButton,
} from "../dom.js";
import { catalogue } from "../server.js";
import { t, worded } from "../words.js";
import { Advice } from "./advice.js";
import { Canvas, Figures } from "./canvas.js";
import { Inspector, isPointed, marksOn } from "./inspector.js";
import { isRow } from "./items.js";
import { Palette } from "./palette.js";
import { playTest } from "./playtest.js";
import { Session } from "./session.js";
import { Solving } from "./solving.js";
import { Structure } from "./structure.js";

export function editorScreen(root, signal, id) {
  const session = new Session(id, signal);
  const palette = new Palette(session, draw);
  const inspector = new Inspector(session, reveal);
  const [solving, structure] = [new Solving(session, () => advice.show()), new Structure(session, palette)];
  const advice = new Advice(session, solving);
  const { can } = catalogue.games[session.work.design.game];
  // Rows of words are small, and are painted where they lie. A grid is shown large, above the others.
  const inPlace = isRow(session.items[0]);
  const [stage, tiles] = [new Canvas(true), []];
  const [gallery, assumed, refused] = [h(inPlace ? ".gallery.in-place" : ".gallery"), h("ul"), h("div")];
  const undo = stepButton(t("undo"), () => session.step("undo", "redo"), "undo");
  const redo = stepButton(t("redo"), () => session.step("redo", "undo"), "redo");
  const oninput = ({ target }) => update(id, { name: target.value.trim() || session.work.name });
  const name = h("input.title", {
    ariaLabel: t("field.name"),
    maxLength: 120,
    value: session.work.name,
    oninput,
  });
  let [figures, arrangement] = [];

  const easel = h(
    "section.easel",
    palette.node,
    !inPlace && h(".stage", stage.node),
    advice.onDrawing,
    inspector.hints,
    gallery,
    structure.tools,
    folded(t("keys"), h("p", t("keysHelp"))),
  );
  const notes = (session.work.notes ?? []).map((note) => message(note, "note"));
  const side = h(
    "aside.panel.inspector",
    h(".summary", { tabIndex: -1 }, inspector.verdict, solving.buttons, solving.status, refused),
    h(
      ".details",
      notes,
      advice.onPlay,
      inspector.tallies,
      inspector.findings,
      inspector.comparisons,
      folded(t("judgedBy"), assumed),
      structure.rules,
    ),
  );
  const onward = h(
    ".actions.onward",
    can.simulate && button(t("playTest"), () => playTest(session.work.design, signal), "chart"),
    can.play && link(t("play"), `#/play/${id}`, "play"),
    link(t("print"), `#/make/${id}`, "print"),
  );
  const screen = h(
    ".editor",
    h(".heading", h("h1.unseen", t("draw")), name, h(".actions", undo, redo), onward),
    easel,
    side,
  );

  function tile(index) {
    const [canvas, caption] = [new Canvas(inPlace), h("small")];
    const node = inPlace
      ? h(".tile", { "data-item": index }, canvas.node, caption)
      : h("button.tile", { type: "button", onclick: () => session.select(index) }, canvas.node, caption);
    node.addEventListener("focusin", () => inPlace && session.select(index));
    return { canvas, caption, node };
  }

  function arrange() {
    const { faces, templates } = session.check;
    const wanted = [faces.map((face) => face.group), templates, session.items.length];
    if (same(wanted, arrangement)) return;
    arrangement = wanted;
    const groups = new Set([...templates, ...faces].map((each) => each.group));
    const members = (group) =>
      tiles.filter((_, index) => faces[index]?.group === group).map((each) => each.node);
    fill(
      gallery,
      [...groups].map((group) =>
        h(".group", inPlace && h("h3", sentence(worded(group))), members(group), structure.addButton(group)),
      ),
    );
  }

  function dress(index) {
    const picked = palette.picked?.[0] === index ? [{ cells: [palette.picked[1]], kind: "changed" }] : [];
    return { locks: session.heldOn(index), marks: [...marksOn(index, session), ...picked] };
  }

  function drawItems() {
    const { items, item, check } = session;
    tiles.length = Math.min(tiles.length, items.length);
    while (tiles.length < items.length) tiles.push(tile(tiles.length));
    arrange();
    // A finding about a great many items says little about each.
    const pointed = [
      ...check.findings.filter(isPointed),
      ...check.advice.map(({ kind, indices }) => ({ severity: kind, indices })),
    ];
    for (const [index, { canvas, caption, node }] of tiles.entries()) {
      const worst = pointed.find((finding) => finding.indices.includes(index))?.severity;
      canvas.show(items[index], check.faces[index], figures, dress(index));
      fill(
        caption,
        worst && [icon(worst), h("span.unseen", t(worst))],
        worded(check.faces[index]?.name),
      ).className = worst ?? "";
      node.ariaCurrent = String(index === item);
    }
    stage.node.dataset.item = item;
    if (!inPlace) stage.show(items[item], check.faces[item], figures, dress(item));
  }

  function draw() {
    if (figures?.art !== session.art) figures = new Figures(session);
    figures.check = session.check;
    if (document.activeElement !== name) name.value = session.work.name;
    undo.ariaDisabled = String(!session.history.undo.length);
    redo.ariaDisabled = String(!session.history.redo.length);
    side.ariaBusy = String(!session.isChecked);
    palette.show(figures);
    drawItems();
    inspector.show(figures);
    solving.show();
    advice.show();
    structure.show();
    fill(
      assumed,
      session.check.assumed.map((line) => h("li", worded(line))),
    );
    fill(refused, session.art?.fault && message(session.art.fault, "warning"));
  }

  function reveal() {
    (inPlace ? (gallery.querySelector(".marked") ?? tiles[session.item].node) : stage.node).scrollIntoView({
      block: "nearest",
      behavior: "smooth",
    });
  }

  function shortcut(event) {
    if (event.target.matches("input:not([type=radio]), textarea") || document.querySelector("dialog")) return;
    if (event.key === "Escape") session.select(session.item, {});
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  }

  palette.listen(easel, (index) => (inPlace ? tiles[index].canvas : stage));
  session.addEventListener("change", betweenClicks(draw, signal));
  session.addEventListener(
    "refusal",
    ({ detail }) => structure.explainRefusal(detail) || fill(refused, message(detail.message)),
  );
  addEventListener("keydown", shortcut, { signal });
  fill(root, screen);
  session.refresh();
}
