// A finished kit that changes. It gains boards, and those that it has stay with their children.
//
// Each change starts anew from the kit as it was last handed out, which the work keeps as `before`. So a name
// that is half typed takes no seat. What is new is told against `earlier`, which outlasts the next download.

import { read, update } from "./documents.js";
import { same } from "./dom.js";
import { itemsOf } from "./draw/items.js";
import { without } from "./forms.js";
import { hasClass, printRequest, whoRequest } from "./printing.js";
import { job } from "./server.js";

export function changePrinting(id, parts) {
  const work = read(id);
  const changed = { ...work, ...parts };
  const who = (each) => [whoRequest(each), each.options.class_list === ""];
  if (same([printRequest(work), who(work)], [printRequest(changed), who(changed)])) return update(id, parts);
  const before = work.before ?? { design: work.design, ...printRequest(work) };
  const unseated = work.unseated || !same(who(work), who(changed));
  update(id, { ...parts, before, earlier: before, unseated });
}

export async function seatPlayers(id, watching) {
  const work = read(id);
  if (!work.unseated) return;
  const seat = (design, printed) => job("seat", { design, ...whoRequest(printed) }, watching);
  let { design } = work.before;
  if (work.options.class_list === "")
    design = { ...design, print: without(without(design.print ?? {}, "class_list"), "keep_names") };
  // Children who were printed for without their names being kept have their boards in the list's order.
  else if (hasClass(work.before) && !design.print?.class_list) ({ design } = await seat(design, work.before));
  const seated = await seat(design, work);
  if (!same(whoRequest(read(id)), whoRequest(work))) return seatPlayers(id, watching);
  const locks = itemsOf(seated.design).length === itemsOf(work.design).length ? work.locks : [];
  update(id, { design: seated.design, locks, unseated: false });
}

export function handedOut(id) {
  if (read(id).before && !read(id).unseated) update(id, { before: null });
}
