// A camera on a board. It rests only in the places that the game's data lists.

import { addressOf, element, picture, words } from "./page.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A finger that moves less than this has tapped.
const TAP_PIXELS = 8;
// A finger that has rested while another one steered must move this far to take the camera back.
const WAKE_PIXELS = 24;

// Its node is sent "turned" after each turn.
export class Camera {
  // Those that are down on the water, by their ids; and the one that the camera follows.
  fingers = new Map();
  driver = null;

  // Each of the `places` is a column, a row and one of the `turns`.
  constructor(water, grid, turns, places, seat, onClick) {
    Object.assign(this, { water, turns, places, seat, columns: grid[0].length, rows: grid.length });
    this.image = picture(turns[0].art[seat]);
    this.node = element("div", "camera", this.image);
    Object.assign(this.node, { tabIndex: 0, role: "application", ariaLabel: words.steer });
    water.append(this.node);
    water.addEventListener("pointerdown", (event) => this.land(event));
    water.addEventListener("pointermove", (event) => this.slide(event));
    for (const kind of ["pointerup", "pointercancel", "lostpointercapture"])
      water.addEventListener(kind, (event) => this.lift(event));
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

  // The `aim` is where the player put it. Turns keep to that, so a whole round of them ends where it began.
  rest(place, aim = this.middle(place)) {
    Object.assign(this, { place, aim });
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
    if (this.frozen) return;
    this.rest(this.nearest(this.aim, next), this.aim);
    this.overtake();
    this.node.dispatchEvent(new Event("turned"));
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

  // A finger does nothing by landing, since it may only rest. The camera obeys the latest to tap or to move.
  land(event) {
    this.water.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, { from: event, last: event, rests: false });
  }

  slide(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    finger.last = event;
    if (this.frozen) return;
    if (finger !== this.driver) {
      const moved = Math.hypot(event.clientX - finger.from.clientX, event.clientY - finger.from.clientY);
      if (moved < (finger.rests ? WAKE_PIXELS : TAP_PIXELS)) return;
      finger.grip = this.gripAt(finger.from);
    }
    this.overtake(finger);
    const point = this.pointed(event).map((value, axis) => value + finger.grip[axis]);
    this.rest(this.nearest(point, this.turn));
    this.cover(this.node, point, this.turn);
  }

  lift(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!this.fingers.delete(event.pointerId)) return;
    if (finger === this.driver) this.overtake();
    else if (event.type === "pointerup" && !finger.rests && !this.frozen) {
      this.rest(this.nearest(this.pointed(finger.from), this.turn));
      this.overtake();
    }
  }

  // Taken by its frame, it keeps its place under the finger. Otherwise it comes to the finger.
  gripAt(event) {
    const [point, middle, size] = [this.pointed(event), this.middle(this.place), this.size(this.turn)];
    const grip = middle.map((value, axis) => value - point[axis]);
    const { frame } = this.turns[this.turn];
    return grip.every((way, axis) => Math.abs(way) <= size[axis] / 2 + frame) ? grip : [0, 0];
  }

  // From here on, every finger but the new driver counts as resting where it is.
  overtake(driver = null) {
    for (const finger of this.fingers.values()) Object.assign(finger, { from: finger.last, rests: true });
    this.driver = driver;
    this.node.classList.toggle("held", driver !== null);
    if (!driver) this.rest(this.place, this.aim);
  }
}
