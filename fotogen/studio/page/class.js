// A class's list, as a table to correct. What was pasted or dropped is kept until the first correction.

import { classes, classTitle, currentList, newClassId } from "./classes.js";
import { read as saved, update } from "./documents.js";
import { button, fill, folded, h, iconButton, message, same } from "./dom.js";
import { dropZone } from "./files.js";
import { labelOf } from "./forms.js";
import { job, latest, lull, onRefusal, upload } from "./server.js";
import { known, language, t, worded } from "./words.js";

const KEYS = ["name", "level", "table", "camera", "step"];
const FIRST_NAMES = 3;
// By this a child keeps their seat, whatever becomes of their name.
const newId = () => `k${crypto.randomUUID().slice(0, 6)}`;

// The server takes each name in this form as it stands. A row without a tick keeps its text in the last column.
function asText(rows) {
  const line = (texts) => `${texts.map((text) => `"${(text ?? "").replaceAll('"', '""')}"`).join(",")}\n`;
  const cells = ({ name, ticked, check, ...details }) => [
    ticked ? name : "",
    ...KEYS.slice(1).map((key) => details[key]),
    details.id,
    check,
    ticked ? "" : name,
  ];
  return [[...KEYS, "id", "check", "as written"], ...rows.map(cells)].map(line).join("");
}

const rowsOf = ({ rows }) =>
  rows.map((row) => ({ ...row, id: row.id ?? newId(), check: row.check && worded(row.check) }));

// It edits the class that `current()` refers to, and tells `onChange` which that is after every edit.
export function classField(current, onChange) {
  const node = h(".field.wide.class", { "data-key": "class_list" });
  const [count, faults] = [h("strong", { role: "status" }), h("div")];
  // A message that lies right in a field is taken for a refusal, and goes with the next reply.
  const notes = h(".notes");
  const [nextReading, nextNotes] = [0, 1].map(() => latest(new AbortController().signal));
  const refused = onRefusal((refusal) => fill(faults, message(refusal.message)));
  let source = currentList(current().classId);
  let [reading, children, seats, menus] = [null, [], { levels: [], children: [], steps: 0 }, []];
  // The table is narrow. Few lists have cameras, and only worksheets have steps.
  const isOffered = (key) => ({ camera: false, step: seats.steps })[key] ?? true;
  const shown = () => KEYS.filter((key) => isOffered(key) || children.some((child) => child[key]));
  const named = () => children.filter((child) => child.name && child.ticked);
  const firstNames = () =>
    named()
      .slice(0, FIRST_NAMES)
      .map((child) => child.name)
      .join(", ");
  const spoken = () => current().options.language ?? language;

  function store({ file, text }, more = {}) {
    const classId = current().classId ?? newClassId();
    update(classId, { file, text, ...more });
    onChange({ classId });
  }

  function choose(classId) {
    [source, reading, children] = [currentList(classId), null, []];
    onChange({ classId });
    read();
  }

  async function read(choices) {
    const signal = nextReading();
    nextNotes();
    fill(faults);
    source = { ...source, ...choices };
    const { file, text, encoding, name_columns } = source;
    if (!file && !text) return draw();
    try {
      const options = { class_list: text, name_columns, language: spoken() };
      reading = await job("read-class", { file, encoding, options }, { signal });
      children = rowsOf(reading);
      const { classId } = current();
      if (saved(classId) && saved(classId).first !== firstNames()) update(classId, { first: firstNames() });
      if (choices && !reading.question) keep();
    } catch (error) {
      refused(error);
    }
    if (!signal.aborted) draw();
  }

  function keep() {
    const rows = children.filter((child) => child.name);
    store({ text: named().length ? asText(rows) : undefined }, { first: firstNames() });
    if (!rows.some((child) => child.check)) {
      if (reading) reading.question = null;
      node.querySelector(".question")?.remove();
    }
    count.textContent = t("children", { count: named().length });
    const signal = nextNotes();
    lull(signal)
      .then(() => job("read-class", { options: { class_list: asText(rows) } }, { signal }))
      .then(
        showNotes,
        onRefusal(() => {}),
      );
  }

  function showNotes(read) {
    if (reading) reading.notes = read.notes;
    fill(
      notes,
      read.notes.map((note) => message(note, "note")),
    );
  }

  function draw() {
    // A file is a class of its own, so it replaces none.
    const dropped = ([file]) =>
      upload(file, "names").then((made) => {
        const classId = newClassId();
        const stem = file.name.replace(/\.\w+$/, "");
        const namesakes = classes().filter((each) => each.name?.replace(/ \(\d+\)$/, "") === stem).length;
        update(classId, { name: namesakes ? `${stem} (${namesakes + 1})` : stem, file: made });
        choose(classId);
      }, refused);
    menus = [];
    count.textContent = t("children", { count: named().length });
    fill(
      node,
      children.length ? table() : [savedMenu(), pasteBox()],
      faults,
      dropZone(`${labelOf("names")}: ${t("chooseFile")}`, "open", dropped),
    );
  }

  function savedMenu() {
    const all = classes();
    const onchange = ({ target }) => choose(all[target.selectedIndex - 1].id);
    const options = ["–", ...all.map(classTitle)].map((name) => h("option", name));
    return all.length > 0 && h("label", t("savedClass"), h("select", { onchange }, options));
  }

  // What is typed counts at once. It becomes the table when it is pasted, or when the typist asks for that.
  function pasteBox() {
    const area = h("textarea", { rows: 5, placeholder: t("pasteNames"), spellcheck: false });
    const show = button(t("showClass"), () => read(), "good");
    area.value = (!source.file && !reading && source.text) || "";
    show.hidden = !area.value;
    area.oninput = ({ inputType }) => {
      source = { text: area.value.trim() ? area.value : undefined };
      show.hidden = !source.text;
      store(source);
      if (/^insertFrom/.test(inputType)) read();
    };
    return [h("label", labelOf("class_list"), area), show];
  }

  function table() {
    const add = () => {
      children.push({ ticked: true, id: newId() });
      draw();
      node.querySelector("tbody tr:last-child input:not([type])").focus();
    };
    const accept = () => {
      for (const child of children) child.check = "";
      keep();
      draw();
    };
    const { question, columns, encodings } = reading;
    showNotes(reading);
    const choices = columns.length > 1 && folded(t("nameColumns"), columns.map(columnMenu));
    const oninput = ({ target }) => update(current().classId, { name: target.value.trim() });
    return [
      h(
        "label",
        t("className"),
        h("input", { value: saved(current().classId)?.name ?? "", maxLength: 60, oninput }),
      ),
      h(
        ".heading",
        count,
        button(t("clearClass"), () => choose(null), "remove"),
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
        h(
          "thead",
          h("tr", [h("td.tick"), ...shown().map((key) => h(`th.${key}`, t(`child.${key}`))), h("td")]),
        ),
        h("tbody", children.map(row)),
      ),
      button(t("addChild"), add, "add"),
      notes,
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
      const ariaLabel = `${t(`child.${key}`)} ${index + 1}`;
      if (["level", "table", "step"].includes(key)) return h("td", menu(child, key, ariaLabel, settle));
      const oninput = ({ target }) => settle({ [key]: target.value.trim() });
      const onpaste = (event) => key === "name" && pasteRows(event, index);
      return h("td", h("input", { value: child[key] ?? "", ariaLabel, spellcheck: false, oninput, onpaste }));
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

  // Where nothing is chosen, it shows what the child really has.
  function menu(child, key, ariaLabel, settle) {
    const node = h("select", { ariaLabel, onchange: ({ target }) => settle({ [key]: target.value }) });
    const label = (value) => known(`level.${value}`) ?? String(value);
    const refill = () => {
      const own = seats.children.find((each) => each.id === child.id)?.[key];
      const tables = [...new Set(seats.children.map((each) => String(each.table)))];
      const next = Math.max(tables.length, ...tables.map(Number).filter(Boolean)) + 1;
      // Steps below their level, or the one to start on.
      const steps = [-3, -2, -1, ...Array.from({ length: seats.steps }, (_, n) => n + 1)].map(String);
      const offered = { level: seats.levels, table: [...tables, String(next)], step: steps }[key];
      const values = [...new Set([...offered, child[key]])].filter(Boolean);
      const option = (value) => h("option", { value, selected: value === child[key] }, label(value));
      fill(node, h("option", { value: "" }, own && !child[key] ? label(own) : "–"), values.map(option));
      node.disabled = !values.length;
    };
    menus.push(refill);
    refill();
    return node;
  }

  // Several lines are several children.
  async function pasteRows(event, index) {
    const text = event.clipboardData.getData("text").trim();
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const pasted = await job("read-class", { options: { class_list: text } }).catch(refused);
    if (!pasted) return;
    const rows = rowsOf(pasted).map((each) => ({ ...each, id: newId() }));
    children.splice(index + Boolean(children[index].name), children[index].name ? 0 : 1, ...rows);
    reading.question ??= pasted.question;
    keep();
    draw();
  }

  function show({ levels, children: seated, steps }) {
    if (same(seats, { levels, children: seated, steps })) return;
    const before = shown();
    seats = { levels, children: seated, steps };
    if (children.length && !same(before, shown())) draw();
    for (const refill of menus) refill();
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
  return Object.assign(node, { show });
}
