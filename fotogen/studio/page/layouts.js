// The games and their built-in layouts, in pictures and in words.

import { h, sentence } from "./dom.js";
import { catalogue, job, onRefusal } from "./server.js";
import { inOrder, known, language } from "./words.js";

export const gameName = (game) => known(`game.${game}`) ?? sentence(game);
export const defaultLayout = (game) => Object.keys(catalogue.games[game].layouts)[0];
export const layoutsOf = (game) => inOrder("layout.", Object.keys(catalogue.games[game].layouts));
export const layoutName = (name) => known(`layout.${name}`) ?? sentence(name.slice(name.indexOf("-") + 1));
export const layoutSummary = (game, name) =>
  known(`about.${name}`) ?? catalogue.games[game].layouts[name].summary;

const covers = new Map();

// A piece such as the layout gives, drawn by the kit's own code.
export function cover(game, layout, look = { options: { language } }) {
  const key = JSON.stringify([game, layout, look]);
  if (!covers.has(key)) covers.set(key, job("cover", { game, layout, ...look }));
  const image = h("img", { alt: "" });
  const drawn = covers.get(key).then((made) => {
    image.src = made.image;
    return made;
  });
  drawn.catch(onRefusal(() => covers.delete(key)));
  return { node: h(".cover", image), drawn };
}

export const defaultCover = (game) =>
  cover(game, catalogue.games[game].layouts[defaultLayout(game)].data).node;
