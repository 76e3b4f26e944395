// Forms derived from JSON schemas. The server alone judges what is typed. A field hands over each keystroke,
// so nothing is pending when the page is left, and nothing happens as the next click takes the focus away.

import { button, fill, h, iconButton, message, sentence } from "./dom.js";
import { known, language, settingsOf, t, worded } from "./words.js";

const OTHER = "\0other";
let serial = 0;

export const labelOf = (key) => known(`field.${key}`) ?? sentence(key.replaceAll("_", " "));

// Without references, and without the alternative of null.
export function resolved(schema, root) {
  const inner = schema.$ref
    ? root.$defs[schema.$ref.split("/").pop()]
    : schema.anyOf?.find((s) => s.type !== "null");
  if (!inner) return schema;
  const { $ref, anyOf, ...own } = schema;
  const { description, ...shared } = resolved(inner, root);
  return { ...shared, ...own };
}

// With a remedy's changes, which may be to some keys of a table.
export function amended(values, changes = {}) {
  const entry = ([key, value]) => [key, value?.constructor === Object ? { ...values[key], ...value } : value];
  return { ...values, ...Object.fromEntries(Object.entries(changes).map(entry)) };
}

export function without(values, key, value) {
  const changed = { ...values, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

// A field for each of the keys. `values()` is what was given; `defaults` is shown where nothing was.
export function fields(schema, keys, values, defaults, onChange, root = schema) {
  return keys
    .filter((key) => key in schema.properties)
    .map((key) => {
      const own = resolved(schema.properties[key], root);
      const change = (value) => onChange(without(values(), key, value));
      return field(key, own, values()[key], defaults?.[key] ?? own.default, change, root);
    });
}

export const keysBut = (schema, ...skipped) =>
  Object.keys(schema.properties).filter((key) => !skipped.includes(key));

export function field(key, schema, value, fallback, onChange, root = schema) {
  const items = schema.items && resolved(schema.items, root);
  const help = schema.description && h("small", { id: `help-${serial++}` }, worded(schema.description));
  if (schema.parts)
    return h(
      "fieldset.field.wide",
      { "data-key": key },
      h("legend", labelOf(key)),
      parts(key, schema, value, onChange),
    );
  if (schema.properties || items?.properties || items?.items) {
    const inside = (items ? list : table)(items ?? schema, value, fallback, onChange, root);
    return h("fieldset.field", { "data-key": key }, h("legend", labelOf(key)), help, inside);
  }
  const control = controlFor(key, schema, items, value, fallback, onChange, root);
  const input = control.querySelector("select") ?? control;
  input.id = `field-${serial++}`;
  input.dataset.id = key;
  if (help) input.setAttribute("aria-describedby", help.id);
  const label = h("label", { htmlFor: input.id }, labelOf(key), schema.unit && ` (${t(schema.unit)})`);
  return h(schema.type === "boolean" ? ".field.switch" : ".field", { "data-key": key }, label, control, help);
}

// A kit's components: ticks for a list of them, or else a number for each.
function parts(key, { parts: names, type }, value, onChange) {
  const isList = type === "array";
  let chosen = isList ? Object.fromEntries((value ?? []).map((name) => [name, true])) : (value ?? {});
  const part = ([name, labels]) => {
    const oninput = ({ target }) => {
      chosen = without(chosen, name, (isList ? target.checked : target.valueAsNumber) || undefined);
      const given = Object.keys(chosen);
      onChange(given.length ? (isList ? given : chosen) : undefined);
    };
    const own = isList
      ? { type: "checkbox", checked: name in chosen }
      : { type: "number", min: 0, value: chosen[name] ?? "" };
    return h(
      isList ? "label.field.switch" : "label.field",
      labels[language],
      h("input", { ...own, oninput, "data-id": `${key} ${name}` }),
    );
  };
  return h(".fields", Object.entries(names).map(part));
}

function table(schema, value, fallback, onChange, root) {
  let values = value ?? {};
  const change = (changed) => {
    values = changed;
    onChange(Object.keys(values).length ? values : undefined);
  };
  return h(
    ".fields",
    fields(schema, keysBut(schema), () => values, fallback, change, root),
  );
}

function list(schema, value, fallback, onChange, root) {
  const node = h(".entries");
  let entries = value ?? fallback ?? [];
  const change = (changed) => {
    entries = changed;
    onChange(entries.length || fallback?.length ? entries : undefined);
  };
  const reshape = (changed) => {
    change(changed);
    draw();
  };
  const row = (entry, index) => {
    const set = (changed) => change(entries.with(index, changed ?? (schema.properties ? {} : [])));
    const inside = schema.properties
      ? table(schema, entry, {}, set, root)
      : field(String(index + 1), schema, entry, undefined, set, root);
    return h(
      ".entry",
      inside,
      iconButton(t("remove"), () => reshape(entries.toSpliced(index, 1)), "remove"),
    );
  };
  const add = () => reshape([...entries, entries.at(-1) ?? (schema.properties ? {} : [])]);
  const draw = () => fill(node, entries.map(row), button(t("add"), add, "add"));
  return draw();
}

function controlFor(key, schema, items, value, fallback, onChange, root) {
  if (schema.type === "boolean") {
    return h("input", {
      type: "checkbox",
      checked: value ?? fallback,
      onchange: (e) => onChange(e.target.checked),
    });
  }
  if (schema.enum ?? schema.examples) return menu(key, schema, value, fallback, onChange);
  const notation = notationFor(key, schema, items, root);
  const shown = (given) => (given === undefined || given === null ? "" : notation.write(given));
  return h(notation.tag ?? "input", {
    value: shown(value),
    placeholder: shown(fallback) || items?.enum?.join(", ") || "",
    inputMode: schema.type === "integer" ? "numeric" : "text",
    spellcheck: false,
    oninput: ({ target }) => onChange(target.value.trim() ? notation.read(target.value.trim()) : undefined),
  });
}

// How a value is typed. What is not a number is passed on as it is, for the server to explain.
function notationFor(key, schema, items, root) {
  const scalar = ({ type }, text) =>
    ["integer", "number"].includes(type) && /^[-+]?\d*[.,]?\d+$/.test(text)
      ? Number(text.replace(",", "."))
      : text;
  const words = (text, between) =>
    text
      .split(between)
      .map((word) => word.trim())
      .filter(Boolean);
  if (items && ["grid", "shape"].includes(key)) {
    return { tag: "textarea", write: (rows) => rows.join("\n"), read: (text) => words(text, "\n") };
  }
  // The server reads these as it reads their flags.
  if (["ages", "speeds"].includes(key)) return { write: (all) => [all].flat().join(", "), read: String };
  if (items)
    return { write: (all) => all.join(", "), read: (text) => words(text, ",").map((w) => scalar(items, w)) };
  if (schema.type !== "object") return { write: String, read: (text) => scalar(schema, text) };
  const pair = ([name, text = ""]) => [name, scalar(resolved(schema.additionalProperties, root), text)];
  return {
    write: (pairs) =>
      Object.entries(pairs)
        .map((each) => each.join(" = "))
        .join(", "),
    read: (text) => Object.fromEntries(words(text, ",").map((word) => pair(words(word, "=")))),
  };
}

// `examples` are names that an option knows; it takes other text too.
function menu(key, schema, value, fallback, onChange) {
  const names = schema.enum ?? schema.examples;
  const current = value ?? fallback ?? "";
  const isOther = current !== "" && !names.includes(current);
  const option = (name, text) =>
    h("option", { value: name, selected: name === (isOther ? OTHER : current) }, text);
  const typed = h("input", { hidden: !isOther, value: isOther ? current : "", ariaLabel: t("other") });
  typed.oninput = () => onChange(typed.value.trim() || undefined);
  const onchange = ({ target }) => {
    typed.hidden = target.value !== OTHER;
    if (typed.hidden) onChange(names.find((name) => String(name) === target.value));
    else typed.focus();
  };
  const options = [
    (fallback ?? null) === null && option("", "–"),
    names.map((name) =>
      option(name, schema.labels?.[name] ?? known(`${key}.${name}`) ?? sentence(String(name))),
    ),
    !schema.enum && !schema.upload && option(OTHER, t("other")),
  ];
  return h(".menu", h("select", { onchange }, options), typed);
}

// `path` has keys, and the indices of list items.
function fieldAt(path, form) {
  let [home, inside] = [null, form];
  for (const key of path ?? []) {
    const selector = Number.isInteger(key)
      ? `.entry:nth-child(${key + 1})`
      : `.field[data-key="${CSS.escape(key)}"]`;
    inside = [...inside.querySelectorAll(selector)].find(
      (each) => each.parentElement.closest(".field") === home,
    );
    if (!inside) break;
    if (inside.matches(".field")) home = inside;
  }
  return home;
}

// Puts each line of a refusal beside the field that it is about, or else into `elsewhere`. The `ways` out
// follow its last line.
export function explain(form, elsewhere, text = "", ways = []) {
  for (const old of form.querySelectorAll(".field > .message")) old.remove();
  for (const old of form.querySelectorAll("[aria-invalid]")) old.ariaInvalid = null;
  const lines = worded(text).split("\n");
  const homes = lines.map((_, index) => fieldAt(settingsOf(text)[index], form));
  const homeless = lines.filter((line, index) => {
    const home = homes[index];
    if (!home) return line;
    home.append(message(line, "error", index === lines.length - 1 ? ways : []));
    home.querySelector("input, select, textarea")?.setAttribute("aria-invalid", "true");
    for (let fold = home.closest("details"); fold; fold = fold.parentElement.closest("details"))
      fold.open = true;
    return false;
  });
  fill(elsewhere, homeless.length > 0 && message(homeless.join("\n"), "error", homes.at(-1) ? [] : ways));
  if (text) form.querySelector(".message.error")?.scrollIntoView({ block: "nearest" });
}

// Says of each of these options that it is not used with the others.
export function markUnused(form, keys) {
  for (const old of form.querySelectorAll(".unused")) old.remove();
  for (const key of keys)
    form.querySelector(`.field[data-key="${key}"]`)?.append(h("small.unused", t("unused")));
}
