// A finished kit that changes. It gains boards, and those that it has stay with their children.
//
// Each change starts anew from the kit as it was last handed out, which the work keeps as `before`. So a name
// that is half typed takes no seat. What is new is told against `earlier`, which outlasts the next download.

import { classIdOf, currentList, hasList, listOf, newClassId, withList } from "./classes.js";
import { read, update } from "./documents.js";
import { same } from "./dom.js";
import { itemsOf } from "./draw/items.js";
import { printRequest, whoRequest } from "./printing.js";
import { job, onRefusal } from "./server.js";

export function changePrinting(id, parts) {
  const work = read(id);
  const changed = { ...work, classId: classIdOf(work), ...parts };
  if (same(printRequest(work), printRequest(changed))) return update(id, changed);
  const before = work.before ?? { design: work.design, ...printRequest(work) };
  const unseated = work.unseated || !same(whoRequest(work), whoRequest(changed));
  update(id, { ...changed, before, earlier: before, unseated });
}

// The class may have changed in another game.
export function followClass(id) {
  const work = read(id);
  if (classIdOf(work) && !read(classIdOf(work)) && hasList(listOf(work))) {
    // Its class was deleted for good, but the game still has the names, so they must stay open to change.
    const classId = newClassId();
    update(classId, listOf(work));
    return update(id, { classId });
  }
  const list = currentList(classIdOf(work));
  if (hasList(list) && !same(list, listOf(work))) changePrinting(id, withList(work, list));
}

export async function seatPlayers(id, watching) {
  const work = read(id);
  if (!work.unseated) return;
  const seat = (design, printed) => job("seat", { design, ...whoRequest(printed) }, watching);
  let { design } = work.before;
  // Children who were printed for without their names being kept have their boards in the list's order.
  if (hasList(listOf(work.before)) && !design.print?.class_list)
    ({ design } = await seat(design, work.before));
  // A game that is printed without its class keeps the seats, in case the class comes back.
  if (hasList(listOf(work)) || work.options.players || work.options.ages)
    ({ design } = await seat(design, work));
  if (!same([whoRequest(read(id)), read(id).before], [whoRequest(work), work.before]))
    return seatPlayers(id, watching);
  const locks = itemsOf(design).length === itemsOf(work.design).length ? work.locks : [];
  update(id, { design, locks, unseated: false });
}

// A design knows each picture as `cast_as`. Once a picture has another label, the design takes that name.
export async function renamePictures(id, watching) {
  const work = read(id);
  const isRenamed = ({ cast_as: old, label, left_out: isOut }) => old && label && old !== label && !isOut;
  const pictures = work.files.theme ?? [];
  if (!pictures.some(isRenamed)) return;
  const renamed = Object.fromEntries(pictures.filter(isRenamed).map((each) => [each.cast_as, each.label]));
  const rename = async ({ design }) => (await job("rename", { design, renamed }, watching)).design;
  try {
    const design = await rename(work);
    const theme = pictures.map((each) => (isRenamed(each) ? { ...each, cast_as: each.label } : each));
    const before = work.before && { ...work.before, design: await rename(work.before) };
    if (same(read(id), work)) update(id, { design, before, made: null, files: { ...work.files, theme } });
  } catch (error) {
    // The label is printed all the same.
    onRefusal(() => {})(error);
  }
}

export function handedOut(id) {
  if (read(id).before && !read(id).unseated) update(id, { before: null });
}
