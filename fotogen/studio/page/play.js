// Play: the very file that `export --format html` writes, in a frame.

import { addWork, read, titleOf, works } from "./documents.js";
import { button, download, fill, h, iconButton, link, message } from "./dom.js";
import { gameName } from "./layouts.js";
import { usualOptions } from "./make.js";
import { printRequest } from "./printing.js";
import { progressView } from "./progress.js";
import { call, catalogue, job, onRefusal } from "./server.js";
import { language, t } from "./words.js";

const canPlay = (game) => catalogue.games[game]?.can.play;

// The latest first.
async function* playable(signal) {
  for (const work of works().filter((each) => canPlay(each.design.game))) {
    const check = await call("POST", "check", { design: work.design }, signal).catch(onRefusal(() => {}));
    if (check?.playable && !check.open_cells) yield work;
  }
}

async function somethingToPlay(watching) {
  for await (const { id } of playable(watching.signal)) return id;
  const [game, options] = [Object.keys(catalogue.games).find(canPlay), usualOptions()];
  const { design, command } = await job(
    "generate",
    { game, options },
    { ...watching, attempt: crypto.randomUUID() },
  );
  const made = { command, printed: { options, files: {} } };
  return addWork({ name: gameName(game), design, options, made });
}

export async function playScreen(root, signal, id) {
  const { node, onProgress } = progressView();
  fill(root, h(".waiting", h("h1", t("making")), node));
  try {
    if (!id) {
      const found = await somethingToPlay({ signal, onProgress });
      return signal.aborted || location.replace(`#/play/${found}`);
    }
    const { name, design } = read(id);
    // It looks and speaks as its kit does. Only a game with no words of its own takes the page's language.
    const { options, files } = printRequest(read(id));
    const spoken = design.print?.language || files.wording ? {} : { language };
    const page = () =>
      job("export", { design, name, format: "html", options: { ...spoken, ...options }, files }, { signal });
    const frame = h("iframe", { src: `${(await page()).address}/play`, title: name });
    const option = (work) => h("option", { value: work.id, selected: work.id === id }, titleOf(work));
    const menu = h("select", { ariaLabel: t("games") }, option({ id, name }));
    menu.onchange = () => location.assign(`#/play/${menu.value}`);
    const bar = h(
      ".row",
      menu,
      button(t("savePage"), async () => download(`${(await page()).address}/file`), "download"),
      document.fullscreenEnabled && iconButton(t("fullScreen"), () => frame.requestFullscreen(), "full"),
    );
    fill(root, h(".play", frame, bar));
    for await (const work of playable(signal)) if (work.id !== id) menu.append(option(work));
  } catch (error) {
    const mend = id && link(t("edit"), `#/draw/${id}`, "draw");
    const said = (refusal) =>
      refusal.unplayable ? h("h1", t("verdict.unplayable")) : message(refusal.message);
    onRefusal((refusal) => fill(root, h(".waiting", said(refusal), mend)))(error);
  }
}
