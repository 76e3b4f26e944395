// What the game's editor advises, in the page's language, each with a button that does it.

import { button, fill, h, icon, same } from "../dom.js";
import { latest, lull, onRefusal } from "../server.js";
import { t, worded } from "../words.js";
import { cellsOf, withItems } from "./items.js";

const named = (values) => ({ ...values, name: worded(values.name) });
const adviceView = ({ key, values, kind }, way) =>
  h(
    `.message.${kind}`,
    { "data-advice": key },
    icon(kind),
    h("span", t(`advice.${key}`, named(values))),
    way,
  );
const needsSearch = ({ remedy, replacements }) =>
  remedy && remedy !== "unlock" && !Object.keys(replacements).length;

export class Advice {
  // Under the board, where it can appear in the middle of a stroke and move nothing.
  onDrawing = h(".advice", { role: "status" });
  onPlay = h(".advice");

  constructor(session, solving) {
    Object.assign(this, { session, solving, nextTrial: latest(session.signal) });
  }

  show() {
    const { advice } = this.session.check;
    const state = advice.some(needsSearch) && this.session.state;
    const shown = [advice.map(({ key, values, remedy }) => [key, values, remedy]), this.solving.busy, state];
    if (same(shown, this.shown)) return;
    [this.shown, this.trial] = [shown, this.nextTrial()];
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
    return adviceView(advice, way && needsSearch(advice) ? this.onceItWorks(remedy, way) : way);
  }

  onceItWorks(remedy, way) {
    const [place, signal] = [h("small", t("lookingForWay")), this.trial];
    lull(signal)
      .then(() => this.solving.works(remedy, signal))
      .then(
        (works) => place.replaceWith(works ? way : h("small", t(`noRemedy.${remedy}`))),
        onRefusal(() => {}),
      );
    return place;
  }

  follow(key) {
    const { session } = this;
    const advice = session.check.advice.find((each) => each.key === key);
    const { remedy, replacements, indices } = advice;
    if (remedy === "unlock") return this.solving.unlock(indices);
    if (needsSearch(advice)) return this.solving.remedy(remedy);
    // They were worked out from the items as they were last checked.
    if (!session.isChecked) return;
    const items = session.items.map((item, index) => replacements[index] ?? item);
    const locks = items.map((item, index) =>
      session.locksOf(index).filter((cell) => cellsOf(item).includes(cell)),
    );
    session.edit({ design: withItems(session.work.design, items), locks });
  }
}
