// A camera on a board. It rests only in the places that the game's data lists.

import { addressOf, element, picture, words } from "./page.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A finger that moves less than this has tapped.
const TAP_PIXELS = 8;

export class Camera {
  // Each of the `places` is a column, a row and one of the `turns`.
  constructor(water, grid, turns, places, seat, onClick) {
    Object.assign(this, { water, turns, places, seat, columns: grid[0].length, rows: grid.length });
    this.image = picture(turns[0].art[seat]);
    this.node = element("div", "camera", this.image);
    Object.assign(this.node, { tabIndex: 0, role: "application", ariaLabel: words.steer });
    water.append(this.node);
    water.addEventListener("pointerdown", (event) => this.drag(event));
    this.node.addEventListener("keydown", (event) => this.press(event, onClick));
    this.rest(this.nearest([this.columns / 2, this.rows / 2], places[0][2]));
  }

  get turn() {
    return this.places[this.place][2];
  }

  size(turn) {
    const { window } = this.turns[turn];
    return [window[0].length, window.length];
  }

  middle(place) {
    const [column, row, turn] = this.places[place];
    const [width, height] = this.size(turn);
    return [column + width / 2, row + height / 2];
  }

  nearest([x, y], turn, allowed = () => true) {
    let [best, least] = [this.place, Infinity];
    for (const [place, [, , its]] of this.places.entries()) {
      const [mx, my] = this.middle(place);
      const distance = Math.hypot(mx - x, my - y);
      if (its === turn && distance < least && allowed(mx, my)) [best, least] = [place, distance];
    }
    return best;
  }

  // Lays a node over a window with this middle.
  cover(node, [x, y], turn) {
    const [width, height] = this.size(turn);
    const { frame } = this.turns[turn];
    node.style.left = `${((x - width / 2 - frame) / this.columns) * 100}%`;
    node.style.top = `${((y - height / 2 - frame) / this.rows) * 100}%`;
    node.style.width = `${((width + 2 * frame) / this.columns) * 100}%`;
    node.style.height = `${((height + 2 * frame) / this.rows) * 100}%`;
  }

  rest(place) {
    this.place = place;
    this.node.dataset.place = place;
    this.image.src = addressOf(this.turns[this.turn].art[this.seat]);
    this.cover(this.node, this.middle(place), this.turn);
  }

  // A pale camera, to show where this one belongs.
  ghost(place) {
    const turn = this.places[place][2];
    const node = element("div", "ghost", picture(this.turns[turn].art[this.seat]));
    this.cover(node, this.middle(place), turn);
    return node;
  }

  turnOnce() {
    const usable = [...new Set(this.places.map((place) => place[2]))];
    const next = usable[(usable.indexOf(this.turn) + 1) % usable.length];
    if (!this.frozen) this.rest(this.nearest(this.middle(this.place), next));
  }

  press(event, onClick) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.step(...ARROWS[event.key].map((way) => (this.flipped ? -way : way)));
    else if (event.code === "KeyR") this.turnOnce();
    else if (event.key === "Enter" || event.key === " ") onClick();
    else return;
    event.preventDefault();
  }

  step(right, down) {
    const [x, y] = this.middle(this.place);
    const ahead = (mx, my) => (mx - x) * right + (my - y) * down > 0;
    if (!this.frozen) this.rest(this.nearest([x + right, y + down], this.turn, ahead));
  }

  // The player across the tablet sees everything upside down.
  get flipped() {
    return getComputedStyle(this.water).getPropertyValue("--flipped") === "1";
  }

  pointed(event) {
    const box = this.water.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const [x, y] = shares.map((share) => Math.min(1, Math.max(0, this.flipped ? 1 - share : share)));
    return [x * this.columns, y * this.rows];
  }

  // Taken by its frame, it follows the finger. A touch elsewhere calls it there, and so does a tap on it.
  drag(start) {
    if (this.frozen || this.node.classList.contains("held")) return;
    const [from, middle] = [this.pointed(start), this.middle(this.place)];
    const grip = this.node.contains(start.target) ? [middle[0] - from[0], middle[1] - from[1]] : [0, 0];
    const dragging = new AbortController();
    let isTap = true;
    const follow = (event) => {
      if (event.pointerId !== start.pointerId || this.frozen) return;
      isTap &&= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TAP_PIXELS;
      const point = this.pointed(event).map((value, axis) => value + grip[axis]);
      this.rest(this.nearest(point, this.turn));
      this.cover(this.node, point, this.turn);
    };
    const drop = (event) => {
      if (event.pointerId !== start.pointerId) return;
      dragging.abort();
      this.node.classList.remove("held");
      const tapped = isTap && event.type === "pointerup" && !this.frozen;
      this.rest(tapped ? this.nearest(from, this.turn) : this.place);
    };
    this.water.setPointerCapture(start.pointerId);
    this.water.addEventListener("pointermove", follow, { signal: dragging.signal });
    this.water.addEventListener("lostpointercapture", drop, { signal: dragging.signal });
    this.water.addEventListener("pointerup", drop, { signal: dragging.signal });
    this.node.classList.add("held");
    follow(start);
  }
}
