// Long work: how far it is, and a way to stop it.

import { button, h } from "./dom.js";
import { t } from "./words.js";

export function progressView(onCancel) {
  const bar = h("progress", { ariaLabel: t("working") });
  const line = h("small", { lang: "en" }, "…");
  const onProgress = ({ text, done, total }) => {
    line.textContent = text;
    if (total && done) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  };
  return {
    node: h(".progress", h("div", bar, line), onCancel && button(t("cancel"), onCancel, "close")),
    onProgress,
  };
}
