// The server's routes. URLs are relative to the page, so the app may be mounted under a prefix.

import { sleep } from "./dom.js";
import { readJson } from "./json.js";
import { BASE, askToSignIn, asksForSignIn, currentKey } from "./key.js";
import { formatDue, t } from "./labels.js";
import { Problem } from "./problems.js";

const LONGEST_RETRY_MS = 8000;
const LONG_WAIT_SECONDS = 60;
const EVENTS_AT_ONCE = 200;
const TRIES_AFTER_A_SERVER_ERROR = 2;

let keyPrompt = null; // all requests that were refused wait for the same one
let hasData = false;
let readsWaiting = 0;

/** The next to sign in may be someone else, so nothing that the last one has fetched may stay. */
async function signInAgain(refusal) {
  if (hasData) document.body.replaceChildren();
  await askToSignIn(refusal);
  if (hasData) await new Promise(() => location.reload());
  keyPrompt = null;
}

/** `read` gets the response. A body that breaks off is a failure like a lost connection. */
async function attempt(path, options, read) {
  const { method, body, headers = {}, signal } = options;
  const isJson = body !== undefined && !(body instanceof FormData);
  const key = currentKey();
  const lost = (error) => {
    throw signal?.aborted ? error : Problem.of(0, error.message);
  };
  const response = await fetch(new URL(path, BASE), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${key}` }),
      ...headers,
    },
    redirect: "manual",
    signal,
  }).catch(lost);
  if (asksForSignIn(response)) {
    await (keyPrompt ?? (key === currentKey() && (keyPrompt = signInAgain(response))));
    return attempt(path, options, read);
  }
  hasData ||= response.ok;
  if (response.ok) return read(response).catch(lost);
  const reply = await response.json().catch(() => ({}));
  const detail = String(reply?.message ?? `HTTP ${response.status}`);
  const wait = response.status === 429 ? +response.headers.get("Retry-After") : 0;
  if (wait > LONG_WAIT_SECONDS) {
    const due = formatDue(Date.now() + (wait + 1) * 1000);
    throw new Problem(t("You have reached a limit. Try again on {}.", due), detail, 429);
  }
  throw Problem.of(response.status, detail, reply?.faults);
}

/** A read changes nothing, so it waits for as long as the server is away. The page says so. */
async function request(path, options, read) {
  const isRead = !options.method && options.body === undefined && !options.isOnce;
  const count = (change) => document.body.classList.toggle("offline", (readsWaiting += change) > 0);
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(path, options, read);
    } catch (error) {
      const isHopeless = error.status === 500 && tries >= TRIES_AFTER_A_SERVER_ERROR;
      if (!isRead || !error.isPassing || isHopeless) throw error;
    }
    count(1);
    await sleep(Math.min(250 * 2 ** tries, LONGEST_RETRY_MS));
    count(-1);
  }
}

export const download = (path) => request(path, {}, (response) => response.blob());

/**
 * The `data` of a route's envelope. `isOnce` keeps a read from being tried again.
 * A large reply with no numbers of a user's is read faster with `JSON.parse` as `parse`.
 */
export async function api(path, { parse = readJson, ...options } = {}) {
  const reply = await request(path, options, async (response) => parse(await response.text()));
  if (options.hasNoEnvelope) return reply;
  if (reply?.code === 200 || (path.startsWith("api/") && "success" in reply)) return reply.data;
  // The server's func_interceptor may answer in any shape, in words that are meant for the user.
  throw new Problem(String(reply?.message ?? JSON.stringify(reply)));
}

async function* frames(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  let frame = {};
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) {
      const [, name, value] = /^(\w+): ?(.*?)\r?$/s.exec(line) ?? [];
      if (name) frame[name] = value;
      else if (!line.trim()) {
        yield frame;
        frame = {};
      }
    }
  }
}

/** A trace's chat events after `cursor.id`, to its end or pause. A dropped stream is rejoined. */
export async function* follow(traceId, cursor, signal, onConnection) {
  for (let wait = 500; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    try {
      const headers = cursor.id ? { "Last-Event-ID": cursor.id } : {};
      const options = { body: { trace_id: traceId }, headers, signal };
      const response = await attempt("async/trace", options, async (opened) => opened);
      if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
        throw Problem.of(403, await response.text()); // the answer of a func_interceptor
      }
      onConnection(true);
      let count = 0;
      for await (const frame of frames(response)) {
        if (++count % EVENTS_AT_ONCE === 0) await sleep(0); // a long trace must not freeze the page
        if (frame.event === "close") return;
        cursor.id = frame.id ?? cursor.id;
        if (frame.event === "message") yield readJson(frame.data);
      }
    } catch (error) {
      if (signal.aborted || (error.status && !error.isPassing)) throw error;
    }
    onConnection(false);
    await sleep(wait);
  }
}
