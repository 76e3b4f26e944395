// Talking to the server. While it is stopped, calls say so and wait for it to come back.

import { dismiss, notify } from "./notices.js";
import { hear, t } from "./words.js";

const RETRY_MS = 1000;
const LULL_MS = 200;
const HEARTBEAT_MS = 3000;
export const connection = new EventTarget();
export let catalogue;
let outage = null;

// The server's refusal. `fairest` is the nearest design that a failed search came upon, with this `seed`.
export class Refusal extends Error {
  constructor({ error, fairest, seed, unplayable }) {
    super(error);
    Object.assign(this, { fairest, seed, unplayable });
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isAlive = () =>
  fetch("api/alive").then(
    (reply) => reply.status === 204,
    () => false,
  );

function recovery() {
  outage ??= (async () => {
    while (!(await isAlive())) {
      notify("stopped", t("stopped"), { kind: "error", lasting: true });
      await pause(RETRY_MS);
    }
    dismiss("stopped");
    outage = null;
    connection.dispatchEvent(new Event("restored"));
  })();
  return outage;
}

// Null if there is no such thing.
export async function call(method, path, body, signal) {
  const sent = body instanceof ArrayBuffer ? body : JSON.stringify(body);
  for (;;) {
    let reply;
    let text;
    try {
      // A job's start is seen through, or it might arrive after its own cancelling.
      reply = await fetch(`api/${path}`, { method, body: sent, signal: method === "PUT" ? null : signal });
      text = await reply.text();
    } catch {
      signal?.throwIfAborted();
      await Promise.race([recovery(), pause(RETRY_MS)]);
      continue;
    }
    if (reply.status === 404) return null;
    if (reply.ok) return JSON.parse(text, hear);
    throw new Refusal(reply.status === 400 ? JSON.parse(text, hear) : { error: `${reply.status}: ${text}` });
  }
}

export async function connect() {
  catalogue = await call("GET", "catalogue");
  setInterval(async () => (await isAlive()) || recovery(), HEARTBEAT_MS);
}

export async function upload(file, purpose = "") {
  // One byte past the largest limit is enough to be told so.
  const data = await file
    .slice(0, catalogue.most_bytes + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Refusal({ error: t("notAFile", { name: file.name }) })));
  return call("POST", `uploads?${new URLSearchParams({ name: file.name, for: purpose })}`, data);
}

async function digest(text) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return [...bytes.slice(0, 12)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A job's result, with the `address` of what it made. The same request is the same job, so one that is
// running is taken up again after a reload, and one that the server has forgotten is started again.
export async function job(kind, request, { signal, onProgress, attempt = "" } = {}) {
  const path = `jobs/${await digest(JSON.stringify([kind, request, attempt]))}`;
  let status = null;
  try {
    while (status?.state !== "done") {
      if (status?.state === "failed") throw new Refusal(status.result);
      if (status?.progress) onProgress?.(status.progress);
      const isKnown = status && status.state !== "cancelled";
      signal?.throwIfAborted();
      status = await (isKnown
        ? call("GET", path, undefined, signal)
        : call("PUT", `${path}/${kind}`, request, signal));
    }
    signal?.throwIfAborted();
  } catch (error) {
    if (signal?.aborted) fetch(`api/${path}`, { method: "DELETE" }).catch(() => {});
    throw error;
  }
  return { ...status.result, address: `api/${path}` };
}

// Waits for a pause in the typing.
export async function lull(signal) {
  await pause(LULL_MS);
  signal.throwIfAborted();
}

// For a `catch`: a refusal is shown, and a cancelled call is no fault.
export const onRefusal = (show) => (error) => {
  if (error instanceof Refusal) show(error);
  else if (error.name !== "AbortError") throw error;
};

// Each signal aborts the one before, so that only the latest request's reply is used.
export function latest(outer) {
  let current;
  return () => {
    current?.abort();
    current = new AbortController();
    return AbortSignal.any([current.signal, outer]);
  };
}
