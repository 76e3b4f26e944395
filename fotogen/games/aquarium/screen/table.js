// A game: the dice, and who earns which part.

import { animate, anyOf, button, element, game, icon, picture, words } from "./page.js";
import { Seat } from "./seat.js";
import { settle } from "./touch.js";

const faceOn = (die, face) => (game.otherFaces[die - 1] ?? game.faces)[face];

export class Table {
  // Each of the `players` has a level and a camera. `first` says which of a level's boards they get.
  constructor(players, onLeave, first = Math.floor(Math.random() * 12)) {
    this.seats = players.map(({ level, camera }, number) => {
      const { boards } = game.levels[level];
      return new Seat(number, boards[(first + number) % boards.length], camera, (seat) => this.reward(seat));
    });
    Object.assign(this, { players, first, onLeave });
    this.dice = button("dice", words.roll, () => this.throwDice());
    this.told = element("span", "unseen");
    this.told.role = "status";
    const home = button("round home", words.again, () => this.askToLeave(), icon("home"));
    const middle = element("div", "middle", home, this.dice, this.told);
    this.node = element(
      "main",
      `table for-${players.length}`,
      middle,
      ...this.seats.map((seat) => seat.node),
    );
    this.show(game.dice.map((die) => die[0]));
    this.enter("ready");
  }

  get saved() {
    const { players, first, faces, largeIsTaken } = this;
    return { players, first, faces, largeIsTaken, seats: this.seats.map((seat) => seat.saved) };
  }

  restore({ faces, largeIsTaken, seats }) {
    for (const [number, seat] of this.seats.entries()) seat.restore(seats[number]);
    this.largeIsTaken = largeIsTaken;
    this.show(faces);
    this.moveOn();
  }

  // The button that ends the game lies elsewhere than the one that asks, so no run of taps on one spot does.
  askToLeave() {
    if (this.state === "over") return this.onLeave();
    if (this.node.querySelector("dialog")) return;
    const question = element(
      "dialog",
      "",
      button("round start", words.resume, () => question.close(), icon("play")),
      button("round", words.leave, this.onLeave, icon("home")),
    );
    question.ariaLabel = words.again;
    question.addEventListener("close", () => question.remove());
    this.node.append(question);
    question.showModal();
    settle(question);
  }

  enter(state) {
    this.state = this.node.dataset.state = state;
    this.dice.ariaDisabled = String(state === "rolling" || state === "searching");
    if (state !== "searching" && this.node.matches(":has(:focus-visible)")) this.dice.focus();
  }

  show(faces) {
    this.faces = faces;
    this.dice.dataset.roll = game.rolls[faces.join("")];
    this.dice.replaceChildren(
      ...faces.map((face, die) => element("span", "die", picture(faceOn(die, face).art))),
    );
  }

  async throwDice() {
    if (this.state === "over") return this.onLeave();
    if (this.state !== "ready") return;
    this.enter("rolling");
    let faces;
    for (let tumble = 0; tumble < 4; tumble++) {
      faces = game.dice.map(anyOf);
      this.show(faces);
      await Promise.all(
        [...this.dice.children].map((die) => animate(die, { rotate: ["-90deg", "0deg"] }, 130)),
      );
    }
    const roll = game.rolls[faces.join("")];
    this.told.textContent = faces.map((face, die) => faceOn(die, face).name).join(", ");
    this.largeIsTaken = false;
    for (const seat of this.seats) seat.seek(roll);
    this.moveOn();
    if (this.dice.matches(":focus-visible")) this.seats[0].camera.node.focus();
  }

  // The large part is for the first to find the photo without help. Alone, there is nobody to be quicker
  // than, so it is for a first photo that is right.
  reward(seat) {
    const large = this.seats.length > 1 ? !this.largeIsTaken && !seat.isHelped : seat.misses.length === 0;
    this.largeIsTaken ||= large;
    seat.grow(large ? "large" : "small");
    this.moveOn();
  }

  moveOn() {
    if (this.seats.some((each) => each.searching)) return this.enter("searching");
    const longest = Math.max(...this.seats.map((each) => each.length));
    if (longest <= game.parts.goal) return this.enter("ready");
    for (const each of this.seats) if (longest - each.length < 1e-6) each.crown();
    this.dice.replaceChildren(element("span", "die", icon("play")));
    this.dice.ariaLabel = this.dice.title = words.again;
    settle(this.dice);
    this.enter("over");
  }
}
