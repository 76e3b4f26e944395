// Variants of one setting, side by side: a panel for each measure, and a button that makes each.

import { button, dialog, fill, h, iconButton, message } from "./dom.js";
import { keysBut, labelOf, resolved } from "./forms.js";
import { progressView } from "./progress.js";
import { catalogue, job, latest, onRefusal } from "./server.js";
import { language, t } from "./words.js";

// With the digits that each is shown to.
const MEASURES = { length: 1, tied: 0, gap: 1, skill: 0, slides: 1, effort: 2, sheets: 0 };
const SHARES = ["tied", "skill"];

// Each has its key, its label, and values to start from.
function settingsOf(game, layout) {
  const { layout: schema, defaults } = catalogue.games[game];
  const setting = (key, label, own, value) => {
    const near = own.type === "integer" && [-1, 0, 1].map((step) => value + step);
    const values = own.enum ?? (own.type === "boolean" ? [true, false] : near || [JSON.stringify(value)]);
    return value === undefined ? [] : [{ key, label, values: values.join(", ") }];
  };
  return keysBut(schema, "game", "print", "drawn", "rocks", "cameras", "depths", "catches").flatMap((key) => {
    const own = resolved(schema.properties[key], schema);
    if (own.type !== "object") return setting(key, labelOf(key), own, layout[key] ?? defaults[key]);
    return Object.entries({ ...defaults[key], ...layout[key] }).flatMap(([part, value]) => {
      const inner = resolved(own.properties?.[part] ?? own.additionalProperties, schema);
      return setting(`${key}.${part}`, `${labelOf(key)}: ${labelOf(part)}`, inner, value);
    });
  });
}

export function compareVariants(game, layout, make, outer) {
  const closed = new AbortController();
  const next = latest(AbortSignal.any([closed.signal, outer]));
  const [settings, chart] = [settingsOf(game, layout), h(".chart")];
  const values = h("input", { value: settings[0].values, spellcheck: false });
  const onchange = () => {
    values.value = settings[menu.selectedIndex].values;
  };
  const menu = h(
    "select",
    { onchange },
    settings.map((each) => h("option", each.label)),
  );
  const pick = (row) => {
    box.close();
    make(row.layout);
  };
  const run = (event) => {
    event.preventDefault();
    const { node, onProgress } = progressView(() => box.close());
    const vary = `${settings[menu.selectedIndex].key}=${values.value}`;
    fill(chart, node);
    job("compare", { game, layout, vary }, { signal: next(), onProgress })
      .then(({ rows }) => fill(chart, chartOf(rows, pick)))
      .catch(onRefusal((refusal) => fill(chart, message(refusal.message))));
  };
  const form = h(
    "form.fields.vary",
    { onsubmit: run },
    h("label.field", t("vary.setting"), menu),
    h("label.field", t("field.vary"), values),
    h("button.button.primary", { type: "submit" }, t("vary.run")),
  );
  const box = dialog(
    t("vary"),
    iconButton(t("close"), () => box.close(), "close"),
    form,
    chart,
  );
  box.classList.add("wide");
  box.addEventListener("close", () => closed.abort());
}

const settingIn = (row) => row.variant.slice(row.variant.indexOf("=") + 1);

function chartOf(rows, pick) {
  const panel = ([key, digits]) => {
    const measured = rows.filter((row) => row.spread[key]);
    const widest = Math.max(...measured.map((row) => row.spread[key][1])) * 1.04 || 1;
    const style = SHARES.includes(key) ? "percent" : "decimal";
    const bar = (row) => {
      const [low, high] = row.spread[key].map((end) => end / widest);
      const text = row[key].toLocaleString(language, {
        style,
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      });
      const ends = { "--share": row[key] / widest, "--low": low, "--high": high };
      return h(".bar", h("span", settingIn(row)), h("i", ends, h("u")), h("b", text));
    };
    return measured.length > 0 && h("figure", h("h3", t(`measure.${key}`)), measured.map(bar));
  };
  const choice = (row) =>
    row.fair
      ? button(t("vary.make", { value: settingIn(row) }), () => pick(row), "make")
      : h(".refused", h("strong", settingIn(row)), message(row.reason, "warning"));
  return [
    h(".charts.variants", Object.entries(MEASURES).map(panel)),
    h("small", t("vary.key")),
    h(".actions", rows.map(choice)),
  ];
}
