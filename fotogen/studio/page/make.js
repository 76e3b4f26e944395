// Make: choose a game and a layout, and have a fair one made.

import { addWork, changes, read, update } from "./documents.js";
import { button, dialog, fill, folded, h, message, same } from "./dom.js";
import { dropZone } from "./files.js";
import { explain, fields, keysBut } from "./forms.js";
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
import { lookRequest, printingForm, printRequest } from "./printing.js";
import { progressView } from "./progress.js";
import { catalogue, job, latest, onRefusal, upload } from "./server.js";
import { known, language, t } from "./words.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)\b/;
// What stays as it is when another game is chosen.
const CARRIED = ["players", "class_list", "names", "table_size", "language", "paper"];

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
  update("make", { game, [game]: { ...order(game), options: carried("options"), files: carried("files") } });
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
  };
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
  let [form, faults, preview, cost] = [];

  function draw() {
    const game = chosenGame();
    const about = catalogue.games[game];
    const redrawn = (action) => () => {
      action();
      draw();
    };
    const gameCard = (each) =>
      card(
        "game",
        each === game,
        redrawn(() => chooseGame(each)),
        defaultCover(each),
        h("strong", gameName(each)),
        h("small", known(`pitch.${each}`)),
      );
    const layoutCard = (preset, { data }) =>
      card(
        "layout",
        preset === order().preset,
        redrawn(() => change({ preset, layout: data })),
        cover(game, data).node,
        h("strong", layoutName(preset)),
        h("small", layoutSummary(game, preset)),
      );
    [faults, preview, cost] = [h(".faults"), h(".preview"), h("ul.cost")];
    const searchKeys = ["seed", about.can.count && "count", "budget"];
    const defaults = { players: USUAL_PLAYERS, ...order().layout.print, ...usualOptions() };
    form = h(
      "section.panel.order",
      h("h2", t("step.who")),
      printingForm(about.print, order, defaults, changed),
      folded(t("rules"), rulesForm(game)),
      folded(
        t("search"),
        h(
          ".fields",
          fields(
            catalogue.brief,
            searchKeys,
            () => order().search,
            {},
            (search) => changed({ search }),
          ),
        ),
      ),
      faults,
      h(
        ".go",
        cost,
        button(t("makeIt"), () => start(false), "make", "primary"),
      ),
    );
    const choices = h(
      "section.choices",
      h("h1", t("step.game")),
      h(
        ".cards.games",
        { role: "radiogroup", ariaLabel: t("step.game") },
        Object.keys(catalogue.games).map(gameCard),
      ),
      h("h2", t("step.layout")),
      h(
        ".cards.layouts",
        { role: "radiogroup", ariaLabel: t("step.layout") },
        layoutsOf(game).map((name) => layoutCard(name, about.layouts[name])),
      ),
    );
    fill(root, h(".make", choices, form, preview));
    foresee();
  }

  function changed(parts) {
    change(parts);
    foresee();
  }

  // Before any search: the cost, the look of the user's own rules or pictures, or what is wrong.
  async function foresee() {
    const [game, { preset, layout }, stale] = [chosenGame(), order(), nextPreview()];
    const look = lookRequest(printed());
    const isOwn =
      !same(layout, catalogue.games[game].layouts[preset]?.data) || look.files.theme || look.options.theme;
    try {
      const planned = await job("plan", orderRequest(), { signal: stale });
      const own = isOwn && cover(game, layout, look);
      const notes = own ? (await own.drawn).notes : [];
      stale.throwIfAborted();
      fill(cost, costLines(planned.cost));
      fill(
        preview,
        own?.node,
        notes.map((note) => message(note, "note")),
      );
      explain(form, faults);
    } catch (error) {
      if (stale.aborted) return;
      for (const part of [cost, preview]) fill(part);
      onRefusal((refusal) => explain(form, faults, refusal.message))(error);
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
      keysBut(schema, "game", "print"),
      () => order().layout,
      defaults,
      (layout) => changed({ layout }),
    );
    return [h(".fields", own), dropZone(t("openLayout"), "open", open), refused];
  }

  function start(fairest) {
    const [game, { preset }] = [chosenGame(), order()];
    const request = { ...orderRequest(), fairest };
    const name =
      gameName(game) + (preset && preset !== defaultLayout(game) ? ` · ${layoutName(preset)}` : "");
    // Kept for this tab alone, so that a reload takes the search up again and a second tab is left in peace.
    sessionStorage.making = JSON.stringify({
      request,
      name,
      printed: printed(),
      attempt: crypto.randomUUID(),
    });
    resume();
  }

  async function resume() {
    const { request, name, printed: kept, attempt } = JSON.parse(sessionStorage.making);
    const cancel = new AbortController();
    const { node, onProgress } = progressView(() => box.close());
    const box = dialog(t("making"), node);
    box.addEventListener("close", () => cancel.abort());
    nextPreview();
    explain(form, faults);
    try {
      const stop = AbortSignal.any([cancel.signal, signal]);
      const { design, command, trial } = await job("generate", request, {
        signal: stop,
        onProgress,
        attempt,
      });
      const made = { command, trial, printed: printRequest(kept) };
      const id = addWork({ name: `${name} · ${design.seed}`, design, layout: request.layout, made, ...kept });
      location.hash = `#/make/${id}`;
    } catch (error) {
      onRefusal(offerHelp)(error);
    } finally {
      sessionStorage.removeItem("making");
      box.close();
    }
  }

  function offerHelp(refusal) {
    explain(form, faults, refusal.message);
    if (refusal.fairestMayHelp && catalogue.games[chosenGame()].can.fairest) {
      faults.append(button(t("fairest"), () => start(true), "make"));
      faults.scrollIntoView({ block: "center" });
    }
  }

  changes.addEventListener("make", () => root.querySelector("dialog") || draw(), { signal });
  draw();
  if (sessionStorage.making) resume();
}
