// One player's side of the table: a fish that grows, a board and a camera.

import { Camera } from "./camera.js";
import { animate, anyOf, button, element, game, icon, picture, words } from "./page.js";

const MISSES_BEFORE_HELP = 3;

export class Seat {
  constructor(number, board, camera, onPhoto) {
    const [look, { lengths, goal }] = [game.seats[number], game.parts];
    const { turns } = game.cameras[camera];
    const { places, answers } = board.cameras[camera];
    Object.assign(this, { answers, onPhoto, length: lengths.head + lengths.tail, roll: null });
    this.name = `${words.player} ${number + 1}`;

    this.tail = this.piece(look.tail, "tail");
    this.fish = element("div", "fish", this.piece(look.head, "head"), this.tail);
    this.fish.style.setProperty("--goal", goal);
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
    const turner = button("round turner", words.turn, () => this.camera.turnOnce(), icon("turn"));
    turner.hidden = turns.length === 1;
    const controls = element("div", "controls", turner, this.shutter);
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

  seek(roll) {
    // On a board that is not playable, a roll may have no answer. This seat sits that one out.
    this.roll = this.answers[roll].length ? roll : null;
    this.misses = 0;
    this.camera.frozen = false;
    this.shutter.ariaDisabled = String(!this.searching);
    this.verdict.replaceChildren();
  }

  click() {
    if (!this.searching) return;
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
    this.shutter.ariaDisabled = "true";
    this.help?.remove();
    this.onPhoto(this);
  }

  miss() {
    animate(this.camera.image, { rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, 400);
    this.misses += 1;
    if (this.misses === MISSES_BEFORE_HELP) {
      this.help = this.camera.ghost(this.answers[this.roll][0]);
      this.camera.node.before(this.help);
    }
  }

  grow(size) {
    const part = this.piece(anyOf(game.parts[size]), size);
    this.tail.before(part);
    this.length += game.parts.lengths[size];
    animate(part, { scale: [0, 1.5, 1] }, 600);
  }

  crown() {
    this.node.classList.add("winner");
    const said = element("span", "unseen", `${words.won}: ${this.name}`);
    this.verdict.replaceChildren(element("div", "won", icon("crown"), said));
  }
}
