// A game: the dice, and who earns which part.

import { animate, anyOf, button, element, game, icon, picture, words } from "./page.js";
import { Seat } from "./seat.js";

export class Table {
  // Each of the `players` has a level and a camera.
  constructor(players, onLeave) {
    const first = Math.floor(Math.random() * 12);
    this.seats = players.map(({ level, camera }, number) => {
      const { boards } = game.levels[level];
      return new Seat(number, boards[(first + number) % boards.length], camera, (seat) => this.reward(seat));
    });
    this.onLeave = onLeave;
    this.dice = button("dice", words.roll, () => this.throwDice());
    this.told = element("span", "unseen");
    this.told.role = "status";
    const home = button("round home", words.again, onLeave, icon("home"));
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

  enter(state) {
    this.state = this.node.dataset.state = state;
    this.dice.ariaDisabled = String(state === "rolling" || state === "searching");
    if (state !== "searching" && this.node.matches(":has(:focus-visible)")) this.dice.focus();
  }

  show(faces) {
    this.dice.replaceChildren(...faces.map((face) => element("span", "die", picture(game.faces[face].art))));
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
    this.dice.dataset.roll = roll;
    this.told.textContent = faces.map((face) => game.faces[face].name).join(", ");
    this.largeIsTaken = false;
    for (const seat of this.seats) seat.seek(roll);
    this.enter(this.seats.some((seat) => seat.searching) ? "searching" : "ready");
    if (this.dice.matches(":focus-visible")) this.seats[0].camera.node.focus();
  }

  // Alone, there is nobody to be quicker than, so the large part is for a first photo that is right.
  reward(seat) {
    const large = this.seats.length > 1 ? !this.largeIsTaken : seat.misses === 0;
    this.largeIsTaken = true;
    seat.grow(large ? "large" : "small");
    if (this.seats.some((each) => each.searching)) return;
    const longest = Math.max(...this.seats.map((each) => each.length));
    if (longest <= game.parts.goal) return this.enter("ready");
    for (const each of this.seats) if (longest - each.length < 1e-6) each.crown();
    this.dice.replaceChildren(element("span", "die", icon("play")));
    this.dice.ariaLabel = this.dice.title = words.again;
    this.enter("over");
  }
}
