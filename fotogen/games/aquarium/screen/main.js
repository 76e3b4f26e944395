// Choosing who plays, on which level and with which camera. All of it is in pictures.

import { button, element, game, icon, picture, words } from "./page.js";
import { Table } from "./table.js";
import { onTap, settle, takeOverTouches } from "./touch.js";

const KEY = `aquarium ${game.id}`;
const before = recalled();
const { level, camera } = game.usual;
const chosen = before.chosen ?? {
  count: game.family.length > 0 ? 1 : 0,
  players: game.seats.map((_, member) => ({ level, camera, member })),
};
let table = null;

// A game lasts as long as its tab. Where the browser keeps nothing for a page, it is played all the same.
function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

function remember() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ chosen, table: table?.saved }));
  } catch {}
}

// Radio buttons that set `owner[key]`. Each of the options is a label and a picture.
function choice(name, options, owner, key) {
  const labels = options.map(([label, ...art], index) => {
    const input = document.createElement("input");
    Object.assign(input, { type: "radio", name, checked: owner[key] === index, ariaLabel: label });
    const choose = () => {
      input.checked = true;
      owner[key] = index;
    };
    const option = Object.assign(element("label", "option", input, ...art), { title: label });
    input.addEventListener("change", choose);
    onTap(option, choose);
    return option;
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
  const members = game.family.map(({ label, age }) => [label, element("span", "age", age)]);
  const { head, tail } = game.seats[number];
  const group = element(
    "div",
    "player",
    element("div", "mascot", picture(head), picture(tail)),
    ...(members.length > 0
      ? [choice(`member-${number}`, members, player, "member")]
      : [
          choice(`level-${number}`, levels, player, "level"),
          choice(`camera-${number}`, cameras, player, "camera"),
        ]),
  );
  return Object.assign(group, { role: "group", ariaLabel: `${words.player} ${number + 1}` });
}

function show(node, focused) {
  const byKeyboard = document.querySelector(":focus-visible");
  document.querySelector("main")?.remove();
  document.body.append(node);
  settle(node);
  if (byKeyboard) focused.focus();
}

// Each player's level, board, camera and head start, and whether the boards are passed.
function matchOf(players) {
  if (game.family.length === 0) {
    const first = Math.floor(Math.random() * 12);
    const passing = game.passing && players[0].level === players[1]?.level;
    return { passing, players: players.map((player, n) => ({ ...player, board: first + n, start: 0 })) };
  }
  const [one, other] = players.map(({ member }) => member);
  const [duel, mirrored] = [game.duels[`${one} ${other}`], game.duels[`${other} ${one}`]];
  if (mirrored) return { ...mirrored, players: [...mirrored.players].reverse() };
  return duel ?? { passing: false, players: players.map(() => ({ ...game.family[one], start: 0 })) };
}

function play(match) {
  table = new Table(match, lobby);
  show(table.node, table.dice);
}

function lobby() {
  table = null;
  const counts = [
    [words.alone, icon("child")],
    [words.together, icon("child"), icon("child")],
  ];
  const begin = () => play(matchOf(chosen.players.slice(0, chosen.count + 1)));
  const start = button("round start", words.start, begin, icon("play"));
  const players = element("div", "players", ...chosen.players.map(seatChoices));
  const title = element("h1", "", document.title);
  show(element("main", "lobby", title, choice("count", counts, chosen, "count"), players, start), start);
}

takeOverTouches();
addEventListener("pagehide", remember);
// A tablet may drop a hidden page without a further word.
document.addEventListener("visibilitychange", remember);
if (before.table) {
  play(before.table.match);
  table.restore(before.table);
} else lobby();
