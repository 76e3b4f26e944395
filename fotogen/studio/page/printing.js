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
const TERM = ["weeks", "week", "level"];
const THEME = ["theme", "lift"];
const LOOK = [...THEME, "words", "language", "title", "font"];

// `current()` has the `options`, their `files` and the `className`; `onChanged` is given those that change.
// `subject()` is the game with its layout or design.
export function printingForm(schema, current, defaults, subject, onChanged) {
  let theme;
  const hasWords = () => Boolean(current().options.words ?? defaults.words);
  const settlePlayers = () => {
    const { options, files } = current();
    first.querySelector("[data-id=players]").disabled = Boolean(
      files.names ?? options.class_list ?? defaults.class_list ?? options.ages,
    );
  };
  const onChange = (parts) => {
    const before = [current().options.lift, hasWords()];
    // Only worksheets have weeks.
    if (["weeks", "week"].some((key) => parts.options?.[key] && !current().options[key]))
      parts.options.kit = first.querySelector("[data-id=kit]").value = "worksheet";
    onChanged(parts);
    settlePlayers();
    if (!same([current().options.lift, hasWords()], before)) theme.recast();
  };
  const one = (key) => {
    const own = schema.properties[key];
    if (!own) return null;
    if (key === "class_list") return classField(current, defaults.class_list, onChange);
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
      (key) => key in current().options || key in current().files || (key === "words" && hasWords()),
    );
    return (
      keys[0] in schema.properties && Object.assign(folded(title, h(".fields", keys.map(one))), { open })
    );
  };
  const first = h(".fields.first", FIRST.map(one));
  settlePlayers();
  return [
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
}

// Ages or a class list say how many play, and a list that is a file goes before one that is typed.
export function printRequest({ options, files: { resting, ...files } }) {
  const { players: asked, class_list: typed, ...rest } = options;
  const players = options.ages ? undefined : asked;
  return { options: { ...rest, ...(files.names ? {} : typed ? { class_list: typed } : { players }) }, files };
}

const partOf = (keys) => (printed) => {
  const { options, files } = printRequest(printed);
  return { options: pick(options, keys), files: pick(files, keys) };
};

// The parts that say how creatures and boards look, and who plays.
export const lookRequest = partOf(LOOK);
export const whoRequest = partOf(["players", "ages", "class_list", "names", "table_size"]);
export const hasClass = ({ options, files }) => Boolean(files.names ?? options.class_list);
