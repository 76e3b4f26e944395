// The print options, as Make and the finished kit both offer them.

import { classField } from "./class.js";
import { folded, h, pick, same } from "./dom.js";
import { fileField } from "./files.js";
import { fields, keysBut, without } from "./forms.js";
import { themeField } from "./pictures.js";
import { wordsField } from "./word-list.js";
import { t } from "./words.js";

const FIRST = ["players", "ages", "language", "paper", "kit"];
const CLASS = ["class_list", "table_size", "for_"];
// The class list's own field sees to these.
const LIST = ["names", "name_columns", "encoding", "keep_names"];
const TERM = ["weeks", "week", "level", "top_step"];
const THEME = ["theme", "lift"];
const LOOK = [...THEME, "words", "language", "title", "font"];

// `current()` has the `options`, their `files` and the `classId`; `onChanged` is given those that change.
// `subject()` is the game with its layout or design. The result's `show` takes what the server made of it all.
export function printingForm(schema, current, defaults, subject, onChanged) {
  let theme;
  const hasWords = () => Boolean(current().options.words ?? defaults.words);
  const onChange = (parts) => {
    const before = [current().options.lift, hasWords()];
    onChanged(parts);
    if (!same([current().options.lift, hasWords()], before)) theme.recast();
  };
  const list = classField(current, onChange);
  const one = (key) => {
    const own = schema.properties[key];
    if (!own) return null;
    if (key === "class_list") return list;
    if (key === "words") return wordsField(own, current, defaults.words, onChange);
    if (key === "theme") {
      theme = themeField(own, current, defaults.theme, subject, hasWords, onChange);
      return theme;
    }
    if (!own.upload)
      return fields(
        schema,
        [key],
        () => current().options,
        defaults,
        (options) => onChange({ options }),
      );
    const setFile = (uploads) => onChange({ files: without(current().files, key, uploads) });
    return fileField(key, () => current().files[key]?.[0], setFile);
  };
  const section = (title, keys, inUse = keys) => {
    const open = inUse.some(
      (key) =>
        current().options[key] ||
        current().files[key] ||
        { words: hasWords(), class_list: current().classId }[key],
    );
    return (
      keys[0] in schema.properties && Object.assign(folded(title, h(".fields", keys.map(one))), { open })
    );
  };
  const first = h(".fields.first", FIRST.map(one));
  const show = (seats) => {
    first.querySelector("[data-id=players]").placeholder = seats.players;
    if (!current().options.kit) first.querySelector("[data-id=kit]").value = seats.kit;
    list.show(seats);
  };
  const nodes = [
    first,
    section(t("class"), CLASS, [...CLASS, ...LIST]),
    section(t("lessons"), TERM),
    section(t("ownWords"), ["words"]),
    section(t("pictures"), THEME),
    section(
      t("printing"),
      keysBut(schema, ...FIRST, ...CLASS, ...LIST, ...TERM, ...THEME, "words", "cast"),
      [],
    ),
  ];
  return { nodes, show };
}

// An option that is null has been emptied, which release 1.2 noted of a class list as "".
export function printRequest({ options, files: { resting, ...files } }) {
  return { options: options.class_list === "" ? { ...options, class_list: null } : options, files };
}

const partOf = (keys) => (printed) => {
  const { options, files } = printRequest(printed);
  return { options: pick(options, keys), files: pick(files, keys) };
};

// The parts that say how creatures and boards look, and who plays.
export const lookRequest = partOf(LOOK);
export const whoRequest = partOf(["players", "ages", "speeds", "class_list", "names", "table_size"]);
