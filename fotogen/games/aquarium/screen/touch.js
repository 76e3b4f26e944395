// Small hands: several fingers are down at once, some only rest, and one tap is often two.
//
// A browser sends no click for a finger while another is down, and it sends a late one to whatever has come
// to lie under a finger. So the controls listen to each finger themselves, and a finger's click is dropped.

// Longer than a double tap.
const SETTLING_MS = 500;
let byFinger = false;

export function takeOverTouches() {
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const note = (event) => {
    byFinger = event.pointerType === "touch";
  };
  addEventListener("pointerdown", note, true);
  // A click from a keyboard or a screen reader has no `detail`.
  addEventListener("click", (event) => byFinger && event.detail > 0 && drop(event), true);
  addEventListener("contextmenu", (event) => byFinger && drop(event), true);
  // Safari's own pinch.
  addEventListener("gesturestart", drop);
}

// For what may be scrolled: a finger that lands on it, and lifts without having scrolled.
export function onTap(node, action) {
  const down = new Set();
  node.addEventListener("pointerdown", (event) => event.pointerType === "touch" && down.add(event.pointerId));
  node.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  node.addEventListener("pointerup", (event) => down.delete(event.pointerId) && action());
}

// What has just appeared takes no tap that was meant for what was there before.
export function settle(node) {
  node.classList.add("settling");
  setTimeout(() => node.classList.remove("settling"), SETTLING_MS);
}
