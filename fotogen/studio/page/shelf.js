// Where Draw starts: a new sketch, or a file.

import { addWork } from "./documents.js";
import { button, download, fill, folded, h, message } from "./dom.js";
import { isPicture, photoDialog } from "./draw/photo.js";
import { dropZone } from "./files.js";
import { fields } from "./forms.js";
import { defaultCover, gameName, layoutName, layoutsOf } from "./layouts.js";
import { usualOptions } from "./make.js";
import { catalogue, job, onRefusal, upload } from "./server.js";
import { saidOf, t } from "./words.js";

const edit = (work) => location.assign(`#/draw/${addWork({ options: usualOptions(), ...work })}`);

export function shelfScreen(root, signal) {
  const faults = h(".faults");
  const refused = onRefusal((refusal) => fill(faults, message(refusal.message)));

  function starter([game, { layouts, can }]) {
    const option = (name) => h("option", { value: name }, layoutName(name));
    const menu = h(
      "select",
      { ariaLabel: `${gameName(game)}: ${t("step.layout")}` },
      layoutsOf(game).map(option),
    );
    const start = () =>
      job("blank", { game, layout: layouts[menu.value].data }, { signal })
        .then(({ design }) => edit({ name: t("sketchOf", { name: gameName(game) }), design }))
        .catch(refused);
    const printBlank = () =>
      job("blank-page", { layout: layouts[menu.value].data, options: usualOptions() }, { signal })
        .then(({ address }) => download(`${address}/file`))
        .catch(refused);
    return h(
      ".starter",
      h("button.card", { type: "button", onclick: start }, defaultCover(game), h("strong", gameName(game))),
      menu,
      can.scan && button(t("blankPage"), printBlank, "download"),
    );
  }

  // How a file is read, where it leaves doubt. A change reads the last file again.
  let [how, last, isPhoto] = [{}, null, false];
  const open = async () => {
    fill(faults);
    const { layout: name, ...rest } = how;
    const [game, about] = Object.entries(catalogue.games).find(([, each]) => name in each.layouts) ?? [];
    const request = { file: last, game, layout: about?.layouts[name].data, ...rest };
    const begin = ({ design, notes }) => edit({ name: last.name, design, notes, said: saidOf(notes) });
    if (isPhoto) await photoDialog(request, signal, begin);
    else begin(await job("open-design", request, { signal }));
  };
  const choose = async ([file]) => {
    isPhoto = isPicture(file);
    last = await upload(file, isPhoto ? "picture" : "");
    await open();
  };
  const reread = (changed) => {
    how = changed;
    if (last) open().catch(refused);
  };
  const doubts = fields(catalogue.reading, Object.keys(catalogue.reading.properties), () => how, {}, reread);

  const editable = Object.entries(catalogue.games).filter(([, about]) => about.can.edit);
  const opening = [
    dropZone(t("openFile"), "open", (files) => choose(files).catch(refused)),
    faults,
    folded(t("readAs"), h(".fields", doubts)),
  ];
  fill(
    root,
    h(
      "section.choices.narrow",
      h("h1", t("drawNew")),
      h(".cards.games", editable.map(starter)),
      h("h2", t("checkOwn")),
      opening,
    ),
  );
}
