// A kit's pages: small, and in a reader where they can be leafed through, turned round and read at full size.

import { dialog, h, iconButton, stepButton } from "./dom.js";
import { t } from "./words.js";

const labelOf = (index) => t("page", { number: index + 1 });

export function pageViews({ address, pages }) {
  return pages.map(([width, height], index) =>
    h(
      "button.page",
      { type: "button", onclick: () => openReader(address, pages.length, index) },
      h("img", {
        loading: "lazy",
        src: `${address}/pages/${index}/small`,
        alt: labelOf(index),
        width,
        height,
      }),
      h("small", { ariaHidden: "true" }, String(index + 1)),
    ),
  );
}

function openReader(address, count, first) {
  let [index, turns] = [first, 0];
  const zoom = () => box.classList.toggle("zoomed");
  const image = h("img", { onclick: zoom });
  const step = (pages, quarters) => () => {
    [index, turns] = [Math.min(Math.max(index + pages, 0), count - 1), (turns + quarters) % 4];
    Object.assign(image, { src: `${address}/pages/${index}/large/${turns}`, alt: labelOf(index) });
    box.firstChild.textContent = `${labelOf(index)} / ${count}`;
  };
  const tools = h(
    ".actions",
    stepButton(t("previousPage"), step(-1, 0), "back"),
    stepButton(t("nextPage"), step(1, 0), "arrow"),
    stepButton(t("turnPage"), step(0, 1), "turn"),
    iconButton(t("fullSize"), zoom, "full"),
    iconButton(t("close"), () => box.close(), "close"),
  );
  const box = dialog(labelOf(index), tools, h(".sheet", { tabIndex: 0 }, image));
  box.classList.add("reader");
  box.onkeydown = ({ key }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way && !box.classList.contains("zoomed")) step(way, 0)();
  };
  step(0, 0)();
}
