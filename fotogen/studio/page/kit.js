// A finished kit: its real pages, what they cost, and everything to download.

import { changes, read, update } from "./documents.js";
import { button, dialog, download, fill, folded, h, icon, iconButton, link, message, same } from "./dom.js";
import { explain, fields } from "./forms.js";
import { printingForm, printRequest } from "./printing.js";
import { progressView } from "./progress.js";
import { call, catalogue, connection, job, latest, onRefusal } from "./server.js";
import { verdictView } from "./verdict.js";
import { known, t } from "./words.js";

const MOST_FINDINGS = 5;

export function kitScreen(root, signal, id) {
  const work = () => read(id);
  let anyway = false;
  const request = (format, settings) => ({
    design: work().design,
    format,
    settings,
    allow_unplayable: anyway,
    ...printRequest(work()),
  });
  const [claims, cost, notes, faults, pages, commands] = [
    ".claims",
    "ul.cost",
    "div",
    ".faults",
    ".pages",
    "div",
  ].map((each) => h(each));
  const nextPrint = latest(signal);
  let form;

  // The job is asked for again, in case the server has been restarted since.
  const save = (kind, asked, place = faults) =>
    job(kind, asked, { signal })
      .then((made) => {
        download(`${made.address}/file`);
        return made;
      })
      .catch(onRefusal((refusal) => explain(form, place, refusal.message)));

  function draw() {
    if (!work()) return location.replace("#/make");
    const { name, design } = work();
    const { can, print } = catalogue.games[design.game];
    const reprint = (parts) => {
      update(id, parts);
      showPages();
    };
    form = h(
      "aside.panel",
      h("h2", t("step.who")),
      printingForm(print, work, design.print ?? {}, reprint),
      downloads(),
      folded(t("command"), commands),
    );
    const actions = h(
      ".actions",
      button(t("downloadPdf"), () => save("export", request("pdf")), "download", "primary"),
      can.play && link(t("play"), `#/play/${id}`, "play"),
      can.edit && link(t("edit"), `#/draw/${id}`, "draw"),
    );
    fill(
      root,
      h(
        ".kit",
        h("section", h(".heading", h("h1", name), actions), cost, claims, faults, notes, pages),
        form,
      ),
    );
    call("POST", "check", { design }, signal)
      .then(showClaims)
      .catch(onRefusal((refusal) => fill(claims, message(refusal.message))));
    showPages();
  }

  function showClaims(check) {
    const { trial } = work().made ?? {};
    const proved = [...check.guarantees, ...(trial ? [trial.summary] : [])];
    fill(
      claims,
      verdictView(check),
      proved.length > 0 &&
        folded(
          t("checked"),
          h(
            "ul",
            { lang: "en" },
            proved.map((claim) => h("li", claim)),
          ),
        ),
      check.findings
        .slice(0, MOST_FINDINGS)
        .map((each) => message(`${each.where}: ${each.message}`, each.severity)),
      check.findings.length > MOST_FINDINGS &&
        link(t("findings", { count: check.findings.length }), `#/draw/${id}`, "draw"),
      trial?.warning && message(trial.warning, "warning"),
    );
  }

  async function showPages() {
    const { node, onProgress } = progressView();
    fill(notes, node);
    pages.ariaBusy = "true";
    explain(form, faults);
    try {
      const kit = await job("export", request("pdf"), { signal: nextPrint(), onProgress });
      fill(
        notes,
        kit.cost.is_a_lot && button(t("tryEasy"), useEasyKit, "cut"),
        kit.notes.map((note) => message(note, "note")),
      );
      fill(cost, costLines(kit.cost));
      fill(
        pages,
        kit.pages.map((size, index) => pageView(kit.address, size, index)),
      ).ariaBusy = null;
      showCommands(kit.command);
    } catch (error) {
      onRefusal((refusal) => {
        for (const part of [notes, cost, pages, commands]) fill(part);
        // The verdict above has said why.
        if (refusal.unplayable) fill(notes, button(t("printAnyway"), printAnyway, "print"));
        else explain(form, faults, refusal.message);
      })(error);
    }
  }

  function printAnyway() {
    anyway = true;
    showPages();
  }

  function useEasyKit() {
    update(id, { options: { ...work().options, kit: "easy" } });
    draw();
  }

  function showCommands(printing) {
    const { made } = work();
    const text = made && same(made.printed, printRequest(work())) ? made.command : printing;
    fill(commands, commandView(text), h("small", t("commandFiles")));
  }

  function downloads() {
    const [own, refused] = [h(".fields"), h("div")];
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
      const made = await save("export", request(format, settings), refused);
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
      refused,
      layout &&
        button(
          t("downloadLayout"),
          () => save("write-layout", { game: design.game, layout }, refused),
          "download",
        ),
    );
  }

  changes.addEventListener(id, draw, { signal });
  connection.addEventListener("restored", showPages, { signal });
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

function pageView(address, [width, height], index) {
  const label = t("page", { number: index + 1 });
  const image = (size) =>
    h("img", { loading: "lazy", src: `${address}/pages/${index}/${size}`, alt: label, width, height });
  const enlarge = () => {
    const box = dialog(
      label,
      iconButton(t("close"), () => box.close(), "close"),
      image("large"),
    );
    box.classList.add("enlarged");
    box.onclick = () => box.close();
  };
  return h(
    "button.page",
    { type: "button", onclick: enlarge },
    image("small"),
    h("small", { ariaHidden: "true" }, String(index + 1)),
  );
}
