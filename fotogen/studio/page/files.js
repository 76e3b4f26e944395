// Choosing and dropping files.

import { fill, h, icon, iconButton, message } from "./dom.js";
import { labelOf } from "./forms.js";
import { onRefusal, upload } from "./server.js";
import { t } from "./words.js";

export function dropZone(label, symbol, onFiles, { multiple = false } = {}) {
  const take = (files) => files.length && onFiles([...files].slice(0, multiple ? undefined : 1));
  const input = h("input.unseen", { type: "file", multiple });
  input.onchange = () => {
    take(input.files);
    input.value = "";
  };
  const zone = h("label.drop", input, icon(symbol), h("span", label));
  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    take(event.dataTransfer.files);
  };
  return zone;
}

// For an option that names a file. `chosen()` is its upload, if it has one.
export function fileField(key, chosen, onChange) {
  const [name, faults] = [h("ul.chips"), h("div")];
  const set = (file) => {
    onChange(file && [file]);
    fill(faults);
    draw();
  };
  const chip = (file) =>
    h(
      "li",
      h("span", file.name),
      iconButton(`${t("remove")}: ${file.name}`, () => set(), "close"),
    );
  const draw = () => fill(name, chosen() && chip(chosen()));
  const refused = onRefusal((refusal) => fill(faults, message(refusal.message)));
  const zone = dropZone(`${labelOf(key)}: ${t("chooseFile")}`, "open", ([file]) =>
    upload(file, key).then(set, refused),
  );
  return h(".field.wide", { "data-key": key }, zone, draw(), faults);
}
