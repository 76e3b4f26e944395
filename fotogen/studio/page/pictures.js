// The theme: one of ours, or the user's own pictures, each with its name, its crop and whether it plays.

import { cropDialog } from "./crop.js";
import { titleOf, works } from "./documents.js";
import { fill, h, iconButton, message, pick, same } from "./dom.js";
import { dropZone } from "./files.js";
import { field, without } from "./forms.js";
import { job, latest, lull, onRefusal, upload } from "./server.js";
import { t } from "./words.js";

const OWN = "own";
// What cameras and phones call their files.
const NAMELESS =
  /^(img|dsc[fn]?|pxl|image|photo|picture|foto|screenshot|whatsapp image|p)?[\W_\d]*(\d.*)?\.\w+$/i;

// `subject()` is the game with its layout or design. While one of our themes is chosen, the pictures wait in
// `files.resting`.
export function themeField(schema, current, fallback, subject, hasWords, onChange) {
  const [menu, list, status, faults] = [h("div"), h("ul.pictures"), h("small", { role: "status" }), h("div")];
  const nextCast = latest(new AbortController().signal);
  const refused = onRefusal((refusal) => faults.append(message(refusal.message)));
  const uploads = () => current().files.theme ?? [];
  // By the index of each upload: its tile, and what the server made of it.
  let [tiles, cast] = [[], { names: [], figures: {} }];

  function use(theme, pictures) {
    const { options, files } = current();
    const { theme: _, resting, ...others } = files;
    const kept = pictures.length ? { [theme === OWN ? "theme" : "resting"]: pictures } : {};
    onChange({
      options: without(options, "theme", theme === OWN ? undefined : (theme ?? undefined)),
      files: { ...others, ...kept },
    });
  }

  function rearrange(pictures, theme = OWN) {
    use(theme, pictures);
    draw();
  }

  function change(index, choices) {
    use(OWN, uploads().with(index, { ...uploads()[index], ...choices }));
    recast();
  }

  async function add(files) {
    fill(faults);
    const added = [];
    for (const file of files) await upload(file, "theme").then((made) => added.push(made), refused);
    const pictures = [...(current().files.resting ?? uploads())];
    for (const made of added.filter(
      (each) => !pictures.some((old) => old.id === each.id && old.name === each.name),
    )) {
      const numbered = (number) => t("pictureNumber", { number });
      let number = 1;
      while (pictures.some((each) => each.label === numbered(number))) number++;
      pictures.push(NAMELESS.test(made.name) ? { ...made, label: numbered(number) } : made);
    }
    if (added.length) rearrange(pictures);
  }

  // The first ones play. So one that is called in goes before the last of them.
  function setPlaying(index, plays) {
    const creatures = [...uploads().keys()].filter((at) => cast.names[at]);
    const playing = creatures.filter((at) => cast.names[at] in cast.figures);
    if (subject().design && playing.length >= cast.needed) {
      const spare = creatures.find((at) => !playing.includes(at));
      return plays ? exchange(playing.at(-1), index) : spare === undefined ? draw() : exchange(index, spare);
    }
    const chosen = { ...uploads()[index], left_out: !plays, cast_as: cast.names[index] };
    const place = plays && playing.length ? Math.min(index, playing.at(-1)) : index;
    rearrange(uploads().toSpliced(index, 1).toSpliced(place, 0, chosen));
  }

  // A finished design has its creatures, so one picture can only take the place of another.
  function exchange(going, coming) {
    const labelled = (at) => ({ ...uploads()[at], label: uploads()[at].label ?? cast.names[at] });
    rearrange(
      uploads()
        .with(going, { ...labelled(coming), cast_as: cast.names[going], left_out: false })
        .with(coming, { ...labelled(going), cast_as: undefined, left_out: true }),
    );
  }

  function tile(picture, index) {
    // A design knows the picture by the name that it had.
    const rename = ({ target }) =>
      change(index, {
        label: target.value.trim() || undefined,
        cast_as: subject().design ? (uploads()[index].cast_as ?? cast.names[index]) : undefined,
      });
    const crop = () => cropDialog(uploads()[index], (edges) => change(index, { crop: edges })).catch(refused);
    const about = (what) => `${t(what)}: ${picture.name} (${index + 1})`;
    const parts = {
      image: h("img", { alt: picture.name }),
      name: h("input", {
        value: picture.label ?? "",
        maxLength: 60,
        ariaLabel: about("field.name"),
        oninput: rename,
      }),
      plays: h("input", {
        type: "checkbox",
        ariaLabel: about("plays"),
        "data-id": picture.id,
        onchange: ({ target }) => setPlaying(index, target.checked),
      }),
      crop: iconButton(about("crop"), crop, "crop"),
    };
    const remove = iconButton(about("remove"), () => rearrange(uploads().toSpliced(index, 1)), "remove");
    const tools = h(".row", h("label.switch.field", parts.plays, t("plays")), parts.crop, remove);
    return { ...parts, node: h("li", parts.image, parts.name, tools) };
  }

  async function recast() {
    const [signal, pictures, options] = [nextCast(), uploads(), pick(current().options, ["lift"])];
    if (!pictures.length) return fill(status);
    try {
      await lull(signal);
      cast = await job("cast", { ...subject(), options, files: { theme: pictures } }, { signal });
      // Beside words, pictures are only clues, so any number will do.
      const areClues = hasWords() || cast.has_words;
      if (areClues) cast.figures = {};
      const willing = pictures.filter((picture, index) => cast.names[index] && !picture.left_out).length;
      status.textContent = areClues
        ? t("picturesAreClues")
        : t(willing > cast.needed ? "picturesOver" : "picturesNeeded", { count: cast.needed });
      for (const [index, picture] of pictures.entries())
        await dress(tiles[index], picture, cast.names[index], signal);
    } catch (error) {
      // Whatever is wrong with the pictures is said of the kit as a whole.
      onRefusal(() => {})(error);
    }
  }

  // A file that is no creature, such as a backdrop, has nothing to choose.
  async function dress({ node, image, name, plays, crop }, picture, creature, signal) {
    const figure = cast.figures[creature];
    node.classList.toggle("scenery", !creature);
    name.placeholder = creature ?? "";
    crop.hidden = !creature;
    plays.checked = same(cast.figures, {}) ? !picture.left_out : Boolean(figure);
    node.classList.toggle("resting", Boolean(creature) && !plays.checked);
    const request = {
      file: pick(picture, ["id", "name", "crop"]),
      options: pick(current().options, ["lift"]),
    };
    const plain = () =>
      job("thumbnail", request, { signal }).then(
        (made) => made.image,
        onRefusal(() => {}),
      );
    const address = figure ?? (await plain());
    if (address) image.src = address;
  }

  // With their names and crops.
  function earlierMenu() {
    const earlier = works().filter((work) => work.files.theme);
    const onchange = ({ target }) =>
      rearrange(earlier[target.selectedIndex - 1].files.theme.map((each) => without(each, "cast_as")));
    const options = ["–", ...earlier.map(titleOf)].map((name) => h("option", name));
    return earlier.length > 0 && h("label", t("earlierPictures"), h("select", { onchange }, options));
  }

  function draw() {
    const { options, files } = current();
    const pictures = files.theme ?? files.resting ?? [];
    const offered = { ...schema, examples: [...schema.examples, ...(pictures.length ? [OWN] : [])] };
    const choose = (theme) => rearrange(files.resting ?? uploads(), theme ?? null);
    fill(
      menu,
      field("theme", offered, files.theme ? OWN : options.theme, fallback, choose),
      !pictures.length && earlierMenu(),
    );
    tiles = uploads().map(tile);
    fill(
      list,
      tiles.map((each) => each.node),
    );
    recast();
  }

  draw();
  const zone = dropZone(t("dropPictures"), "picture", add, { multiple: true });
  return Object.assign(h(".field.wide.theme", menu, zone, status, list, faults), { recast });
}
