// Make: choose a game and a layout, and have a fair one made.

import { classOf } from "./class.js";
import { addWork, changes, read, update } from "./documents.js";
import { button, dialog, fill, folded, h, icon, message, pick, remedyButtons, same } from "./dom.js";
import { dropZone } from "./files.js";
import { amended, explain, fields, keysBut, markUnused, without } from "./forms.js";
import { costLines } from "./kit.js";
import {
  cover,
  defaultCover,
  defaultLayout,
  gameName,
  layoutName,
  layoutSummary,
  layoutsOf,
} from "./layouts.js";
import { hasClass, lookRequest, printingForm, printRequest } from "./printing.js";
import { progressView } from "./progress.js";
import { catalogue, job, latest, lull, onRefusal, upload } from "./server.js";
import { known, language, t } from "./words.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)\b/;
// What stays as it is when another game is chosen.
const CARRIED = ["players", "class_list", "names", "table_size", "language", "paper"];

const SEARCH = ["budget", "twins"];
const USUAL_PLAYERS = 4;

const state = () => read("make") ?? {};
const chosenGame = () => (state().game in catalogue.games ? state().game : Object.keys(catalogue.games)[0]);

export function usualOptions() {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? { paper: "letter" } : {};
  return { ...paper, ...(language === "en" ? {} : { language }) };
}

// What the form says for a game.
function order(game = chosenGame()) {
  const preset = defaultLayout(game);
  const fresh = {
    preset,
    layout: catalogue.games[game].layouts[preset].data,
    search: {},
    options: {},
    files: {},
  };
  return { ...fresh, ...state()[game] };
}

const change = (parts) => update("make", { [chosenGame()]: { ...order(), ...parts } });

function chooseGame(game) {
  const carried = (part) => {
    const own = Object.entries(order(game)[part]).filter(([key]) => !CARRIED.includes(key));
    return Object.fromEntries([
      ...own,
      ...Object.entries(order()[part]).filter(([key]) => CARRIED.includes(key)),
    ]);
  };
  const parts = { options: carried("options"), files: carried("files"), className: order().className };
  update("make", { game, [game]: { ...order(game), ...parts } });
}

// Sets the form up for the next game after this work's, with its class.
export function orderForClass(work) {
  const [games, { file, text }] = [Object.keys(catalogue.games), classOf(work)];
  chooseGame(games[(games.indexOf(work.design.game) + 1) % games.length]);
  const options = without(order().options, "class_list", text);
  change({ options, files: without(order().files, "names", file && [file]), className: work.className });
}

const printed = () => ({ options: { ...usualOptions(), ...order().options }, files: order().files });

// Each player gets a piece of their own, as far as the game has such pieces.
function orderRequest() {
  const [game, { layout, search }, printing] = [chosenGame(), order(), printRequest(printed())];
  const { players } = printing.options;
  const counted = catalogue.games[game].can.count && Number.isInteger(players) && players > 0;
  return {
    game,
    layout,
    ...(counted && { count: Math.min(players, catalogue.most_count) }),
    ...search,
    ...printing,
    // So that the class can change later, and nobody else moves.
    ...(hasClass(printing) && { options: { ...printing.options, keep_names: true } }),
  };
}

const isEdited = ({ preset, layout }) => !same(layout, catalogue.games[chosenGame()].layouts[preset]?.data);

// Unless they are chosen, twins are for children who keep their boards.
function wantsTwins() {
  const { search, layout, options } = order();
  return search.twins ?? layout.twins ?? (hasClass(order()) || options.kit === "easy" || "ages" in options);
}

function card(name, checked, onchange, ...inside) {
  const input = h("input.unseen", {
    type: "radio",
    name,
    checked,
    onchange,
    "data-id": `${name} ${inside[1].textContent}`,
  });
  return h("label.card", input, inside);
}

export function makeScreen(root, signal) {
  const nextPreview = latest(signal);
  const choices = h("section.choices");
  let [form, faults, preview, cost, shown] = [];
  const redrawn = (action) => () => {
    action();
    draw();
  };

  function draw() {
    const game = chosenGame();
    const about = catalogue.games[game];
    [faults, preview, cost, shown] = [h(".faults"), h(".preview"), h("ul.cost")];
    const searchKeys = ["seed", about.can.count && "count", "budget"];
    const defaults = { players: USUAL_PLAYERS, ...order().layout.print, ...usualOptions() };
    const searching = fields(
      catalogue.brief,
      searchKeys,
      () => order().search,
      {},
      (search) => changed({ search }),
    );
    form = h(
      "section.panel.order",
      h("h2", t("step.who")),
      printingForm(about.print, order, defaults, () => ({ game, layout: order().layout }), changed),
      Object.assign(folded(t("rules"), rulesForm(game)), { open: isEdited(order()) }),
      Object.assign(folded(t("search"), h(".fields", searching)), {
        open: searchKeys.some((key) => key in order().search),
      }),
      faults,
      h(
        ".go",
        cost,
        button(t("makeIt"), () => start(), "make", "primary"),
      ),
    );
    const focused = document.activeElement.dataset.id;
    fill(root, h(".make", choices, form, preview));
    drawChoices();
    if (focused) root.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
    foresee();
  }

  // The ticks follow the form: a layout whose rules were edited is no longer ticked.
  function drawChoices() {
    const [game, edited, twins] = [chosenGame(), isEdited(order()), wantsTwins()];
    if (same(shown, [edited, twins])) return;
    shown = [edited, twins];
    const { layouts, can } = catalogue.games[game];
    const titled = (title, more) => [h("strong", title), h("small", more)];
    const gameCard = (each) =>
      card(
        "game",
        each === game,
        redrawn(() => chooseGame(each)),
        defaultCover(each),
        ...titled(gameName(each), known(`pitch.${each}`)),
      );
    const layoutCard = (preset) =>
      card(
        "layout",
        !edited && preset === order().preset,
        redrawn(() => change({ preset, layout: layouts[preset].data })),
        cover(game, layouts[preset].data).node,
        ...titled(layoutName(preset), layoutSummary(game, preset)),
      );
    const ownCard =
      edited &&
      card(
        "layout",
        true,
        () => {},
        h(".cover.own", icon("mend")),
        ...titled(t("ownRules"), t("ownRulesAbout")),
      );
    const twinsCard = (name) =>
      card(
        "twins",
        twins === (name === "twins"),
        () => changed({ search: { ...order().search, twins: name === "twins" } }),
        h("img", { src: `${name}.svg`, alt: "" }),
        ...titled(t(`boards.${name}`), t(`boards.${name}.about`)),
      );
    const group = (heading, step, kind, cards) => [
      h(heading, t(step)),
      h(`.cards.${kind}`, { role: "radiogroup", ariaLabel: t(step) }, cards),
    ];
    fill(
      choices,
      group("h1", "step.game", "games", Object.keys(catalogue.games).map(gameCard)),
      group("h2", "step.layout", "layouts", [layoutsOf(game).map(layoutCard), ownCard]),
      can.twins && group("h2", "step.boards", "sameness", ["different", "twins"].map(twinsCard)),
    );
  }

  function changed(parts) {
    change(parts);
    drawChoices();
    foresee(true);
  }

  function remedies(text, next = () => {}) {
    const printing = keysBut(catalogue.games[chosenGame()].print);
    return remedyButtons(text, ["layout", ...SEARCH, ...printing], (changes) => {
      const { layout, search, options } = order();
      change({
        layout: amended(layout, changes.layout),
        search: { ...search, ...pick(changes, SEARCH) },
        options: { ...options, ...pick(changes, printing) },
      });
      draw();
      next();
    });
  }

  // Before any search: the cost, the look of the user's own rules or pictures, or what is wrong.
  async function foresee(isTyping) {
    const [game, { layout }, stale] = [chosenGame(), order(), nextPreview()];
    const look = lookRequest(printed());
    const isOwn = isEdited(order()) || look.files.theme || look.options.theme || look.options.words;
    try {
      if (isTyping) await lull(stale);
      const planned = await job("plan", orderRequest(), { signal: stale });
      const own = isOwn && cover(game, layout, look);
      const notes = own ? (await own.drawn).notes : [];
      stale.throwIfAborted();
      fill(cost, costLines(planned.cost));
      fill(
        preview,
        own?.node,
        notes.map((note) => message(note, "note", remedies(note))),
      );
      markUnused(form, planned.unused);
      explain(form, faults);
    } catch (error) {
      if (stale.aborted) return;
      for (const part of [cost, preview]) fill(part);
      onRefusal(({ message: text }) => explain(form, faults, text, remedies(text)))(error);
    }
  }

  function rulesForm(game) {
    const { layout: schema, defaults } = catalogue.games[game];
    const refused = h("div");
    const open = ([file]) =>
      upload(file)
        .then((made) => job("open-layout", { game, file: made }))
        .then(({ layout }) => {
          change({ preset: null, layout });
          draw();
        })
        .catch(onRefusal((refusal) => fill(refused, message(refusal.message))));
    const own = fields(
      schema,
      keysBut(schema, "game", "print", "twins"),
      () => order().layout,
      defaults,
      (layout) => changed({ layout }),
    );
    return [h(".fields", own), dropZone(t("openLayout"), "open", open), refused];
  }

  // A remedy is known to work with the `seed` that failed.
  function start(seed) {
    const [game, { preset, className }] = [chosenGame(), order()];
    const kind = isEdited(order()) ? t("ownRules") : preset !== defaultLayout(game) && layoutName(preset);
    const name = [hasClass(order()) && className, gameName(game), kind].filter(Boolean).join(" · ");
    const making = { request: { seed, ...orderRequest() }, name, className, printed: printed() };
    // Kept for this tab alone, so that a reload takes the search up again and a second tab is left in peace.
    sessionStorage.making = JSON.stringify({ ...making, attempt: crypto.randomUUID() });
    resume();
  }

  async function resume() {
    const { request, printed: kept, attempt, ...names } = JSON.parse(sessionStorage.making);
    const cancel = new AbortController();
    const { node, onProgress } = progressView(() => box.close());
    const box = dialog(t("making"), node);
    const open = ({ design, command }) => {
      const made = { command, printed: printRequest(kept) };
      location.hash = `#/make/${addWork({ ...names, design, layout: request.layout, made, ...kept })}`;
    };
    box.addEventListener("close", () => cancel.abort());
    nextPreview();
    explain(form, faults);
    try {
      const stop = AbortSignal.any([cancel.signal, signal]);
      open(await job("generate", request, { signal: stop, onProgress, attempt }));
    } catch (error) {
      onRefusal(({ message: text, seed, fairest }) => {
        const take = fairest && button(t("fairest"), () => open(fairest), "make");
        explain(form, faults, text, [remedies(text, () => start(seed)), take]);
      })(error);
    } finally {
      sessionStorage.removeItem("making");
      box.close();
    }
  }

  changes.addEventListener("make", () => root.querySelector("dialog") || draw(), { signal });
  draw();
  if (sessionStorage.making) resume();
}
