// My games: all that was made or drawn, and what was deleted.

import { classes, classIdOf, classTitle, gamesOf, listOf } from "./classes.js";
import { ANY, changes, read, titleOf, update, works, write } from "./documents.js";
import { button, dialog, fill, folded, h, iconButton, link } from "./dom.js";
import { gameName } from "./layouts.js";
import { orderForClass } from "./make.js";
import { dismiss, notify } from "./notices.js";
import { printRequest } from "./printing.js";
import { catalogue, job, onRefusal } from "./server.js";
import { verdictView } from "./verdict.js";
import { language, t } from "./words.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function gamesScreen(root, signal) {
  const [list, classList, bin] = [h("ul.cards.works"), h(".classes"), h("ul.deleted")];
  const search = h("input", {
    type: "search",
    ariaLabel: t("findGame"),
    placeholder: t("findGame"),
    oninput: draw,
  });
  const binFold = folded(t("deletedGames"), bin);
  const portraits = new Map();

  function setDeleted(id, deleted) {
    update(id, { deleted });
    dismiss("removed");
    draw();
  }

  function remove({ id, name }) {
    setDeleted(id, true);
    const action = button(t("undo"), () => setDeleted(id, false), "undo");
    notify("removed", t("removed", { name }), { kind: "note", action });
  }

  function portraitOf(work) {
    const key = `${work.id} ${work.saved}`;
    if (!portraits.has(key))
      portraits.set(key, job("portrait", { design: work.design, ...printRequest(work) }, { signal }));
    return portraits.get(key);
  }

  function card(work) {
    const { id, design, options, saved } = work;
    const [name, own] = [titleOf(work), read(classIdOf(work))];
    const [image, facts, verdict] = [h("img", { alt: "" }), h("small"), h("div")];
    const when = new Date(saved * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const opener = h(
      "a",
      { href: `#/make/${id}` },
      h(".cover", image),
      h("strong", name),
      facts,
      h("small", when),
    );
    const describe = (players) => {
      const kit = t(`kit.${options.kit ?? design.print?.kit ?? "full"}`);
      const who = players && [own?.name, t("playerCount", { count: players })].filter(Boolean).join(": ");
      facts.textContent = [gameName(design.game), who, kit].filter(Boolean).join(" · ");
    };
    describe();
    portraitOf(work).then(
      (shown) => {
        if (shown.image) image.src = shown.image;
        if (shown.open_cells) opener.href = `#/draw/${id}`;
        describe(shown.attendance?.players);
        fill(verdict, verdictView(shown, shown.attendance));
      },
      onRefusal(() => {}),
    );
    const { can } = catalogue.games[design.game];
    const actions = h(
      ".actions",
      link(t("print"), `#/make/${id}`, "print"),
      can.edit && link(t("edit"), `#/draw/${id}`, "draw"),
      iconButton(`${t("remove")}: ${name}`, () => remove({ id, name }), "remove"),
    );
    return h("li.card", opener, verdict, actions);
  }

  function classRow(own) {
    const [{ id }, name] = [own, classTitle(own)];
    return h(
      "li.actions",
      h("strong", name),
      gamesOf(id).map((work) => link(titleOf(work), `#/make/${work.id}`, "print")),
      button(t("openClass"), () => orderForClass(id), "add"),
      iconButton(`${t("remove")}: ${name}`, () => remove({ id, name }), "remove"),
    );
  }

  function deletedRow({ id, name }) {
    const forget = () => {
      const confirm = () => {
        box.close();
        write(id, null);
        dismiss("removed");
        draw();
      };
      const ways = [
        button(t("cancel"), () => box.close(), "close"),
        button(t("deleteForGood"), confirm, "remove"),
      ];
      const box = dialog(t("deleteForGood"), h("p", t("reallyDelete", { name })), h(".actions", ways));
    };
    return h(
      "li.actions",
      h("strong", name),
      button(t("restore"), () => setDeleted(id, false), "undo"),
      button(t("deleteForGood"), forget, "remove"),
    );
  }

  // By its name, its class's, or a child's.
  const matches = (...texts) => plain(texts.join("\n")).includes(plain(search.value.trim()));
  const isSought = (work) =>
    matches(work.name, read(classIdOf(work))?.name, gameName(work.design.game), listOf(work).text);

  function draw() {
    const found = works().filter(isSought);
    fill(
      list,
      found.length ? found.map(card) : h("li", h("small", t(works().length ? "noneFound" : "noWork"))),
    );
    const own = classes().filter((each) => matches(each.name, each.first, each.text));
    fill(classList, own.length > 0 && [h("h2", t("classes")), h("ul.deleted", own.map(classRow))]);
    const deleted = [
      ...works(true).map((work) => ({ ...work, name: titleOf(work) })),
      ...classes(true).map((each) => ({ ...each, name: classTitle(each) })),
    ];
    binFold.hidden = !fill(bin, deleted.map(deletedRow)).firstChild;
  }

  changes.addEventListener(ANY, draw, { signal });
  fill(root, h("section.choices", h(".heading", h("h1", t("games")), search), list, classList, binFold));
  draw();
}
