// Words, letters or numbers in the place of creatures: typed, or one of our sets.

import { button, h } from "./dom.js";
import { field, without } from "./forms.js";
import { t } from "./words.js";

// `remembered` are the words of the design or the layout. Only an empty text takes them away.
export function wordsField({ examples: sets, ...schema }, current, remembered, onChange) {
  const set = (words) =>
    onChange({ options: without(current().options, "words", words ?? (remembered ? "" : undefined)) });
  const node = field(
    "words",
    { ...schema, type: "string" },
    current().options.words ?? remembered,
    null,
    set,
  );
  const input = Object.assign(node.querySelector("input"), { autocapitalize: "none" });
  // A column from a spreadsheet would otherwise run together into one entry.
  input.onpaste = (event) => {
    const lines = event.clipboardData
      .getData("text")
      .trim()
      .split(/\s*[\r\n]\s*/);
    if (lines.length < 2) return;
    event.preventDefault();
    const between = /;/.test(input.value) || /,/.test(lines.join("")) ? "; " : ", ";
    input.setRangeText(lines.join(between), input.selectionStart, input.selectionEnd, "end");
    set(input.value);
  };
  const choose = (name) => {
    input.value = name;
    set(name);
  };
  node.classList.add("wide");
  node.append(
    h(
      ".actions",
      sets.map((name) => button(t(`words.${name}`), () => choose(name))),
    ),
  );
  return node;
}
