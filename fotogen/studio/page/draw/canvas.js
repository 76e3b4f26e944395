// An item on its backdrop, with its cells, locks and marks.

import { fill, h } from "../dom.js";
import { known, t, worded } from "../words.js";
import { cellAt, cellName, rowsOf } from "./items.js";

const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

const sheet = new CSSStyleSheet();
const classes = new Map();
document.adoptedStyleSheets = [sheet];

// A class for each image, so that the browser reads it once for all of its cells.
function classFor(image) {
  if (!classes.has(image)) {
    classes.set(image, `image-${classes.size}`);
    sheet.insertRule(`.${classes.get(image)} { background-image: url("${image}") }`);
  }
  return classes.get(image);
}

// What each token is called, and what it looks like.
export class Figures {
  constructor({ check, art }) {
    Object.assign(this, { check, art });
    this.classes = new Map(
      Object.entries(art?.figures ?? {}).map(([token, image]) => [token, classFor(image)]),
    );
  }

  name(token) {
    const name =
      token === this.check.open
        ? "open"
        : (this.check.brushes.find((brush) => brush.token === token)?.name ?? token);
    return known(`token.${name}`) ?? worded(name);
  }

  dress(node, token, inPalette) {
    const isDrawn = this.classes.has(token) && (inPalette || !this.art.empty.includes(token));
    if (isDrawn) node.classList.add(this.classes.get(token));
    node.classList.toggle("open", token === this.check.open);
    return node;
  }

  of(token) {
    return this.dress(
      h("span.figure", { role: "img", ariaLabel: this.name(token), title: this.name(token) }),
      token,
      true,
    );
  }
}

export class Canvas {
  constructor(editable) {
    this.editable = editable;
    this.backdrop = h("img", { alt: "", draggable: false });
    this.grid = h(".cells", editable ? { role: "grid" } : { ariaHidden: "true" });
    this.node = h(".canvas", this.backdrop, this.grid);
  }

  // Each of the `marks` has `cells` and a `kind`.
  show(item, face, figures, { locks = [], marks = [] } = {}) {
    const rows = rowsOf(item);
    const backdrop = figures.art?.backdrops[face?.backdrop];
    const shown = JSON.stringify([rows, locks, marks, face]);
    if (shown === this.shown && figures.art === this.art) return this.node;
    Object.assign(this, { shown, art: figures.art });
    this.shape(rows.length, rows[0].length);
    this.place(
      backdrop ?? { size: [rows[0].length, rows.length], area: [0, 0, rows[0].length, rows.length] },
    );
    this.grid.ariaLabel = worded(face?.name);
    for (const [name, cell] of this.cells) {
      const [row, column] = cellAt(name);
      const locked = locks.includes(name);
      cell.className = locked ? "cell locked" : "cell";
      figures.dress(cell, rows[row][column]);
      if (this.editable)
        cell.ariaLabel = `${name}: ${figures.name(rows[row][column])}${locked ? `, ${t("locked")}` : ""}`;
    }
    for (const mark of marks) this.mark(mark);
    this.grid.classList.toggle(
      "spotlit",
      marks.some((mark) => ["answer", "fault", "near"].includes(mark.kind)),
    );
    return this.node;
  }

  shape(rows, columns) {
    if (this.rows === rows && this.columns === columns) return;
    Object.assign(this, { rows, columns, cells: new Map() });
    const cell = (row, column) => {
      const name = cellName(row, column);
      const roles = this.editable ? { role: "gridcell", tabIndex: row + column ? -1 : 0 } : {};
      return this.cells.set(name, h(".cell", { ...roles, "data-cell": name })).get(name);
    };
    const line = (_, row) =>
      h(
        "div",
        { role: "row" },
        Array.from({ length: columns }, (_, column) => cell(row, column)),
      );
    fill(this.grid, Array.from({ length: rows }, line));
    this.node.style.setProperty("--columns", columns);
  }

  place({ image, size, area }) {
    this.backdrop.hidden = !image;
    if (image && this.backdrop.src !== image) this.backdrop.src = image;
    this.node.style.setProperty("--ratio", size[0] / size[1]);
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      this.grid.style[side] = `${(area[index] / size[index % 2]) * 100}%`;
    }
  }

  // One outline around all of its cells.
  mark({ cells, kind }) {
    for (const name of cells) {
      const [row, column] = cellAt(name);
      const edges = Object.entries(SIDES).filter(
        ([, [down, right]]) => !cells.includes(cellName(row + down, column + right)),
      );
      this.cells.get(name)?.classList.add("marked", kind, ...edges.map(([side]) => side));
    }
  }

  focus(name) {
    if (!this.cells.has(name)) return;
    for (const [each, cell] of this.cells) cell.tabIndex = each === name ? 0 : -1;
    this.cells.get(name).focus({ preventScroll: true });
  }
}
