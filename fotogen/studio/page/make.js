// Make: choose a game and a layout, and have a fair one made.

import { classIdOf, classTitle, currentList, gamesOf, hasList, withList } from "./classes.js";
import { compareVariants } from "./compare.js";
import { addWork, changes, read, titleOf, update } from "./documents.js";
import { button, dialog, fill, folded, h, icon, link, message, pick, remedyButtons, same } from "./dom.js";
import { dropZone } from "./files.js";
import { amended, explain, fields, keysBut, markUnused } from "./forms.js";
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
import { catalogue, job, latest, lull, onRefusal, upload } from "./server.js";
import { known, language, t } from "./words.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)\b/;
// What is the user's own and not a game's, and so stays when another game is chosen.
const SHARED = {
  options: ["players", "ages", "speeds", "table_size", "language", "paper", "lift"],
  files: ["theme", "resting"],
};
const SEARCH = ["budget", "twins"];

const state = () => read("make") ?? {};
const chosenGame = () => (state().game in catalogue.games ? state().game : Object.keys(catalogue.games)[0]);

export function usualOptions() {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? { paper: "letter" } : {};
  return { ...paper, ...(language === "en" ? {} : { language }) };
}

// Releases 1.1 and 1.2 kept a copy with each game.
function shared() {
  const own = state().shared ?? state()[chosenGame()] ?? {};
  const { options = {}, files = {} } = own;
  return {
    options: pick(options, SHARED.options),
    files: pick(files, SHARED.files),
    classId: classIdOf(own),
  };
}

const takes = (game, key) => (key === "resting" ? "theme" : key) in catalogue.games[game].print.properties;
const where = (values, test) => pick(values, Object.keys(values).filter(test));

// What the form says for a game.
function order(game = chosenGame()) {
  const preset = defaultLayout(game);
  const own = { preset, layout: catalogue.games[game].layouts[preset].data, search: {}, ...state()[game] };
  const both = (part) => ({
    ...where(own[part] ?? {}, (key) => ![...SHARED[part], "class_list", "names"].includes(key)),
    ...where(shared()[part], (key) => takes(game, key)),
  });
  const { classId } = shared();
  return {
    ...own,
    options: both("options"),
    files: both("files"),
    classId: read(classId)?.deleted ? null : classId,
  };
}

function change(parts) {
  const game = chosenGame();
  const { classId, ...own } = { ...order(), ...parts };
  const kept = (part) => ({
    ...where(shared()[part], (key) => !takes(game, key)),
    ...pick(own[part], SHARED[part]),
  });
  update("make", { [game]: own, shared: { options: kept("options"), files: kept("files"), classId } });
}

const chooseGame = (game) => update("make", { game, shared: shared() });

// Sets the form up for a class, and for the next game after the one that it has just had.
export function orderForClass(classId, after) {
  const games = Object.keys(catalogue.games);
  if (after) chooseGame(games[(games.indexOf(after) + 1) % games.length]);
  change({ classId });
  location.hash = "#/make";
}

function printed() {
  const { options, files, classId } = order();
  return withList({ options: { ...usualOptions(), ...options }, files }, currentList(classId));
}

const orderRequest = () => ({
  game: chosenGame(),
  layout: order().layout,
  ...order().search,
  ...printRequest(printed()),
});

const isEdited = ({ preset, layout }) => !same(layout, catalogue.games[chosenGame()].layouts[preset]?.data);

function card(name, checked, choose, ...inside) {
  const input = h("input.unseen", {
    type: "radio",
    name,
    checked,
    // Also when it is ticked already, since that may only have been a guess.
    onclick: choose,
    "data-id": `${name} ${inside[1].textContent}`,
  });
  return h("label.card", input, inside);
}

export function makeScreen(root, signal) {
  const [nextPreview, nextAhead] = [latest(signal), latest(signal)];
  let nextAttempt = crypto.randomUUID();
  const choices = h("section.choices");
  let [form, printing, faults, preview, cost, earlier, shown, usualTwins, ahead] = [];
  const redrawn = (action) => () => {
    action();
    draw();
  };

  function draw() {
    const game = chosenGame();
    const about = catalogue.games[game];
    [faults, preview, cost, earlier, shown] = [h(".faults"), h(".preview"), h("ul.cost"), h("div")];
    const searchKeys = ["seed", about.can.count && "count", "budget"];
    const defaults = { ...order().layout.print, ...usualOptions() };
    printing = printingForm(about.print, order, defaults, () => ({ game, layout: order().layout }), changed);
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
      printing.nodes,
      Object.assign(folded(t("rules"), rulesForm(game)), { open: isEdited(order()) }),
      Object.assign(folded(t("search"), h(".fields", searching)), {
        open: searchKeys.some((key) => key in order().search),
      }),
      faults,
      h(
        ".go",
        earlier,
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
    const [game, edited, twins] = [
      chosenGame(),
      isEdited(order()),
      order().search.twins ?? usualTwins ?? false,
    ];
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
    const keys = keysBut(catalogue.games[chosenGame()].print);
    return remedyButtons(text, ["layout", ...SEARCH, ...keys], (changes) => {
      const { layout, search, options } = order();
      change({
        layout: amended(layout, changes.layout),
        search: { ...search, ...pick(changes, SEARCH) },
        options: { ...options, ...pick(changes, keys) },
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
    const had = order().classId && gamesOf(order().classId).find((work) => work.design.game === game);
    fill(earlier, had && message(t("classHasGame"), "note", link(titleOf(had), `#/make/${had.id}`, "open")));
    try {
      if (isTyping) await lull(stale);
      const planned = await job("plan", orderRequest(), { signal: stale });
      const own = isOwn && cover(game, layout, look);
      const notes = own ? (await own.drawn).notes : [];
      stale.throwIfAborted();
      fill(cost, costLines(planned.cost));
      printing.show(planned);
      usualTwins = planned.twins;
      makeAhead();
      drawChoices();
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

  // The usual game is made while the user looks at the form. Pressing the button then asks for the same job.
  function makeAhead() {
    const { preset, search, options, files, classId } = order();
    const isUsual = preset === defaultLayout(chosenGame()) && !isEdited(order()) && !classId;
    const request = isUsual && same({ ...search, ...options, ...files }, {}) && orderRequest();
    if (same(request, ahead)) return;
    const stop = nextAhead();
    ahead = request;
    if (request) job("generate", request, { signal: stop, attempt: nextAttempt }).catch(onRefusal(() => {}));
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
    const make = (layout) => {
      change({ layout });
      draw();
      start();
    };
    const comparing = button(t("vary"), () => compareVariants(game, order().layout, make, signal), "chart");
    return [comparing, h(".fields", own), dropZone(t("openLayout"), "open", open), refused];
  }

  // A remedy is known to work with the `seed` that failed.
  function start(seed) {
    const [game, { preset, classId }] = [chosenGame(), order()];
    const kind = isEdited(order()) ? t("ownRules") : preset !== defaultLayout(game) && layoutName(preset);
    const name = [hasList(read(classId)) && classTitle(read(classId)), gameName(game), kind]
      .filter(Boolean)
      .join(" · ");
    const making = { request: { seed, ...orderRequest() }, name, classId, printed: printed() };
    // Kept for this tab alone, so that a reload takes the search up again and a second tab is left in peace.
    if (!same(making.request, ahead)) nextAhead();
    sessionStorage.making = JSON.stringify({ ...making, attempt: nextAttempt });
    nextAttempt = crypto.randomUUID();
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
