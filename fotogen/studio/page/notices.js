// What concerns the whole studio, said at the top of the page.

import { h, icon, iconButton } from "./dom.js";
import { t } from "./words.js";

const shown = new Map();

export function notify(id, text, { kind = "warning", action, lasting = false } = {}) {
  if (shown.get(id)?.dataset.text === text) return;
  dismiss(id);
  const close = !lasting && iconButton(t("close"), () => dismiss(id), "close");
  shown.set(id, h(`.notice.${kind}`, { "data-text": text }, icon(kind), h("span", text), action, close));
  document.getElementById("notices").append(shown.get(id));
}

export function dismiss(id) {
  shown.get(id)?.remove();
  shown.delete(id);
}
