// A picture on its way to becoming a drawing: four handles on the water's corners, and the cells as they are read.

import { button, dialog, fill, h, message } from "../dom.js";
import { job, latest, lull, onRefusal } from "../server.js";
import { t } from "../words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const UNPLACED = [15, 15, 85, 15, 85, 85, 15, 85];
const WATER = ".";
const percent = (value) => Math.round(10 * Math.min(Math.max(value, 0), 100)) / 10;

export const isPicture = (file) => /^image\//.test(file.type) || /\.(png|jpe?g|webp|pdf)$/i.test(file.name);

// The perspective that takes the unit square to these corners (Heckbert's formula).
function projection([x0, y0, x1, y1, x2, y2, x3, y3]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / determinant;
  const k = (sumY * (x1 - x2) - sumX * (y1 - y2)) / determinant;
  const along = (u, v, first, second, fourth) =>
    ((second * (g + 1) - first) * u + (fourth * (k + 1) - first) * v + first) / (g * u + k * v + 1);
  return (u, v) => [along(u, v, x0, x1, x3), along(u, v, y0, y1, y3)];
}

function gridLines(at, [columns, rows]) {
  const steps = (count) => Array.from({ length: count + 1 }, (_, n) => n / count);
  return [
    ...steps(columns).map((u) => `M${at(u, 0)}L${at(u, 1)}`),
    ...steps(rows).map((v) => `M${at(0, v)}L${at(1, v)}`),
  ].join("");
}

// `request` has the file and perhaps a layout. `onRead` is given the design and the notes on it.
export async function photoDialog(request, signal, onRead) {
  let seen = await job("look", request, { signal });
  // A PDF's several boards need no handles.
  if (seen.design && !seen.board) return onRead(seen);

  const closing = new AbortController();
  const nextSignal = latest(AbortSignal.any([signal, closing.signal]));
  const corners = [...(seen.board?.corners ?? UNPLACED)].map(percent);
  const sizeSeen = () => seen.board && [seen.board.grid[0].length, seen.board.grid.length];
  const [svg, lines] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.append(lines);
  const [letters, status] = [h(".letters", { ariaHidden: "true" }), h(".faults", { role: "status" })];
  const accept = button(t("accept"), () => onRead(seen), "good", "primary");
  const counts = ["columns", "rows"].map((key) =>
    h("input", { type: "number", min: 1, "data-id": key, oninput: () => readAgain() }),
  );

  // While only one number is typed, the other is the one that was last seen.
  function sizeTyped() {
    const size = counts.map((input) => Number(input.value || input.placeholder));
    return counts.some((input) => input.value) && size.every(Number.isInteger) && size.every(Boolean)
      ? size
      : undefined;
  }

  function draw() {
    const { board, fault, notes = [] } = seen;
    const [at, size] = [projection(board?.corners ?? corners), sizeSeen() ?? sizeTyped() ?? [1, 1]];
    const letter = (token, row, column) => {
      const [x, y] = at((column + 0.22) / size[0], (row + 0.22) / size[1]);
      return h(token === "?" ? "b.untold" : "b", { "--x": `${x}%`, "--y": `${y}%` }, token);
    };
    lines.setAttribute("d", gridLines(at, size));
    fill(
      letters,
      board?.grid.map((tokens, row) =>
        [...tokens].map((token, column) => token !== WATER && letter(token, row, column)),
      ),
    );
    for (const [n, handle] of handles.entries()) {
      handle.style.setProperty("--x", `${corners[2 * n]}%`);
      handle.style.setProperty("--y", `${corners[2 * n + 1]}%`);
    }
    for (const [n, input] of counts.entries()) input.placeholder = sizeSeen()?.[n] ?? input.placeholder;
    const fish = board?.grid.join("").replace(/[.?X]/g, "").length;
    fill(
      status,
      board && h("p", t("photoRead", { columns: size[0], rows: size[1], fish: String(fish) })),
      fault && message(fault, "warning"),
      notes.map((note) => message(note, "note")),
    );
    accept.disabled = !seen.design;
  }

  async function readAgain() {
    const current = nextSignal();
    const show = (result) => {
      seen = result;
      draw();
    };
    show({});
    await lull(current)
      .then(() => job("look", { ...request, corners, size: sizeTyped() }, { signal: current }))
      .then(
        show,
        onRefusal((refusal) => show({ fault: refusal.message })),
      );
  }

  function handle(n) {
    const node = h(
      "button.handle.repeats",
      { type: "button", ariaLabel: t("corner", { number: n + 1 }) },
      String(n + 1),
    );
    const moveTo = (x, y) => {
      corners.splice(2 * n, 2, percent(x), percent(y));
      readAgain();
    };
    node.onpointerdown = (event) => node.setPointerCapture(event.pointerId);
    node.onpointermove = (event) => {
      if (!node.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = area.getBoundingClientRect();
      moveTo((100 * (event.clientX - left)) / width, (100 * (event.clientY - top)) / height);
    };
    node.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      moveTo(
        ...ARROWS[event.key].map((way, axis) => corners[2 * n + axis] + way * (event.shiftKey ? 5 : 0.5)),
      );
    };
    return node;
  }

  const handles = [0, 1, 2, 3].map(handle);
  const photo = h("img", { src: seen.image, alt: request.file.name, draggable: false });
  const area = h(".photo", photo, svg, letters, handles);
  const box = dialog(
    t("photoTitle"),
    h("small", t("photoHelp")),
    area,
    h(
      ".actions",
      counts.map((input) => h("label.count", t(`field.${input.dataset.id}`), input)),
      accept,
      button(t("cancel"), () => box.close(), "close"),
    ),
    status,
  );
  box.classList.add("wide", "photo-reading");
  box.addEventListener("close", () => closing.abort());
  draw();
}
