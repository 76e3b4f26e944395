// The game's data, and small helpers to build the page.

const stored = JSON.parse(document.getElementById("game").textContent);
export const { game } = stored;
export const words = game.words;

const ICONS = {
  play: "M8 4.5v15l12-7.5z",
  turn: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M18 2.5v4.5h-4.5",
  click: "M3 8h4l1.5-2.5h7L17 8h4v11H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 1 1 7 0",
  right: "M4.5 13l5 5L20 6.5",
  wrong: "M6 6l12 12M18 6L6 18",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  crown: "M4 19L3 7l5.5 5L12 5l3.5 7L21 7l-1 12z",
  child: "M16 7a4 4 0 1 1-8 0 4 4 0 1 1 8 0M4.5 21a7.5 7 0 0 1 15 0z",
};

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

// As an image, an SVG runs no script and shares no names with the page.
export function addressOf(art) {
  const photograph = (_, number) => `href="${stored.photographs[number]}"`;
  art.address ??= `data:image/svg+xml,${encodeURIComponent(art.svg.replace(/href="photo:(\d+)"/g, photograph))}`;
  return art.address;
}

export function picture(art) {
  return Object.assign(new Image(), { src: addressOf(art), alt: "", draggable: false });
}

export function button(className, label, action, ...children) {
  const made = element("button", className, ...children);
  made.ariaLabel = made.title = label;
  made.addEventListener("pointerdown", (event) => event.pointerType === "touch" && action());
  made.addEventListener("click", action);
  return made;
}

export const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function animate(target, frames, duration) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return target.animate(calm ? [] : frames, { duration, easing: "ease-out" }).finished;
}
