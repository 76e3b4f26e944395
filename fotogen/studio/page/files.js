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

// For an option that names a file, or a folder of pictures. `chosen()` lists its uploads.
export function fileField(key, schema, chosen, onChange) {
  const multiple = schema.upload === "folder";
  const [names, faults] = [h("ul.chips"), h("div")];
  const set = (uploads) => {
    onChange(uploads.length ? uploads : undefined);
    draw();
  };
  const others = (name) => chosen().filter((each) => each.name !== name);
  const chip = ({ name }) =>
    h(
      "li",
      h("span", name),
      iconButton(`${t("remove")}: ${name}`, () => set(others(name)), "close"),
    );
  const draw = () => fill(names, chosen().map(chip));
  const add = async (files) => {
    fill(faults);
    const refused = onRefusal((refusal) => faults.append(message(refusal.message)));
    const added = [];
    for (const file of files) await upload(file, key).then((made) => added.push(made), refused);
    const kept = multiple ? chosen().filter(({ name }) => !added.some((made) => made.name === name)) : [];
    if (added.length) set([...kept, ...added]);
  };
  const label = multiple ? t("dropPictures") : `${labelOf(key)}: ${t("chooseFile")}`;
  const zone = dropZone(label, multiple ? "picture" : "open", add, { multiple });
  return h(".field.wide", { "data-key": key }, zone, draw(), faults);
}
