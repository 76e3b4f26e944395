// Building the page. Text goes in as text only; nothing here parses HTML.

import { ICONS } from "./icons.js";
import { remediesOf, worded } from "./words.js";

// h("p.note", {title: "..."}, "text", child). Keys are properties; `--x` is a style variable.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (key.startsWith("--")) node.style.setProperty(key, value);
    else if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...present(rest));
  return node;
}

const present = (children) => children.flat(Infinity).filter(Boolean);

// Replaces a node's children. The focus stays on whatever has the same `data-id` as before.
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.id;
  node.replaceChildren(...present(children));
  if (focused) node.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return node;
}

// A control that is replaced while it is pressed gets no click, so `draw` waits until it is let go.
export function betweenClicks(draw, signal) {
  let [isPressed, isDue] = [false, false];
  const press = (event) => {
    isPressed = event.button === 0 && Boolean(event.target.closest("button, a, summary, .brush"));
  };
  function drawWhenFree() {
    isDue = isPressed;
    if (!isPressed && !signal.aborted) draw();
  }
  function release() {
    isPressed = false;
    setTimeout(() => isDue && drawWhenFree());
  }
  addEventListener("pointerdown", press, { signal });
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, release, { signal });
  return drawWhenFree;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const button = (label, onclick, symbol, kind = "plain") =>
  h(`button.button.${kind}`, { type: "button", onclick, "data-id": label }, symbol && icon(symbol), label);

export const iconButton = (label, onclick, symbol) =>
  h(
    "button.button.square",
    { type: "button", onclick, title: label, ariaLabel: label, "data-id": label },
    icon(symbol),
  );

// For a step that people take several times in quick succession.
export function stepButton(label, onclick, symbol) {
  const node = iconButton(label, onclick, symbol);
  node.classList.add("repeats");
  return node;
}

export const link = (label, href, symbol, kind = "plain") =>
  h(`a.button.${kind}`, { href }, icon(symbol), label);

export const folded = (title, ...children) => h("details.fold", h("summary", title), h(".inside", children));

// `ways` are the buttons that remedy it.
export const message = (text, kind = "error", ways = []) =>
  h(
    `.message.${kind}`,
    { role: kind === "error" ? "alert" : undefined },
    icon(kind),
    h("span", worded(text)),
    ways,
  );

// A button for each of a message's remedies whose changes are all to these `keys`.
export const remedyButtons = (text, keys, apply) =>
  remediesOf(text)
    .filter(({ changes }) => Object.keys(changes).every((key) => keys.includes(key)))
    .map(({ label, changes }) => button(label, () => apply(changes), "mend"));

export function dialog(title, ...children) {
  const node = h("dialog", { ariaLabel: title, onclose: () => node.remove() }, h("h2", title), children);
  document.getElementById("screen").append(node);
  node.showModal();
  return node;
}

export function download(href) {
  h("a", { href, download: "" }).click();
}

export const pick = (values, keys) =>
  Object.fromEntries(Object.entries(values).filter(([key]) => keys.includes(key)));
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
