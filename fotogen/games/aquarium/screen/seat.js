// One player's side of the table: a fish that grows, a board and a camera.

import { Camera } from "./camera.js";
import { animate, anyOf, button, element, game, icon, picture, words } from "./page.js";

const MISSES_BEFORE_HELP = 3;

export class Seat {
  // The parts that the fish has earned, each as its size and which of that size's pictures it has.
  parts = [];
  // What is being looked for, and the places at which it was not.
  roll = null;
  misses = [];

  constructor(number, board, camera, onPhoto) {
    const look = game.seats[number];
    const { turns } = game.cameras[camera];
    const { places, answers } = board.cameras[camera];
    Object.assign(this, { answers, onPhoto });
    this.name = `${words.player} ${number + 1}`;

    this.tail = this.piece(look.tail, "tail");
    this.fish = element("div", "fish", this.piece(look.head, "head"), this.tail);
    this.fish.style.setProperty("--goal", game.parts.goal);
    this.water = element("div", "water");
    this.verdict = element("div", "verdict");
    this.verdict.role = "status";
    this.tank = element("div", "tank", picture(board.art), this.water, this.verdict);
    this.tank.style.setProperty("--ratio", board.size[0] / board.size[1]);
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      this.water.style[side] = `${(board.area[index] / board.size[index % 2]) * 100}%`;
    }
    this.camera = new Camera(this.water, board.grid, turns, places, number, () => this.click());
    this.shutter = button("round shutter", words.click, () => this.click(), icon("click"));
    this.shutter.ariaDisabled = "true";
    this.camera.node.addEventListener("turned", () => this.showHelp());
    this.turner = button("round turner", words.turn, () => this.camera.turnOnce(), icon("turn"));
    this.turner.hidden = turns.length === 1;
    const controls = element("div", "controls", this.turner, this.shutter);
    this.node = element("section", "seat", this.fish, element("div", "stand", this.tank), controls);
    this.node.ariaLabel = this.name;
    this.node.style.setProperty("--colour", look.colour);
  }

  piece(art, kind) {
    const image = picture(art);
    image.className = kind;
    image.style.setProperty("--length", game.parts.lengths[kind]);
    return image;
  }

  get searching() {
    return this.roll !== null;
  }

  get isHelped() {
    return this.misses.length >= MISSES_BEFORE_HELP;
  }

  get length() {
    const { lengths } = game.parts;
    return this.parts.reduce((sum, [size]) => sum + lengths[size], lengths.head + lengths.tail);
  }

  get saved() {
    const { parts, roll, misses, camera } = this;
    return { parts, roll, misses, place: camera.place, frozen: camera.frozen };
  }

  // A head start is counted in small parts, of which three make a large one.
  begin(start) {
    for (let left = start; left > 0; left -= left >= 3 ? 3 : 1) this.attach(left >= 3 ? "large" : "small");
  }

  restore({ parts, roll, misses, place, frozen }) {
    for (const [size, number] of parts) this.attach(size, number);
    this.camera.rest(place);
    Object.assign(this, { roll, misses });
    this.camera.frozen = frozen;
    this.show();
  }

  seek(roll) {
    // On a board that is not playable, a roll may have no answer. This seat sits that one out.
    this.roll = this.answers[roll].length ? roll : null;
    this.misses = [];
    this.camera.frozen = false;
    this.verdict.replaceChildren();
    this.show();
  }

  show() {
    this.shutter.ariaDisabled = String(!this.searching);
    this.showHelp();
  }

  // A pale camera on an answer. If the real one must be turned to fit it, it and the button both say so.
  showHelp() {
    const { camera } = this;
    const answers = this.searching && this.isHelped ? this.answers[this.roll] : [];
    const fitting = answers.find((place) => camera.places[place][2] === camera.turn);
    const mustTurn = answers.length > 0 && fitting === undefined;
    this.turner.classList.toggle("needed", mustTurn);
    this.water.querySelector(".ghost")?.remove();
    if (!answers.length) return;
    const ghost = camera.ghost(fitting ?? answers[0]);
    if (mustTurn) ghost.append(element("span", "round needed", icon("turn")));
    camera.node.before(ghost);
  }

  click() {
    if (!this.searching) return;
    this.camera.overtake();
    const right = this.answers[this.roll].includes(this.camera.place);
    const kind = right ? "right" : "wrong";
    this.verdict.replaceChildren(element("div", kind, icon(kind), element("span", "unseen", words[kind])));
    if (right) this.succeed();
    else this.miss();
  }

  succeed() {
    animate(this.tank, [{ filter: "brightness(2.2)" }, { filter: "none" }], 450);
    this.roll = null;
    this.camera.frozen = true;
    this.show();
    this.onPhoto(this);
  }

  miss() {
    animate(this.camera.image, { rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, 400);
    // The same photo again is no further try.
    if (!this.misses.includes(this.camera.place)) this.misses.push(this.camera.place);
    this.show();
  }

  attach(size, number = anyOf([...game.parts[size].keys()])) {
    const part = this.piece(game.parts[size][number], size);
    this.tail.before(part);
    this.parts.push([size, number]);
    return part;
  }

  grow(size) {
    animate(this.attach(size), { scale: [0, 1.5, 1] }, 600);
  }

  crown() {
    this.node.classList.add("winner");
    const said = element("span", "unseen", `${words.won}: ${this.name}`);
    this.verdict.replaceChildren(element("div", "won", icon("crown"), said));
  }
}
