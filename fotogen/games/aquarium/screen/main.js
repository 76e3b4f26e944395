// Choosing who plays, on which level and with which camera. All of it is in pictures.

import { element, game, icon, picture, words } from "./page.js";
import { Table } from "./table.js";

const chosen = { count: 0, players: game.seats.map(() => ({ level: 0, camera: 0 })) };

// Radio buttons that set `owner[key]`. Each of the options is a label and a picture.
function choice(name, options, owner, key) {
  const labels = options.map(([label, ...art], index) => {
    const input = document.createElement("input");
    Object.assign(input, { type: "radio", name, checked: owner[key] === index, ariaLabel: label });
    input.addEventListener("change", () => {
      owner[key] = index;
    });
    return Object.assign(element("label", "option", input, ...art), { title: label });
  });
  return element("div", `choice ${key}-choice`, ...labels);
}

function seatChoices(player, number) {
  const levels = game.levels.map((level, index) => {
    const stars = element("span", "stars", ...Array.from({ length: index + 1 }, () => icon("star")));
    return [`${words.level} ${index + 1}`, picture(level.boards[0].art), stars];
  });
  const cameras = game.cameras.map(({ name, turns }) => {
    const image = picture(turns[0].art[number]);
    image.style.setProperty("--rows", turns[0].window.length);
    return [`${words.camera}: ${name}`, image];
  });
  const { head, tail } = game.seats[number];
  const group = element(
    "div",
    "player",
    element("div", "mascot", picture(head), picture(tail)),
    choice(`level-${number}`, levels, player, "level"),
    choice(`camera-${number}`, cameras, player, "camera"),
  );
  return Object.assign(group, { role: "group", ariaLabel: `${words.player} ${number + 1}` });
}

function show(node, focused) {
  const byKeyboard = document.querySelector(":focus-visible");
  document.querySelector("main")?.remove();
  document.body.append(node);
  if (byKeyboard) focused.focus();
}

function lobby() {
  const counts = [
    [words.alone, icon("child")],
    [words.together, icon("child"), icon("child")],
  ];
  const start = element("button", "round start", icon("play"));
  start.ariaLabel = start.title = words.start;
  start.addEventListener("click", () => {
    const table = new Table(chosen.players.slice(0, chosen.count + 1), lobby);
    show(table.node, table.dice);
  });
  const players = element("div", "players", ...chosen.players.map(seatChoices));
  const title = element("h1", "", document.title);
  show(element("main", "lobby", title, choice("count", counts, chosen, "count"), players, start), start);
}

lobby();
