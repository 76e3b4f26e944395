// A game: the dice, and who earns which part.

import { animate, anyOf, button, element, game, icon, picture, words } from "./page.js";
import { Seat } from "./seat.js";
import { settle } from "./touch.js";

const faceOn = (die, face) => (game.otherFaces[die - 1] ?? game.faces)[face];

export class Table {
  // The `match` has each player's level, board, camera and head start, and says if the boards are passed.
  constructor(match, onLeave) {
    Object.assign(this, { match, onLeave, rounds: 0 });
    const { players } = match;
    this.seats = players.map((_, number) => this.seatAt(number));
    for (const [number, seat] of this.seats.entries()) seat.begin(players[number].start);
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

  seatAt(number) {
    const { players, passing } = this.match;
    const passes = passing ? Math.max(0, this.rounds - 1) : 0;
    const { level, board } = players[(number + passes) % players.length];
    const { boards } = game.levels[level];
    return new Seat(number, boards[board % boards.length], players[number].camera, (seat) =>
      this.reward(seat),
    );
  }

  // Each seat gets this round's board, and is otherwise as it was saved.
  deal(saved) {
    this.seats = this.seats.map((old, number) => {
      const seat = this.seatAt(number);
      old.node.replaceWith(seat.node);
      seat.restore(saved[number]);
      return seat;
    });
  }

  get saved() {
    const { match, rounds, faces, largeIsTaken } = this;
    return { match, rounds, faces, largeIsTaken, seats: this.seats.map((seat) => seat.saved) };
  }

  restore({ rounds, faces, largeIsTaken, seats }) {
    this.rounds = rounds;
    this.deal(seats);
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
    if (++this.rounds > 1 && this.match.passing) this.deal(this.saved.seats);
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
