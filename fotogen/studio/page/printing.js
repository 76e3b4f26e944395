// The print options, as Make and the finished kit both offer them.

import { classField } from "./class.js";
import { folded, h } from "./dom.js";
import { fileField } from "./files.js";
import { fields, keysBut, without } from "./forms.js";
import { t } from "./words.js";

const FIRST = ["players", "language", "paper", "kit"];
const CLASS = ["class_list", "table_size", "for_"];
// The class list's own field sees to these.
const LIST = ["names", "name_columns", "encoding"];
const THEME = ["theme", "lift"];

// `current()` has the `options` and their `files`; `onChanged` is given both anew.
export function printingForm(schema, current, defaults, onChanged) {
  const settlePlayers = () => {
    first.querySelector("[data-id=players]").disabled = Boolean(
      current().options.class_list ?? current().files.names,
    );
  };
  const onChange = (parts) => {
    onChanged(parts);
    settlePlayers();
  };
  const setOptions = (options) => onChange({ options, files: current().files });
  const one = (key) => {
    const own = schema.properties[key];
    if (!own) return null;
    if (key === "class_list") return classField(current, defaults.class_list, onChange);
    const typed =
      (!own.upload || own.examples) && fields(schema, [key], () => current().options, defaults, setOptions);
    const setFiles = (uploads) =>
      onChange({ options: current().options, files: without(current().files, key, uploads) });
    return [typed, own.upload && fileField(key, own, () => current().files[key] ?? [], setFiles)];
  };
  const section = (title, keys, inUse = keys) => {
    const open = inUse.some((key) => key in current().options || key in current().files);
    return (
      keys[0] in schema.properties && Object.assign(folded(title, h(".fields", keys.map(one))), { open })
    );
  };
  const first = h(".fields.first", FIRST.map(one));
  settlePlayers();
  return [
    first,
    section(t("class"), CLASS, [...CLASS, ...LIST]),
    section(t("pictures"), THEME),
    section(t("printing"), keysBut(schema, ...FIRST, ...CLASS, ...LIST, ...THEME), []),
  ];
}

// A class list says how many play, and one that is a file goes before one that is typed.
export function printRequest({ options, files }) {
  const { players, class_list: typed, ...rest } = options;
  return { options: { ...rest, ...(files.names ? {} : typed ? { class_list: typed } : { players }) }, files };
}

// The part that changes how creatures and boards look.
export function lookRequest({ options, files }) {
  const only = (given) => Object.fromEntries(Object.entries(given).filter(([key]) => LOOK.includes(key)));
  return { options: only(options), files: only(files) };
}

const LOOK = [...THEME, "language", "title", "font"];
