// The brushes and tools, and painting with them by mouse, touch and keyboard.

import { fill, h, icon } from "../dom.js";
import { t } from "../words.js";
import { cellAt, cellName, tokenAt } from "./items.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const LOCK_KEY = "#";

export class Palette {
  node = h(".palette", { role: "radiogroup", ariaLabel: t("palette") });
  // A `token` to paint, or a `tool`.
  held = null;
  // The cell that is being moved, with its item's index.
  picked = null;

  constructor(session, redraw) {
    Object.assign(this, { session, redraw });
  }

  get tokens() {
    return [...this.session.check.brushes.map((brush) => brush.token), this.session.check.open];
  }

  show(figures) {
    const { tokens } = this;
    if (!this.held?.tool && !tokens.includes(this.held?.token)) this.held = { token: tokens[0] };
    const shown = JSON.stringify([tokens, this.held]);
    if (shown === this.shown && figures.art === this.art) return;
    Object.assign(this, { shown, art: figures.art });
    const choice = (held, label, key, art) => {
      const checked = held.token === this.held.token && held.tool === this.held.tool;
      const onchange = () => this.hold(held);
      const input = h("input.unseen", {
        type: "radio",
        name: "brush",
        checked,
        onchange,
        ariaLabel: label,
        "data-id": label,
      });
      return h("label.brush", { title: label }, input, art, h("small", label), key && h("kbd", key));
    };
    const keyOf = (token, index) => (token.length === 1 ? token : index < 9 && String(index + 1));
    fill(
      this.node,
      tokens.map((token, index) =>
        choice({ token }, figures.name(token), keyOf(token, index), figures.of(token)),
      ),
      choice({ tool: "move" }, t("move"), null, icon("move")),
      choice({ tool: "lock" }, t("lock"), LOCK_KEY, icon("lock")),
    );
  }

  hold(held) {
    Object.assign(this, { held, picked: null });
    this.redraw();
  }

  // Starts a stroke at a cell, and returns what to do with each cell that it reaches.
  begin(index, cell, held = this.held) {
    const [{ session }, stroke] = [this, Symbol()];
    const locked = !session.heldOn(index).includes(cell);
    const actions = {
      lock: (at, name) => session.lock(at, name, locked, stroke),
      move: () => {},
      paint: (at, name) => session.paint([[at, name, held.token]], stroke),
    };
    session.select(index);
    if (held.tool === "move") this.pick(index, cell);
    const action = actions[held.tool ?? "paint"];
    action(index, cell);
    return action;
  }

  pick(index, cell) {
    const from = this.picked;
    this.picked = from ? null : [index, cell];
    if (from && tokenAt(this.session.items[from[0]] ?? [], from[1])) this.session.swap(from, [index, cell]);
    this.redraw();
  }

  // Canvases inside `area` have their item's index in `data-item`; `canvasOf` gives each by it.
  listen(area, canvasOf) {
    const located = (node) => {
      const cell = node?.closest("[role=gridcell]");
      return cell && [Number(cell.closest("[data-item]").dataset.item), cell.dataset.cell];
    };
    area.addEventListener("pointerdown", (event) => {
      const start = located(event.target);
      if (!start || event.button) return;
      const under = ({ clientX, clientY }) => located(document.elementFromPoint(clientX, clientY));
      // On a page full of cards, a finger must still be able to scroll; there, only a tap paints.
      if (event.pointerType === "touch" && getComputedStyle(event.target).touchAction !== "none") {
        return follow(
          event,
          () => {},
          (last) => String(under(last)) === String(start) && this.begin(...start),
        );
      }
      event.preventDefault();
      canvasOf(start[0]).focus(start[1]);
      const reach = this.begin(...start);
      const drop = (end) => this.picked && end && String(end) !== String(this.picked) && this.pick(...end);
      let reached = String(start);
      const pass = (point) => {
        const cell = under(point);
        if (!cell || String(cell) === reached) return;
        reached = String(cell);
        reach(...cell);
      };
      follow(event, pass, (last) => drop(under(last)));
    });
    area.addEventListener("keydown", (event) => {
      const here = located(event.target);
      // AltGr, which some keyboards need for a key of ours, shows as Control with Alt.
      if (!here || event.metaKey || event.ctrlKey !== event.altKey) return;
      if (this.press(event.key, ...here, canvasOf(here[0]))) event.preventDefault();
    });
  }

  press(key, index, cell, canvas) {
    const { check, art } = this.session;
    const [row, column] = cellAt(cell);
    const typed = this.tokens.find((token) => token === key.toUpperCase()) ?? this.tokens[Number(key) - 1];
    if (key in ARROWS) canvas.focus(cellName(row + ARROWS[key][0], column + ARROWS[key][1]));
    else if (key === " " || key === "Enter") this.begin(index, cell);
    else if (key === LOCK_KEY) this.begin(index, cell, { tool: "lock" });
    else if (key === "Delete" || key === "Backspace")
      this.begin(index, cell, { token: art?.empty[0] ?? check.open });
    else if (typed) this.begin(index, cell, { token: typed });
    else return false;
    return true;
  }
}

// Follows the pointer that went down, and no other. A quick one is reported only now and then, so `onPass`
// is also given points along the way between.
function follow(down, onPass, onEnd) {
  const pressed = new AbortController();
  const { signal } = pressed;
  const { width, height } = down.target.getBoundingClientRect();
  const stride = Math.max(1, Math.min(width, height) / 2);
  let last = down;
  const travel = (to) => {
    const [right, below] = [to.clientX - last.clientX, to.clientY - last.clientY];
    const steps = Math.ceil(Math.hypot(right, below) / stride);
    for (let step = 1; step <= steps; step++)
      onPass({
        clientX: last.clientX + (right * step) / steps,
        clientY: last.clientY + (below * step) / steps,
      });
    last = to;
  };
  const on = (kind, action) =>
    addEventListener(kind, (event) => event.pointerId === down.pointerId && action(event), { signal });
  // A busy page gets several moves as one. Those in it keep a corner from being cut.
  on("pointermove", (event) => {
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) travel(each);
  });
  on("pointerup", (event) => {
    travel(event);
    onEnd(event);
  });
  for (const kind of ["pointerup", "pointercancel"]) on(kind, () => pressed.abort());
}
