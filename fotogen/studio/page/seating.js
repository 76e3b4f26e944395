// A finished kit whose players change. It gains boards, and those that it has stay with their children.
//
// Each change starts anew from the design as it was last handed out, which the work keeps as `before`. So a
// name that is half typed takes no seat.

import { read, update } from "./documents.js";
import { same } from "./dom.js";
import { itemsOf } from "./draw/items.js";
import { without } from "./forms.js";
import { hasClass, whoRequest } from "./printing.js";
import { job } from "./server.js";

export function changePrinting(id, parts) {
  const work = read(id);
  const who = (each) => [whoRequest(each), each.options.class_list === ""];
  const before = work.before ?? { design: work.design, ...whoRequest(work) };
  update(id, same(who(work), who({ ...work, ...parts })) ? parts : { ...parts, before, unseated: true });
}

export async function seatPlayers(id, watching) {
  const work = read(id);
  if (!work.unseated) return;
  const { table_size: size, class_list: typed } = work.options;
  const seat = (design, { options, files }) =>
    job("seat", { design, options: { ...options, table_size: size }, files }, watching);
  let { design } = work.before;
  if (typed === "")
    design = { ...design, print: without(without(design.print ?? {}, "class_list"), "keep_names") };
  // Children who were printed for without their names being kept have their boards in the list's order.
  else if (hasClass(work.before) && !design.print?.class_list) ({ design } = await seat(design, work.before));
  const seated = await seat(design, whoRequest(work));
  if (!same(whoRequest(read(id)), whoRequest(work))) return seatPlayers(id, watching);
  const locks = itemsOf(seated.design).length === itemsOf(work.design).length ? work.locks : [];
  update(id, { design: seated.design, newcomers: seated.newcomers, locks, unseated: false });
}

export function handedOut(id) {
  if (read(id).before && !read(id).unseated) update(id, { before: null });
}
