// Choosing the square of a picture that is printed.

import { button, dialog, h, pick } from "./dom.js";
import { job } from "./server.js";
import { t } from "./words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const within = (value, most) => Math.min(Math.max(value, 0), most);

// A crop is its left, top, right and bottom edge, in percent. Here it is a corner and a side, in pixels.
export async function cropDialog(picture, onChosen) {
  const { image, size, crop } = await job("to-crop", { file: pick(picture, ["id", "name"]) });
  const [left, top, right] = (picture.crop ?? crop).map((edge, n) => (edge * size[n % 2]) / 100);
  let [corner, side] = [[left, top], Math.min(right - left, ...size)];
  const edges = () =>
    [0, side].flatMap((more) => corner.map((at, axis) => Math.min(100, (100 * (at + more)) / size[axis])));
  const frame = h(".frame", { tabIndex: 0, role: "application", ariaLabel: t("cropHelp") });
  const moveBy = (way) => {
    corner = corner.map((at, axis) => within(at + way[axis], size[axis] - side));
    const [l, u, r, d] = edges();
    frame.style.inset = `${u}% ${100 - r}% ${100 - d}% ${l}%`;
  };
  const area = h(".cropping", h("img", { src: image, alt: picture.name, draggable: false }), frame);
  area.onpointerdown = (down) => {
    let last = down;
    down.preventDefault();
    frame.focus();
    area.setPointerCapture(down.pointerId);
    area.onpointermove = (event) => {
      const scale = size[0] / area.clientWidth;
      moveBy([(event.clientX - last.clientX) * scale, (event.clientY - last.clientY) * scale]);
      last = event;
    };
  };
  area.onlostpointercapture = () => {
    area.onpointermove = null;
  };
  frame.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    moveBy(ARROWS[event.key].map((way) => (way * side) / 20));
  };
  const resize = ({ target }) => {
    const shrunk = (side - target.valueAsNumber) / 2;
    side = target.valueAsNumber;
    moveBy([shrunk, shrunk]);
  };
  const most = Math.min(...size);
  const slider = h("input", {
    type: "range",
    min: most / 8,
    max: most,
    step: "any",
    value: side,
    oninput: resize,
  });
  const leave = (chosen) => () => {
    box.close();
    onChosen(chosen());
  };
  const actions = h(
    ".actions",
    button(t("accept"), leave(edges), "good", "primary"),
    button(
      t("cropAutomatic"),
      leave(() => undefined),
      "undo",
    ),
    button(t("cancel"), () => box.close(), "close"),
  );
  const box = dialog(t("crop"), area, h("small", t("cropHelp")), h("label", t("cropSize"), slider), actions);
  moveBy([0, 0]);
}
