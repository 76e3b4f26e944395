// Changes beyond single cells: adding and removing items, their size and names, and the rules.

import { button, fill, folded, h, iconButton, same, stepButton } from "../dom.js";
import { explain, fields, keysBut, resolved, without } from "../forms.js";
import { catalogue } from "../server.js";
import { known, t, worded } from "../words.js";
import { cellsOf, isRow, mapped, resized, rowsOf, withItems } from "./items.js";

const NOT_RULES = ["format_version", "game", "seed", "generator", "print"];

export class Structure {
  tools = h(".tools");
  rules = h("div");

  constructor(session, palette) {
    Object.assign(this, { session, palette, about: catalogue.games[session.work.design.game] });
  }

  // A form keeps what is typed in it until what it shows is changed from elsewhere.
  show() {
    const { work, item, items, check } = this.session;
    const rules = without(work.design, this.about.items);
    if (!same(rules, this.shownRules) && !same(rules, this.typed)) this.showRules(rules);
    const tools = [
      item,
      items.length,
      cellsOf(items[item]).at(-1),
      { ...items[item], grid: 0 },
      check.faces[item],
    ];
    const isTyping = this.tools.querySelector("input:focus") && item === this.shownTools[0];
    if (!same(tools, this.shownTools) && !isTyping) this.showTools();
    this.tools.querySelector("summary").textContent = t("itemTools", {
      name: worded(check.faces[item]?.name) ?? "",
    });
    [this.shownRules, this.shownTools] = [rules, tools];
  }

  attempt(form, edit, stroke) {
    this.lastUsed = form;
    explain(form, form.querySelector(".faults"));
    this.session.attempt(edit, stroke);
  }

  // Whether a form could take it. The form stays as it is, although the design has gone back.
  explainRefusal(refusal) {
    this.shownRules = without(this.session.work.design, this.about.items);
    if (this.lastUsed) explain(this.lastUsed, this.lastUsed.querySelector(".faults"), refusal.message);
    return Boolean(this.lastUsed);
  }

  // `change` is given the items, each with its `locks`, and returns them anew.
  changeItems(change, stroke) {
    const { session } = this;
    const entries = change(session.items.map((item, index) => ({ item, locks: session.locksOf(index) })));
    const locks = entries.map(({ item, locks = [] }) => locks.filter((cell) => cellsOf(item).includes(cell)));
    const items = entries.map(({ item }) => item);
    this.attempt(this.tools, { design: withItems(session.work.design, items), locks }, stroke);
  }

  changeItem(change, stroke) {
    const index = this.session.item;
    const changed = ({ item, locks }) => ({ item: change(item, locks), locks });
    this.changeItems((entries) => entries.with(index, changed(entries[index])), stroke);
  }

  add(item) {
    this.changeItems((entries) => [...entries, { item }]);
    this.session.select(this.session.items.length - 1);
  }

  addButton(group) {
    const template = this.session.check.templates.find((each) => each.group === group);
    const label = `${known(`add.${this.about.noun}`) ?? t("add")}${group && ` (${worded(group)})`}`;
    return (
      template &&
      h(
        ".adder",
        iconButton(label, () => this.add(template.item), "add"),
        h("small", { ariaHidden: "true" }, !isRow(template.item) && worded(group)),
      )
    );
  }

  showTools() {
    const { session, palette } = this;
    const [index, { open }] = [session.item, session.check];
    const current = () => session.items[index];
    const resize = (down, right) => () =>
      this.changeItem((item) =>
        resized(
          item,
          Math.max(1, rowsOf(item).length + down),
          Math.max(1, rowsOf(item)[0].length + right),
          open,
        ),
      );
    const stepper = (name, size, down, right) =>
      h(
        ".stepper",
        stepButton(`${t(name)} −`, resize(-down, -right), "less"),
        h("span", `${t(name)}: ${size}`),
        stepButton(`${t(name)} +`, resize(down, right), "add"),
      );
    const fillOpen = () =>
      this.changeItem((item) =>
        mapped(item, (token) => (token === open ? (palette.held.token ?? open) : token)),
      );
    const reopen = () =>
      this.changeItem((item, locks) => mapped(item, (token, cell) => (locks.includes(cell) ? token : open)));
    const schema = resolved(this.about.design.properties[this.about.items].items, this.about.design);
    const rename = ({ grid, ...named }) =>
      this.changeItem((item) => ({ ...named, grid: item.grid }), document.activeElement);
    const rows = rowsOf(current());
    const inside = [
      h(
        ".actions",
        button(t("fillOpen"), fillOpen, "draw"),
        button(t("reopen"), reopen, "sketch"),
        button(
          t("duplicate"),
          () => this.add(isRow(current()) ? current() : without(current(), "name")),
          "copy",
        ),
        session.items.length > 1 &&
          button(t("remove"), () => this.changeItems((entries) => entries.toSpliced(index, 1)), "remove"),
      ),
      h(
        ".actions",
        stepper("columns", rows[0].length, 0, 1),
        !isRow(current()) && stepper("rows", rows.length, 1, 0),
      ),
      !isRow(current()) &&
        h(".fields", fields(schema, keysBut(schema, "grid"), current, {}, rename, this.about.design)),
      h(".faults"),
    ];
    const fold = folded("", inside);
    fill(this.tools, Object.assign(fold, { open: this.tools.querySelector("details")?.open }));
  }

  showRules(rules) {
    const { session, about } = this;
    // Two keys may have to change together, so what was refused is kept for the next try.
    this.typed = rules;
    const change = (changed) => {
      this.typed = changed;
      this.attempt(this.rules, { design: withItems(changed, session.items) }, document.activeElement);
    };
    const keys = keysBut(about.design, ...NOT_RULES, about.items);
    const fold = folded(
      t("rules"),
      h(
        ".fields",
        fields(about.design, keys, () => this.typed, about.defaults, change),
      ),
      h(".faults"),
    );
    fill(this.rules, Object.assign(fold, { open: this.rules.querySelector("details")?.open }));
  }
}
