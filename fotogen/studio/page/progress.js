// Long work: how far it is, and a way to stop it.

import { button, h } from "./dom.js";
import { t, worded } from "./words.js";

export function progressView(onCancel) {
  const bar = h("progress", { ariaLabel: t("working") });
  const line = h("small", "…");
  const onProgress = ({ text, done, total }) => {
    line.textContent = worded(text);
    if (total && done) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  };
  return {
    node: h(".progress", h("div", bar, line), onCancel && button(t("cancel"), onCancel, "close")),
    onProgress,
  };
}
