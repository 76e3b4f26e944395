// Changes beyond single cells: adding and removing items, their size and names, and the rules.

import { button, fill, folded, h, iconButton, same } from "../dom.js";
import { explain, fields, keysBut, resolved, without } from "../forms.js";
import { catalogue, onRefusal } from "../server.js";
import { known, t } from "../words.js";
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
    if (!same(tools, this.shownTools)) this.showTools();
    [this.shownRules, this.shownTools] = [rules, tools];
  }

  attempt(form, change) {
    const faults = form.querySelector(".faults");
    explain(form, faults);
    return this.session.attempt(change).catch(onRefusal((refusal) => explain(form, faults, refusal.message)));
  }

  // `change` is given the items, each with its `locks`, and returns them anew.
  changeItems(change) {
    const { session } = this;
    return this.attempt(this.tools, () => {
      const entries = change(session.items.map((item, index) => ({ item, locks: session.locksOf(index) })));
      const locks = entries.map(({ item, locks = [] }) =>
        locks.filter((cell) => cellsOf(item).includes(cell)),
      );
      return {
        design: withItems(
          session.work.design,
          entries.map(({ item }) => item),
        ),
        locks,
      };
    });
  }

  changeItem(change) {
    const index = this.session.item;
    return this.changeItems((entries) =>
      entries.with(index, { ...entries[index], item: change(entries[index].item, entries[index].locks) }),
    );
  }

  async add(item) {
    await this.changeItems((entries) => [...entries, { item }]);
    this.session.select(this.session.items.length - 1);
  }

  addButton(group) {
    const template = this.session.check.templates.find((each) => each.group === group);
    const label = `${known(`add.${this.about.noun}`) ?? t("add")}${group && ` (${group})`}`;
    return (
      template &&
      h(
        ".adder",
        iconButton(label, () => this.add(template.item), "add"),
        h("small", { ariaHidden: "true" }, !isRow(template.item) && group),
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
        iconButton(`${t(name)} −`, resize(-down, -right), "less"),
        h("span", `${t(name)}: ${size}`),
        iconButton(`${t(name)} +`, resize(down, right), "add"),
      );
    const fillOpen = () =>
      this.changeItem((item) =>
        mapped(item, (token) => (token === open ? (palette.held.token ?? open) : token)),
      );
    const reopen = () =>
      this.changeItem((item, locks) => mapped(item, (token, cell) => (locks.includes(cell) ? token : open)));
    const schema = resolved(this.about.design.properties[this.about.items].items, this.about.design);
    const rename = ({ grid, ...named }) => this.changeItem((item) => ({ ...named, grid: item.grid }));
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
    const fold = folded(t("itemTools", { name: session.check.faces[index]?.name ?? "" }), inside);
    fill(this.tools, Object.assign(fold, { open: this.tools.querySelector("details")?.open }));
  }

  showRules(rules) {
    const { session, about } = this;
    // Two keys may have to change together, so what was refused is kept for the next try.
    this.typed = rules;
    const change = (changed) => {
      this.typed = changed;
      return this.attempt(this.rules, () => ({ design: withItems(changed, session.items) }));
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
