// A finished kit: its real pages, what they cost, and everything to download.

import { classIdOf, classTitle, currentList, hasList, withList } from "./classes.js";
import { changes, read, update, write } from "./documents.js";
import {
  button,
  download,
  fill,
  folded,
  h,
  icon,
  iconButton,
  link,
  message,
  remedyButtons,
  same,
} from "./dom.js";
import { explain, fields, keysBut, markUnused } from "./forms.js";
import { orderForClass } from "./make.js";
import { dismiss, notify } from "./notices.js";
import { printingForm, printRequest } from "./printing.js";
import { progressView } from "./progress.js";
import { pageViews } from "./reader.js";
import { changePrinting, followClass, handedOut, renamePictures, seatPlayers } from "./seating.js";
import { call, catalogue, connection, job, latest, lull, onRefusal } from "./server.js";
import { verdictView } from "./verdict.js";
import { known, language, t, worded } from "./words.js";

const MOST_FINDINGS = 5;
const MOST_NAMES = 4;

export function kitScreen(root, signal, id) {
  const work = () => read(id);
  let anyway = false;
  const request = (format, settings) => ({
    design: work().design,
    name: work().name,
    format,
    settings,
    allow_unplayable: anyway,
    ...printRequest(work()),
  });
  const [claims, cost, forClass, notes, faults, pages, commands] = [
    ".claims",
    "ul.cost",
    ".actions",
    "div",
    ".faults",
    ".pages",
    "div",
  ].map((each) => h(each));
  const nextPrint = latest(signal);
  let [form, printing] = [];

  // What the design remembers stands in the form like anything else, so that it can be emptied.
  function chosen() {
    const { class_list: _, keep_names: __, players, ...remembered } = work().design.print ?? {};
    return { ...work(), options: { ...remembered, ...work().options }, classId: classIdOf(work()) };
  }

  function change(parts) {
    const now = { ...chosen(), ...parts };
    if (parts.classId === null) offerUndo(work());
    const list = currentList(now.classId);
    const { options, files } =
      "classId" in parts && (hasList(list) || !now.classId) ? withList(now, list) : now;
    const remembered = Object.keys({ ...work().before?.design.print, ...work().design.print });
    const wasShown = (key) => (key === "class_list" ? !now.classId : key in chosen().options);
    const emptied = remembered.filter(wasShown).map((key) => [key, null]);
    changePrinting(id, {
      classId: now.classId,
      files,
      options: { ...Object.fromEntries(emptied), ...options },
    });
    showPages(true);
  }

  function offerUndo(before) {
    const undo = () => {
      dismiss("cleared");
      write(id, before);
      if (!signal.aborted) draw();
    };
    const name = classTitle(read(classIdOf(before)) ?? {});
    notify("cleared", t("classCleared", { name }), { kind: "note", action: button(t("undo"), undo, "undo") });
  }

  // The job is asked for again, in case the server has been restarted since. `ask` gives its request.
  async function save(kind, ask, place = faults) {
    try {
      await seatPlayers(id, { signal }).catch(onRefusal(() => {}));
      await renamePictures(id, { signal });
      const made = await job(kind, ask(), { signal });
      download(`${made.address}/file`);
      if (kind === "reprint" || (ask().format === "pdf" && kind === "export")) handedOut(id);
      return made;
    } catch (error) {
      onRefusal((refusal) => explain(form, place, refusal.message, remedies(refusal.message)))(error);
    }
  }

  function draw() {
    if (!work()) return location.replace("#/games");
    followClass(id);
    const { name, design } = work();
    const { can, print } = catalogue.games[design.game];
    printing = printingForm(print, chosen, {}, () => ({ design: work().design }), change);
    form = h(
      "aside.panel",
      h("h2", t("step.who")),
      printing.nodes,
      downloads(),
      folded(t("command"), commands),
    );
    const actions = h(
      ".actions",
      button(t("downloadPdf"), () => save("export", () => request("pdf")), "download", "primary"),
      can.play && link(t("play"), `#/play/${id}`, "play"),
      can.edit && link(t("edit"), `#/draw/${id}`, "draw"),
    );
    const oninput = ({ target }) => update(id, { name: target.value.trim() || work().name });
    const title = h("input.title", { ariaLabel: t("field.name"), maxLength: 120, value: name, oninput });
    const heading = h(".heading", h("h1.unseen", name), title, actions);
    fill(root, h(".kit", h("section", heading, cost, claims, forClass, faults, notes, pages), form));
    showPages();
  }

  function showClaims(check, tables) {
    const proved = tables?.claims ?? check.guarantees;
    const findings = tables?.is_a_game === false ? [] : check.findings;
    fill(
      claims,
      verdictView(check, tables),
      tables?.warnings.map((warning) => message(warning, "warning")),
      proved.length > 0 &&
        folded(
          t("checked"),
          h(
            "ul",
            proved.map((claim) => h("li", worded(claim))),
          ),
        ),
      findings
        .slice(0, MOST_FINDINGS)
        .map((each) => message(`${worded(each.where)}: ${worded(each.message)}`, each.severity)),
      findings.length > MOST_FINDINGS &&
        link(t("findings", { count: findings.length }), `#/draw/${id}`, "draw"),
    );
  }

  const reprintRequest = () => ({ ...request("pdf"), earlier: work().earlier });

  function showClass({ names = [], has_pages: hasPages } = {}) {
    const label =
      names.length > 0 && names.length <= MOST_NAMES
        ? t("downloadFor", { names: new Intl.ListFormat(language).format(names) })
        : t("downloadNew");
    const classId = classIdOf(work());
    fill(
      forClass,
      hasPages && button(label, () => save("reprint", reprintRequest), "download", "primary"),
      hasList(read(classId)) &&
        button(t("anotherGame"), () => orderForClass(classId, work().design.game), "add"),
    );
  }

  async function showPages(isTyping) {
    const { node, onProgress } = progressView();
    const watching = { signal: nextPrint(), onProgress };
    const refused = ({ message: text }) => explain(form, faults, text, remedies(text));
    let [check, unseated] = [];
    try {
      if (isTyping) await lull(watching.signal);
      fill(notes, node);
      pages.ariaBusy = "true";
      // If no further boards are found, the kit is printed with those that it has, and says so.
      await seatPlayers(id, watching).catch((error) => {
        watching.signal.throwIfAborted();
        onRefusal((refusal) => (unseated = refusal))(error);
      });
      await renamePictures(id, watching);
      check = await call("POST", "check", { design: work().design }, watching.signal);
      if (!claims.firstChild) showClaims(check);
      const kit = await job("export", request("pdf"), watching);
      showClaims(check, kit.attendance);
      printing.show(kit.attendance);
      showClass();
      fill(
        notes,
        kit.cost.is_a_lot && button(t("tryEasy"), () => printWith({ kit: "easy" }), "cut"),
        kit.notes.map((note) => message(note, "note", remedies(note))),
      );
      fill(cost, costLines(kit.cost));
      fill(pages, pageViews(kit)).ariaBusy = null;
      showCommands(kit.command);
      markUnused(form, kit.unused);
      explain(form, faults, unseated?.message);
      if (work().earlier) showClass(await job("reprint", reprintRequest(), { signal: watching.signal }));
    } catch (error) {
      onRefusal((refusal) => {
        for (const part of [notes, cost, forClass, pages, commands]) fill(part);
        // The verdict above has said why. A sketch has nothing to print yet.
        if (check?.open_cells) fill(notes, link(t("finishFirst"), `#/draw/${id}`, "make", "primary"));
        else if (refusal.unplayable) fill(notes, button(t("printAnyway"), printAnyway, "print"));
        else refused(refusal);
      })(error);
    }
  }

  function printAnyway() {
    anyway = true;
    showPages();
  }

  function printWith(changes) {
    update(id, { options: { ...work().options, ...changes } });
    draw();
  }

  const remedies = (text) =>
    remedyButtons(text, keysBut(catalogue.games[work().design.game].print), printWith);

  function showCommands(printing) {
    const { made } = work();
    const text = made && same(made.printed, printRequest(work())) ? made.command : printing;
    fill(commands, commandView(text), h("small", t("commandFiles")));
  }

  function downloads() {
    const [own, refused, withNames] = [h(".fields"), h("div"), h("input", { type: "checkbox" })];
    let [format, settings] = ["json", {}];
    const choose = (chosen) => {
      [format, settings] = [chosen, {}];
      const set = (changed) => {
        settings = changed;
      };
      fill(
        own,
        fields(catalogue.export, catalogue.formats[format].options, () => settings, {}, set),
      );
    };
    const { layout, design } = work();
    const offered = catalogue.games[design.game].formats.filter((name) => name !== "pdf");
    const option = (name) =>
      h("option", { value: name, selected: name === format }, known(`format.${name}`) ?? name.toUpperCase());
    const menu = h(
      "select",
      { ariaLabel: t("format"), onchange: ({ target }) => choose(target.value) },
      offered.map(option),
    );
    const fetchIt = async ({ currentTarget: pressed }) => {
      fill(refused);
      pressed.ariaBusy = "true";
      const asked = () => {
        const whole = request(format, settings);
        return { ...whole, options: { ...whole.options, keep_names: withNames.checked } };
      };
      const made = await save("export", asked, refused);
      if (made)
        fill(
          refused,
          made.notes.map((note) => message(note, "note")),
          commandView(made.command),
        );
      pressed.ariaBusy = null;
    };
    return folded(
      t("downloads"),
      h(".row", menu, button(t("download"), fetchIt, "download")),
      own,
      h("label.field.switch", withNames, t("withNames")),
      refused,
      layout &&
        button(
          t("downloadLayout"),
          () => save("write-layout", () => ({ game: design.game, layout }), refused),
          "download",
        ),
      work().files.theme &&
        button(
          t("downloadPictures"),
          () => save("write-pictures", () => request("pdf"), refused),
          "download",
        ),
    );
  }

  changes.addEventListener(id, draw, { signal });
  changes.addEventListener(classIdOf(work()), draw, { signal });
  connection.addEventListener("restored", () => showPages(), { signal });
  draw();
}

export function costLines({ paper, card, pieces: cut }) {
  const line = ([kind, count]) => count > 0 && h("li", icon(kind), t(`cost.${kind}`, { count }));
  return Object.entries({ paper, card, cut }).map(line);
}

function commandView(text) {
  return h(
    ".command",
    h("code", text),
    iconButton(t("copy"), () => navigator.clipboard.writeText(text), "copy"),
  );
}
