// What the game's editor advises, in the page's language, each with a button that does it.

import { button, fill, h, icon, same } from "../dom.js";
import { t, worded } from "../words.js";
import { cellsOf, withItems } from "./items.js";

const named = (values) => ({ ...values, name: worded(values.name) });
export const adviceView = ({ key, values, kind }, way) =>
  h(
    `.message.${kind}`,
    { "data-advice": key },
    icon(kind),
    h("span", t(`advice.${key}`, named(values))),
    way,
  );

export class Advice {
  // Under the board, where it can appear in the middle of a stroke and move nothing.
  onDrawing = h(".advice", { role: "status" });
  onPlay = h(".advice");

  constructor(session, solving) {
    Object.assign(this, { session, solving });
  }

  show() {
    const { advice } = this.session.check;
    const shown = [advice.map(({ key, values }) => [key, values]), this.solving.busy];
    if (same(shown, this.shown)) return;
    this.shown = shown;
    const views = (isOnDrawing) =>
      advice.filter(({ indices }) => indices.length > 0 === isOnDrawing).map((each) => this.view(each));
    fill(this.onDrawing, views(true));
    const chances = views(false);
    fill(this.onPlay, chances.length > 0 && [h("h3", t("chances")), chances, h("small", t("chancesModel"))]);
  }

  view(advice) {
    const { key, values, remedy, indices } = advice;
    const way =
      remedy &&
      !this.solving.busy &&
      button(
        t(`remedy.${remedy}`, named(values)),
        () => this.follow(key),
        "mend",
        indices.length ? "primary" : "plain",
      );
    return adviceView(advice, way);
  }

  follow(key) {
    const { session } = this;
    const { remedy, replacements } = session.check.advice.find((each) => each.key === key);
    if (!Object.keys(replacements).length) return this.solving.remedy(remedy);
    // They were worked out from the items as they were last checked.
    if (!session.isChecked) return;
    const items = session.items.map((item, index) => replacements[index] ?? item);
    const locks = items.map((item, index) =>
      session.locksOf(index).filter((cell) => cellsOf(item).includes(cell)),
    );
    session.edit({ design: withItems(session.work.design, items), locks });
  }
}
