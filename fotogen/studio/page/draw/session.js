// One work in the editor: its edits, their history, and the check of its latest state.

import { changes, read, update } from "../documents.js";
import { same } from "../dom.js";
import { lookRequest } from "../printing.js";
import { call, job, latest, onRefusal } from "../server.js";
import { cellsOf, isRow, itemsOf, mapped, rowsOf, tokenAt, withItems } from "./items.js";
import { merged } from "./merging.js";

const REMEMBERED_STEPS = 40;

// Events: "change" when anything is to be shown anew, and "refusal".
export class Session extends EventTarget {
  item = 0;
  // What is picked out: a tally's `detail`, and perhaps a `finding` or a `hint`.
  focus = {};
  check = null;
  art = null;

  constructor(id, signal) {
    super();
    Object.assign(this, { id, signal, nextArt: latest(signal) });
    const { undo = [], redo = [], shown = this.state } = JSON.parse(sessionStorage.getItem(id)) ?? {};
    Object.assign(this, { history: { undo, redo }, shown });
    this.catchUp();
    changes.addEventListener(id, () => this.changedElsewhere(), { signal });
    addEventListener("pagehide", () => this.keepHistory(), { signal });
    signal.addEventListener("abort", () => this.keepHistory());
  }

  get work() {
    return read(this.id);
  }

  get state() {
    const { design, locks, made = null } = this.work;
    return { design, locks, made };
  }

  get items() {
    return itemsOf(this.work.design);
  }

  locksOf(index) {
    return this.work.locks[index] ?? [];
  }

  // With those that a lock on a twin holds.
  heldOn(index) {
    const echoes = this.answered?.item === index ? this.check.echoes : [];
    const held = echoes.flatMap(({ item, cells }) =>
      Object.keys(cells).filter((cell) => this.locksOf(item).includes(cells[cell])),
    );
    return [...new Set([...this.locksOf(index), ...held])];
  }

  keepHistory() {
    const recent = (steps) => steps.slice(-REMEMBERED_STEPS);
    try {
      sessionStorage.setItem(
        this.id,
        JSON.stringify({
          undo: recent(this.history.undo),
          redo: recent(this.history.redo),
          shown: this.shown,
        }),
      );
    } catch {
      sessionStorage.removeItem(this.id);
    }
  }

  changedElsewhere() {
    if (!this.work) return location.replace("#/games");
    this.catchUp();
    this.refresh();
  }

  // What was done elsewhere goes into every remembered state, so that undoing takes back only our own steps.
  catchUp() {
    for (const way of ["undo", "redo"])
      this.history[way] = this.history[way].map((state) => merged(this.shown, state, this.state));
  }

  // The edits of one `stroke` are undone together.
  edit({ design = this.work.design, locks = this.work.locks }, stroke) {
    const drawn = !same(design, this.work.design);
    if (!drawn && same(locks, this.work.locks)) return;
    // Rules that follow from the drawing would change with it, once it has open cells.
    if (this.check && itemsOf(design).some((item) => rowsOf(item).flat().includes(this.check.open)))
      design = { ...this.check.implied, ...design };
    if (!stroke || stroke !== this.stroke) this.history.undo.push(this.state);
    this.history.redo = [];
    this.stroke = stroke;
    update(this.id, { design, locks, ...(drawn && { made: null, before: null, unseated: false }) });
    this.refresh();
  }

  // For a change that the checker may refuse to read, such as to the rules. It is saved at once, beside the
  // last state that was `readable`.
  attempt(edit, stroke) {
    update(this.id, { readable: this.work.readable ?? this.state });
    this.edit(edit, stroke);
    this.refresh();
  }

  // The rules go back first, so that what was drawn meanwhile stays if it can.
  takeBack(refusal) {
    const { readable, design } = this.work;
    if (readable) {
      const oldRules = withItems(readable.design, this.items);
      update(this.id, same(oldRules, design) ? { ...readable, readable: null } : { design: oldRules });
      if (same(this.history.undo.at(-1)?.design, this.work.design)) this.history.undo.pop();
      this.stroke = null;
    }
    this.dispatchEvent(new CustomEvent("refusal", { detail: refusal }));
    if (readable) this.refresh();
  }

  step(from, to) {
    if (!this.history[from].length) return;
    this.history[to].push(this.state);
    const state = this.history[from].pop();
    const touched = itemsOf(state.design).findIndex((item, index) => !same(item, this.items[index]));
    if (touched >= 0) this.item = touched;
    this.stroke = null;
    update(this.id, { ...state, readable: this.work.readable ?? this.state });
    this.refresh();
  }

  // Each of the `strokes` is an item's index, a cell and a token. Twins follow, and locked cells stay.
  paint(strokes, stroke) {
    const [items, { echoes }] = [[...this.items], this.check];
    // Which items change with this one is known once it has been checked.
    if (this.work.design.twins && strokes.some(([index]) => index !== this.answered.item)) {
      if (strokes.every(([index]) => index === this.item))
        this.addEventListener("change", () => this.paint(strokes, stroke), { once: true });
      return;
    }
    const echoed = strokes.flatMap(([, cell, token]) =>
      echoes.map(({ item, cells, tokens }) => [item, cells[cell], tokens[token] ?? token]),
    );
    for (const [index, cell, token] of [...strokes, ...echoed]) {
      if (this.locksOf(index).includes(cell)) return;
      items[index] = mapped(items[index], (old, name) => (name === cell ? token : old));
    }
    this.edit({ design: withItems(this.work.design, items) }, stroke);
  }

  swap([one, cell], [other, otherCell]) {
    this.paint([
      [one, cell, tokenAt(this.items[other], otherCell)],
      [other, otherCell, tokenAt(this.items[one], cell)],
    ]);
  }

  // A row of words is locked whole.
  lock(index, cell, locked, stroke) {
    const cells = isRow(this.items[index]) ? cellsOf(this.items[index]) : [cell];
    const kept = this.locksOf(index).filter((each) => !cells.includes(each));
    const echoes = !locked && this.answered?.item === index ? this.check.echoes : [];
    const freed = (at) => echoes.find((echo) => echo.item === at)?.cells[cell];
    const locks = this.items.map((_, at) =>
      at === index
        ? [...kept, ...(locked ? cells : [])].sort()
        : this.locksOf(at).filter((each) => each !== freed(at)),
    );
    this.edit({ locks }, stroke);
  }

  select(item, focus = item === this.item ? this.focus : { detail: this.focus.detail }) {
    if (item === this.item && same(focus, this.focus)) return;
    Object.assign(this, { item, focus });
    this.refresh();
  }

  refresh() {
    this.shown = this.state;
    this.item = Math.min(this.item, this.items.length - 1);
    this.recheck().catch(onRefusal((refusal) => this.takeBack(refusal)));
    if (this.check) this.dispatchEvent(new Event("change"));
  }

  get question() {
    return { design: this.work?.design, locks: this.work?.locks, item: this.item, detail: this.focus.detail };
  }

  // Whether `check` is about what is on the screen.
  get isChecked() {
    return ["design", "locks", "item", "detail"].every((key) => this.answered?.[key] === this.question[key]);
  }

  // One check is under way at a time. A reply about an earlier state is dropped.
  async recheck() {
    if (this.checking || this.isChecked) return;
    this.checking = true;
    try {
      let check;
      while (!this.isChecked) {
        const { question } = this;
        try {
          check = await call("POST", "check", question, this.signal);
          this.answered = question;
        } catch (error) {
          if (this.signal.aborted || question.design === this.work.design) throw error;
        }
      }
      this.check = check ?? this.check;
      if (this.work.readable) update(this.id, { readable: null });
    } finally {
      this.checking = false;
    }
    this.dispatchEvent(new Event("change"));
    await this.fetchArt();
  }

  async fetchArt() {
    const look = lookRequest(this.work);
    const needed = [
      look,
      this.check.brushes,
      [...new Set(this.check.faces.map((face) => face.backdrop))].sort(),
    ];
    if (same(needed, this.artFor)) return;
    this.artFor = needed;
    this.art = await job("art", { design: this.work.design, ...look }, { signal: this.nextArt() });
    this.dispatchEvent(new Event("change"));
  }
}
