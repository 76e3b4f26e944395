// The class list, as a table to correct. What was pasted or dropped is kept until the first correction.

import { works } from "./documents.js";
import { button, fill, folded, h, iconButton, message } from "./dom.js";
import { dropZone } from "./files.js";
import { labelOf, without } from "./forms.js";
import { job, latest, onRefusal, upload } from "./server.js";
import { language, t, worded } from "./words.js";

const KEYS = ["name", "level", "table", "camera"];

// The server takes each name in this form as it stands. A row without a tick keeps its text in the last column.
function asText(rows) {
  const line = (texts) => `${texts.map((text) => `"${(text ?? "").replaceAll('"', '""')}"`).join(",")}\n`;
  const cells = ({ name, ticked, check, ...details }) => [
    ticked ? name : "",
    ...KEYS.slice(1).map((key) => details[key]),
    check,
    ticked ? "" : name,
  ];
  return [[...KEYS, "check", "as written"], ...rows.map(cells)].map(line).join("");
}

// A work's class: a file or a text, as it was given or as its design keeps it.
export const classOf = ({ options, files, design }) => ({
  file: files.names?.[0],
  text: options.class_list ?? design?.print?.class_list,
});

function savedClasses() {
  const named = works().filter((work) => work.className && Object.values(classOf(work)).some(Boolean));
  return named.filter((work) => work === named.find((each) => each.className === work.className));
}

// `kept` is the list that a design holds, which counts until there is another.
export function classField(current, kept, onChange) {
  const node = h(".field.wide.class", { "data-key": "class_list" });
  const [count, faults] = [h("strong", { role: "status" }), h("div")];
  const nextReading = latest(new AbortController().signal);
  const refused = onRefusal((refusal) => fill(faults, message(refusal.message)));
  let source = { file: current().files.names?.[0], text: current().options.class_list ?? kept };
  let [reading, children] = [null, []];
  // Few lists have cameras, and the table is narrow.
  const shown = () => KEYS.filter((key) => key !== "camera" || children.some((child) => child.camera));
  const named = () => children.filter((child) => child.name && child.ticked);

  function store({ file, text }) {
    const { options, files } = current();
    onChange({
      // An empty list overrules the kept one.
      options: without(options, "class_list", text ?? (kept && !file ? "" : undefined)),
      files: without(files, "names", file && [file]),
    });
  }

  function take(given, className = current().className) {
    [source, reading, children] = [given, null, []];
    onChange({ className });
    store(given);
    read();
  }

  async function read(choices) {
    const signal = nextReading();
    fill(faults);
    source = { ...source, ...choices };
    const { file, text, encoding, name_columns } = source;
    if (!file && !text) return draw();
    try {
      reading = await job(
        "read-class",
        {
          file,
          encoding,
          options: { class_list: text, name_columns, language: current().options.language ?? language },
        },
        { signal },
      );
      children = reading.rows.map((row) => ({ ...row, check: row.check && worded(row.check) }));
      if (choices && !reading.question) keep();
    } catch (error) {
      refused(error);
    }
    if (!signal.aborted) draw();
  }

  function keep() {
    const rows = children.filter((child) => child.name);
    store({ text: named().length ? asText(rows) : undefined });
    if (!rows.some((child) => child.check)) {
      if (reading) reading.question = null;
      node.querySelector(".question")?.remove();
    }
    count.textContent = t("children", { count: named().length });
  }

  function draw() {
    const dropped = ([file]) => {
      const className = current().className || file.name.replace(/\.\w+$/, "");
      upload(file, "names").then((made) => take({ file: made }, className), refused);
    };
    count.textContent = t("children", { count: named().length });
    fill(
      node,
      children.length ? table() : [savedMenu(), pasteBox()],
      faults,
      dropZone(`${labelOf("names")}: ${t("chooseFile")}`, "open", dropped),
    );
  }

  function savedMenu() {
    const saved = savedClasses();
    const onchange = ({ target }) => {
      const work = saved[target.selectedIndex - 1];
      take(classOf(work), work.className);
    };
    const options = ["–", ...saved.map((work) => work.className)].map((name) => h("option", name));
    return saved.length > 0 && h("label", t("savedClass"), h("select", { onchange }, options));
  }

  // What is typed counts at once. It becomes the table when it is pasted, or when the typist asks for that.
  function pasteBox() {
    const area = h("textarea", { rows: 5, placeholder: t("pasteNames"), spellcheck: false });
    const show = button(t("showClass"), () => take(source), "good");
    area.value = (!source.file && !reading && source.text) || "";
    show.hidden = !area.value;
    area.oninput = ({ inputType }) => {
      source = { text: area.value.trim() ? area.value : undefined };
      show.hidden = !source.text;
      if (/^insertFrom/.test(inputType)) take(source);
      else store(source);
    };
    return [h("label", labelOf("class_list"), area), show];
  }

  function table() {
    const add = () => {
      children.push({ ticked: true });
      draw();
      node.querySelector("tbody tr:last-child input:not([type])").focus();
    };
    const accept = () => {
      for (const child of children) child.check = "";
      keep();
      draw();
    };
    const { question, columns, encodings, notes } = reading;
    const choices = columns.length > 1 && folded(t("nameColumns"), columns.map(columnMenu));
    const oninput = ({ target }) => onChange({ className: target.value.trim() });
    return [
      h("label", t("className"), h("input", { value: current().className ?? "", maxLength: 60, oninput })),
      h(
        ".heading",
        count,
        button(t("clearClass"), () => take({}, ""), "remove"),
      ),
      question &&
        h(
          ".question",
          h("strong", t("checkClass")),
          message(question, "warning"),
          encodings.length > 0 && encodingMenu(),
          button(t("acceptClass"), accept, "good", "primary"),
        ),
      choices && Object.assign(choices, { open: Boolean(question || source.name_columns) }),
      h(
        "table",
        h("thead", h("tr", [h("td.tick"), ...shown().map((key) => h("th", t(`child.${key}`))), h("td")])),
        h("tbody", children.map(row)),
      ),
      button(t("addChild"), add, "add"),
      notes.map((note) => message(note, "note")),
    ];
  }

  // A doubt about a column is every row's, and the question says it already.
  function row(child, index) {
    const isOwn = child.check && !named().every((each) => each.check === child.check);
    const reason = isOwn && h("tr.reason", h("td"), h("td", { colSpan: shown().length + 1 }, child.check));
    const settle = (change) => {
      Object.assign(child, change, { check: "" });
      if (reason) reason.remove();
      keep();
    };
    const cell = (key) => {
      const oninput = ({ target }) => settle({ [key]: target.value.trim() });
      const ariaLabel = `${t(`child.${key}`)} ${index + 1}`;
      return h("td", h("input", { value: child[key] ?? "", ariaLabel, spellcheck: false, oninput }));
    };
    const tick = h("input", {
      type: "checkbox",
      checked: child.ticked,
      ariaLabel: t("isChild", { number: index + 1 }),
      onchange: ({ target }) => settle({ ticked: target.checked }),
    });
    const remove = () => {
      children.splice(index, 1);
      keep();
      draw();
    };
    const last = h("td", iconButton(`${t("remove")} ${index + 1}`, remove, "close"));
    return [h("tr", h("td.tick", tick), shown().map(cell), last), reason];
  }

  function encodingMenu() {
    const options = reading.encodings.map((name) => h("option", name));
    const onchange = ({ target }) => read({ encoding: target.value });
    return h("label", labelOf("encoding"), h("select", { onchange }, options));
  }

  function columnMenu({ letter, heading, values }) {
    const block = reading.name_columns.split("/").find((each) => each.split(",").includes(letter));
    const role = block ? (block.split(",")[0] === letter ? "name" : "rest") : "none";
    const options = ["none", "name", "rest"].map((value) =>
      h("option", { value, selected: value === role }, t(`column.${value}`)),
    );
    return h(
      "label.column",
      h("span", h("strong", `${letter} ${heading}`), h("small", values.join(", "))),
      h("select", { "data-id": letter, onchange: chooseColumns }, options),
    );
  }

  // The rest of a name goes with the nearest column of names.
  function chooseColumns() {
    const menus = [...node.querySelectorAll(".column select")];
    const having = (role) => [...menus.keys()].filter((n) => menus[n].value === role);
    const blocks = having("name").map((n) => [n]);
    if (!blocks.length) return;
    for (const n of having("rest"))
      blocks.toSorted(([one], [other]) => Math.abs(one - n) - Math.abs(other - n))[0].push(n);
    read({ name_columns: blocks.map((block) => block.map((n) => menus[n].dataset.id).join()).join("/") });
  }

  read();
  return node;
}
