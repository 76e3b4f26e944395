// The page's own words and the server's messages, in the kits' languages.

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français", es: "Español", ru: "Русский" };
export let language = "en";
const texts = {};

export function browserLanguage() {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en";
}

// All are loaded at the start, so that the language can change while the server is stopped.
export async function loadWords() {
  const load = async (code) => {
    texts[code] = await (await fetch(`words/${code}.json`)).json();
  };
  await Promise.all(Object.keys(LANGUAGES).map(load));
}

export function speak(code) {
  language = document.documentElement.lang = code;
}

// For a name that comes from a game or a model, and that we may have a word for.
export const known = (key) => texts[language][key];

// The most usual choices come first in the words, and those that have no word come last.
export function inOrder(prefix, names) {
  const worded = Object.keys(texts.en)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...new Set([...worded.filter((name) => names.includes(name)), ...names])];
}

// A text with plural forms is chosen by `values.count`.
export function t(key, values = {}) {
  let text = known(key) ?? key;
  if (typeof text === "object")
    text = text[new Intl.PluralRules(language).select(values.count)] ?? text.other;
  // A fraction takes the language's decimal mark.
  const written = (value) =>
    typeof value === "number" && value % 1 ? value.toLocaleString(language) : value;
  return text.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));
}

// The server says all in English, and sends along a table, `said`, of each message in every language.
const said = new Map();

// A reviver for `JSON.parse`, which takes note of these tables.
export function hear(key, value) {
  if (key === "said" && value?.constructor === Object)
    for (const [text, entry] of Object.entries(value)) said.set(text, entry);
  return value;
}

export const worded = (text) => said.get(text)?.[language] ?? text;
// For each line, the path of the setting that it is about.
export const settingsOf = (text) => said.get(text)?.about ?? [];
export const remediesOf = (text) =>
  (said.get(text)?.remedies ?? []).map(({ label, changes }) => ({ label: label[language], changes }));
// The table for messages that are saved with a work.
export const saidOf = (texts) =>
  Object.fromEntries(texts.filter((text) => said.has(text)).map((text) => [text, said.get(text)]));
