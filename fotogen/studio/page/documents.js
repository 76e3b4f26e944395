// The user's work. The server keeps it; the browser keeps what the server has not confirmed yet.

import { link, same } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { call, connection, onRefusal } from "./server.js";
import { language, t, worded } from "./words.js";

const WORK = "work-";
export const CLASS = "class-";
const UNSENT = "unsent:";
const tab = crypto.randomUUID();
const otherTabs = new BroadcastChannel("documents");
// Each has the server's `revision` and value (`base`), ours (`value`), and the one on its way (`sent`).
const documents = new Map();
// Tells of changes that were made elsewhere: by the document's name, and as ANY.
export const ANY = "any document";
export const changes = new EventTarget();

export const read = (name) => documents.get(name)?.value ?? null;

function announce(name) {
  for (const kind of [name, ANY]) changes.dispatchEvent(new Event(kind));
}

// The latest first. One that is `deleted` is kept until it is deleted for good.
export function listed(prefix, deleted = false) {
  return [...documents]
    .filter(([name, { value }]) => name.startsWith(prefix) && value && !value.deleted !== deleted)
    .sort(([, one], [, other]) => other.saved - one.saved)
    .map(([id, { value, saved }]) => ({ ...value, id, saved }));
}

export const works = (deleted) => listed(WORK, deleted).filter((work) => work.design);
export const everExisted = (name) => documents.has(name);

// Games of one name are told apart by their seeds, or else by when they were saved.
export function titleOf({ id, name }) {
  const namesakes = [...works(), ...works(true)].filter((work) => work.name === name);
  const { design, saved } = namesakes.find((work) => work.id === id) ?? {};
  if (namesakes.length < 2) return name;
  const isOwn = namesakes.filter((work) => work.design.seed === design.seed).length === 1;
  return `${name} · ${(isOwn && design.seed) || new Date(saved * 1000).toLocaleString(language)}`;
}

export function addWork(value) {
  const name = WORK + crypto.randomUUID().slice(0, 13);
  write(name, { options: {}, files: {}, locks: [], ...value });
  return name;
}

export const update = (name, parts) => write(name, { ...read(name), ...parts });

export function write(name, value) {
  if (!documents.has(name)) documents.set(name, { revision: 0, base: null });
  Object.assign(documents.get(name), { value, saved: Date.now() / 1000 });
  stash(name);
  return send(name);
}

const isUnsent = (entry) => !same(entry.value, entry.base);

function stash(name) {
  const { revision, base, value, sent } = documents.get(name);
  const key = `${UNSENT}${name}:${tab}`;
  try {
    if (same(value, base) && sent === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ revision, base, value, sent }));
  } catch {
    // It is full or switched off. Leaving the page asks first, as long as anything is unsent.
  }
}

async function send(name) {
  const entry = documents.get(name);
  if (entry.sending) return;
  entry.sending = true;
  try {
    while (isUnsent(entry)) await sendOnce(name, entry);
    dismiss("unsaved");
  } catch (error) {
    onRefusal(({ message }) => notify("unsaved", `${t("unsaved")} ${worded(message)}`, { kind: "error" }))(
      error,
    );
  } finally {
    entry.sending = false;
  }
}

async function sendOnce(name, entry) {
  entry.sent = entry.value;
  stash(name);
  const reply = await call("PUT", `documents/${name}`, { revision: entry.revision, value: entry.sent });
  if (reply.conflict) reconcile(name, entry, reply.conflict);
  else {
    Object.assign(entry, reply, { base: entry.sent });
    otherTabs.postMessage({ [name]: { ...reply, value: entry.sent } });
  }
  entry.sent = undefined;
  stash(name);
}

// Each part goes to whoever changed it. If both changed one part of a work or a class, ours becomes a copy.
function reconcile(name, entry, { revision, value: theirs }) {
  const { base, value: ours } = entry;
  const mine = Object.keys({ ...base, ...ours }).filter((key) => !same(base?.[key], ours?.[key]));
  const clash = mine.some((key) => !same(theirs?.[key], base?.[key]) && !same(theirs?.[key], ours?.[key]));
  let value = { ...theirs, ...Object.fromEntries(mine.map((key) => [key, ours?.[key]])) };
  if (!ours || !theirs) value = ours ?? theirs;
  else if (clash && name.startsWith(WORK)) {
    value = theirs;
    const copy = addWork({ ...ours, name: t("copyOf", { name: ours.name }) });
    notify(copy, t("conflict"), { action: link(t("open"), `#/draw/${copy}`, "open") });
  } else if (clash && name.startsWith(CLASS)) {
    value = theirs;
    write(CLASS + crypto.randomUUID().slice(0, 13), {
      ...ours,
      name: t("copyOf", { name: ours.name || ours.first }),
    });
    notify(name, t("conflict"));
  }
  Object.assign(entry, { revision, base: theirs, value });
  announce(name);
}

function adopt(found) {
  for (const [name, { revision, value, saved }] of Object.entries(found)) {
    const entry = documents.get(name);
    if (entry && (entry.revision >= revision || entry.sending || isUnsent(entry))) continue;
    documents.set(name, { revision, base: value, value, saved });
    announce(name);
  }
}

const refresh = async () => adopt(await call("GET", "documents"));

export async function tellOfDamage() {
  const files = await call("GET", "unreadable");
  if (files.length) notify("damaged", t("damaged", { files: files.join(", ") }));
}

// What a page that was closed or reloaded could not send.
async function recover(key) {
  const [name, left] = [key.split(":")[1], JSON.parse(localStorage.getItem(key))];
  if (!left) return;
  const current = documents.get(name);
  const arrived = current && same(current.value, left.sent);
  documents.set(name, { ...(arrived ? current : left), value: left.value, saved: Date.now() / 1000 });
  stash(name);
  localStorage.removeItem(key);
  await send(name);
  // If nothing was left to send, what the server has may be newer.
  if (current) adopt({ [name]: current });
}

export async function loadDocuments() {
  await refresh();
  for (const key of Object.keys(localStorage)) if (key.startsWith(UNSENT)) await recover(key);
  otherTabs.onmessage = ({ data }) => adopt(data);
  connection.addEventListener("restored", refresh);
  addEventListener("focus", refresh);
  addEventListener("beforeunload", (event) => {
    const atRisk = ([name, entry]) => isUnsent(entry) && !localStorage.getItem(`${UNSENT}${name}:${tab}`);
    if ([...documents].some(atRisk)) event.preventDefault();
  });
}
