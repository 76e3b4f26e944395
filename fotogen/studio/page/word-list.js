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
  // Lines and columns go to the server as they were pasted, since it reads them as it does a file.
  const line = node.querySelector("input");
  const input = h("textarea", {
    id: line.id,
    "data-id": "words",
    "aria-describedby": line.getAttribute("aria-describedby"),
    value: current().options.words ?? remembered ?? "",
    rows: 2,
    spellcheck: false,
    autocapitalize: "none",
    oninput: () => set(input.value.trim() || undefined),
  });
  line.replaceWith(input);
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
