// Finishing and mending. The solver proposes; nothing changes until the user has seen it and accepts.

import { button, dialog, fill, folded, h, icon, message, remedyButtons, same } from "../dom.js";
import { amended } from "../forms.js";
import { lookRequest } from "../printing.js";
import { progressView } from "../progress.js";
import { call, catalogue, job, onRefusal } from "../server.js";
import { verdictView } from "../verdict.js";
import { t, worded } from "../words.js";
import { Canvas, Figures } from "./canvas.js";
import { isHindered } from "./inspector.js";
import { isRow, itemsOf, paired, tokenAt } from "./items.js";

const MOST_SHOWN = 60;

export class Solving {
  buttons = h(".actions");
  status = h(".faults");

  constructor(session, onBusy) {
    Object.assign(this, { session, onBusy });
  }

  show() {
    const { check, work } = this.session;
    const { can } = catalogue.games[work.design.game];
    const kind = isHindered(check) ? "plain" : "primary";
    const shown = [check.open_cells > 0, check.playable, check.fair, check.compared, kind, this.busy];
    if (same(shown, this.shown)) return;
    this.shown = shown;
    // One good board, or a few favourite cards, can be the start of a whole set.
    const isShort = isRow(this.session.items[0])
      ? !check.playable && !check.open_cells
      : check.fair && !check.compared;
    const mendable = can.mend && !check.open_cells;
    fill(
      this.buttons,
      !this.busy && [
        can.finish && check.open_cells > 0 && button(t("finish"), () => this.finish(), "make", kind),
        mendable && !check.fair && button(t("makeFair"), () => this.mend(true), "mend", kind),
        mendable && !check.playable && button(t("makePlayable"), () => this.mend(false), "mend"),
        can.finish && isShort && button(t("completeSet"), () => this.finish(), "add"),
      ],
    );
  }

  finish() {
    const { design } = this.session.work;
    // The work keeps its title for printing. A fault in that is no reason not to finish.
    const { options, files } = lookRequest(this.session.work);
    return this.run("generate", { design, options: { ...options, title: undefined }, files });
  }

  // A remedy is offered only once it has worked. With the same request, taking it is then no search.
  remedyRequest(remedy) {
    const { design, locks } = this.session.work;
    return { design, remedy, locks, seed: design.seed ?? remedy };
  }

  async works(remedy, signal) {
    return job("remedy", this.remedyRequest(remedy), { signal }).then(Boolean, (error) => {
      signal.throwIfAborted();
      return Boolean(onRefusal(() => {})(error));
    });
  }

  remedy(remedy) {
    return this.run("remedy", this.remedyRequest(remedy));
  }

  mend(fair) {
    const { session } = this;
    const locksOn = (item, index) => {
      const cells = session.locksOf(index);
      return isRow(item)
        ? cells.slice(0, 1).map(() => `${index + 1}`)
        : cells.map((cell) => `${index + 1}/${cell}`);
    };
    return this.run("mend", { design: session.work.design, fair, lock: session.items.flatMap(locksOn) });
  }

  // Drawing can go on meanwhile.
  async run(kind, request) {
    const { session } = this;
    const [before, cancel] = [session.state, new AbortController()];
    const signal = AbortSignal.any([cancel.signal, session.signal]);
    const { node, onProgress } = progressView(() => cancel.abort());
    const hadFocus = document.activeElement.matches("button");
    this.setBusy(true, node);
    if (hadFocus) node.querySelector("button").focus({ preventScroll: true });
    const offer = async (result) => {
      const { design } = result;
      const [check, art] = await Promise.all([
        call("POST", "check", { design }, signal),
        job("art", { design, ...lookRequest(session.work) }, { signal }),
      ]);
      this.setBusy(false);
      if (same(before, session.state)) this.propose(before, result, { check, art });
      else fill(this.status, message(t("outdated"), "note"));
    };
    try {
      await offer(
        await job(kind, request, {
          signal,
          onProgress,
          attempt: kind === "remedy" ? "" : crypto.randomUUID(),
        }),
      );
    } catch (error) {
      this.setBusy(false);
      onRefusal((refusal) => {
        const fairest = refusal.fairest && button(t("fairest"), () => offer(refusal.fairest), "make");
        const { properties } = catalogue.games[request.design.game].design;
        // Only the fairness of a sketch may give way: its other rules follow from what is drawn.
        const keys = ["budget", "seconds", "twins", ...(properties.fairness ? ["layout"] : [])];
        const retry = ({ layout, ...search }) =>
          this.run(kind, {
            ...request,
            ...search,
            seed: refusal.seed,
            design: amended(request.design, layout),
          });
        const ways = same(before, session.state) && remedyButtons(refusal.message, keys, retry);
        if (!refusal.seed && kind !== "mend")
          return fill(this.status, message(refusal.message, "error", ways));
        const onward = h(".ways", ways, fairest);
        fill(this.status, message(t("noFairSet")), onward, folded(t("why"), h("p", worded(refusal.message))));
        this.offerGivingWay(before, onward);
      })(error);
    }
  }

  async offerGivingWay(before, place) {
    const { session } = this;
    const looking = place.appendChild(h("small", t("lookingForWay")));
    const works = await this.works("giveWay", session.signal).catch(onRefusal(() => {}));
    looking.remove();
    if (!same(before, session.state)) return;
    if (works) place.prepend(button(t("remedy.giveWay"), () => this.remedy("giveWay"), "mend", "primary"));
    else if (before.locks.some((cells) => cells?.length))
      place.prepend(button(t("remedy.unlock"), () => this.unlock(), "undo", "primary"));
  }

  unlock(indices = this.session.items.keys()) {
    const [{ session }, freed] = [this, new Set(indices)];
    fill(this.status);
    session.edit({
      locks: session.items.map((_, index) => (freed.has(index) ? [] : session.locksOf(index))),
    });
  }

  setBusy(busy, view) {
    // The button that has the focus is about to go.
    if (this.status.contains(document.activeElement))
      this.status.parentElement.focus({ preventScroll: true });
    this.busy = busy;
    fill(this.status, view);
    this.show();
    this.onBusy();
  }

  propose(before, { design, changes, proven, unmended = [] }, looks) {
    const { session } = this;
    const [olds, news, list] = [itemsOf(before.design), itemsOf(design), h(".proposal")];
    const namesIn = ({ faces }) => (isRow(olds[0]) ? [] : faces.map((face) => face.name));
    const pairs = paired(olds, news, looks.check.open, {
      before: namesIn(session.check),
      after: namesIn(looks.check),
    });
    const figures = new Figures(looks);
    const view = (item, face, cells) =>
      new Canvas(false).show(item, face, figures, {
        marks: cells.map((cell) => ({ cells: [cell], kind: "changed" })),
      });
    const change = ({ from, cells }, index) => {
      const face = looks.check.faces[index];
      if (from === null)
        return h(
          "figure",
          h("figcaption", `${worded(face.name)} · ${t("added")}`),
          view(news[index], face, []),
        );
      // What was open is expected to change; only what was drawn is worth a ring.
      const ringed = cells.filter((cell) => tokenAt(olds[from], cell) !== looks.check.open);
      return h(
        "figure.pair",
        h("figcaption", worded(face.name)),
        view(olds[from], face, ringed),
        icon("arrow"),
        view(news[index], face, ringed),
      );
    };
    const numbered = [...pairs.entries()];
    const changed = [
      ...numbered.filter(([, pair]) => pair.cells.length),
      ...numbered.filter(([, pair]) => pair.from === null),
    ];
    const dropped = [...olds.keys()].filter((index) => !pairs.some((pair) => pair.from === index));
    fill(
      list,
      dropped.map((index) =>
        h(
          "figure",
          h("figcaption", t("removed", { name: worded(session.check.faces[index].name) })),
          view(olds[index], session.check.faces[index], []),
        ),
      ),
      changed.slice(0, MOST_SHOWN).map(([index, pair]) => change(pair, index)),
    );
    const accept = () => {
      box.close();
      // Another tab may have edited it while the proposal was on show.
      if (!same(before, session.state)) return fill(this.status, message(t("outdated"), "note"));
      session.edit({ design, locks: pairs.map(({ from }) => before.locks[from] ?? []) });
    };
    const tally =
      changes !== undefined &&
      h("p", `${t("changes", { count: changes })} ${t(proven ? "proven" : "unproven")}`);
    const actions = h(
      ".actions",
      button(t("accept"), accept, "good", "primary"),
      button(t("discard"), () => box.close(), "close"),
    );
    const box = dialog(
      t("proposal"),
      h(".heading", h("div", verdictView(looks.check), tally), actions),
      unmended.map((why) => message(why, "warning")),
      list,
    );
    box.classList.add("wide");
  }
}
