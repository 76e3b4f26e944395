// The frame around the screens, and which of them is shown.

import { classIdOf } from "./classes.js";
import { loadDocuments, read, tellOfDamage, update, works } from "./documents.js";
import { fill, h, icon } from "./dom.js";
import { editorScreen } from "./draw/editor.js";
import { gamesScreen } from "./games.js";
import { kitScreen } from "./kit.js";
import { makeScreen } from "./make.js";
import { playScreen } from "./play.js";
import { connect } from "./server.js";
import { shelfScreen } from "./shelf.js";
import { browserLanguage, LANGUAGES, language, loadWords, speak, t } from "./words.js";

// Each screen with no work chosen, and with one.
const SCREENS = {
  make: [makeScreen, kitScreen],
  draw: [shelfScreen, editorScreen],
  play: [playScreen, playScreen],
  games: [gamesScreen, gamesScreen],
};
let leaving = new AbortController();

function header(current) {
  const tab = (name) =>
    h(
      "a",
      { href: `#/${name}`, ariaCurrent: name === current ? "page" : undefined },
      icon(name),
      h("span", t(name)),
    );
  const onchange = ({ target }) => {
    update("settings", { language: target.value });
    speak(target.value);
    show();
  };
  const option = ([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name);
  return [
    h(
      "a.brand",
      { href: "#/make", ariaLabel: "fotogen" },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", "fotogen"),
    ),
    h("nav", Object.keys(SCREENS).map(tab)),
    h(
      "select",
      { ariaLabel: t("field.language"), onchange, "data-id": "speak" },
      Object.entries(LANGUAGES).map(option),
    ),
  ];
}

function show() {
  leaving.abort();
  leaving = new AbortController();
  const [, asked, id] = location.hash.split("/");
  const name = Object.hasOwn(SCREENS, asked) ? asked : "make";
  const work = read(id)?.design ? id : undefined;
  document.title = `${t(name)} · fotogen studio`;
  fill(document.getElementById("top"), header(name));
  // A screen may open a dialog as it starts, so it is given its place rather than put there.
  SCREENS[name][work ? 1 : 0](fill(document.getElementById("screen")), leaving.signal, work);
}

await loadWords();
speak(browserLanguage());
await Promise.all([connect(), loadDocuments()]);
// The lists of earlier releases' games become classes.
for (const work of works()) classIdOf(work);
speak(read("settings")?.language ?? language);
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  if (!document.querySelector("dialog")) document.getElementById("screen").focus({ preventScroll: true });
});
// A file dropped beside its zone would replace the page.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
// The second half of a double click does nothing, whatever has come to lie under it. Only steps may repeat.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button:not(.repeats), a, .card")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
show();
await tellOfDamage();
