// A class is a document of its own: a `name`, and its list as a `text` or a `file`. Its games refer to it by
// their `classId`. A game also notes the list that it was last seated for, to tell what has changed since.

import { CLASS, everExisted, listed, read, update, works } from "./documents.js";
import { pick } from "./dom.js";
import { without } from "./forms.js";
import { t } from "./words.js";

export const classes = (deleted) => listed(CLASS, deleted).filter(hasList);
export const hasList = (list) => Boolean(list?.text ?? list?.file);
export const newClassId = () => CLASS + crypto.randomUUID().slice(0, 13);

// One without a name goes by its first children.
export const classTitle = ({ name, first }) => name || (first ? `${first}…` : t("unnamedClass"));

// As it was given, or as the design keeps it.
export function listOf({ options = {}, files = {}, design }) {
  const text = "class_list" in options ? options.class_list : design?.print?.class_list;
  return files.names ? { file: files.names[0] } : { text: text || undefined };
}

export const currentList = (classId) => pick(read(classId) ?? {}, ["file", "text"]);

export function withList({ options, files }, { file, text }) {
  return { options: without(options, "class_list", text), files: without(files, "names", file && [file]) };
}

// Releases 1.1 and 1.2 kept a list in each game, and a design from a file may have one. Those with the same
// name and list are one class. Its id follows from them, so the games need not be rewritten.
export function classIdOf(work) {
  if (work.classId !== undefined) return work.classId;
  const list = listOf(work);
  if (!hasList(list)) return null;
  const digits = (start) =>
    [...JSON.stringify([work.className ?? "", list])]
      .reduce((sum, sign) => Math.imul(sum ^ sign.codePointAt(0), 16777619) >>> 0, start)
      .toString(16);
  const id = `${CLASS}${digits(1)}-${digits(2166136261)}`;
  if (!everExisted(id)) update(id, { name: work.className ?? "", ...list });
  return id;
}

export const gamesOf = (classId) => works().filter((work) => classIdOf(work) === classId);
