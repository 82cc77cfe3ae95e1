// The server's routes. URLs are relative to the page, so the app may be mounted under a prefix.

import { form, h, openDialog, sleep } from "./dom.js";
import { t } from "./labels.js";

const BASE = new URL("../", import.meta.url);
const KEY = `oxygraph-key ${BASE.pathname}`;
const LONGEST_RETRY_MS = 8000;

export class ServerError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

let keyPrompt = null;

/** Resolves once a key is entered. All requests that were refused wait for the same prompt. */
function askForKey(wasRefused) {
  keyPrompt ??= new Promise((resolve) => {
    const input = h("input", {
      type: "password",
      autocomplete: "current-password",
      required: true,
      autofocus: true,
      pattern: "[ -~]+",
    });
    const save = () => {
      sessionStorage.setItem(KEY, input.value.trim());
      dialog.close("saved");
    };
    const dialog = openDialog(
      t("This server needs a key"),
      form(
        save,
        h("label", t("API key"), input),
        wasRefused && h("p.problem", t("The server refused that key.")),
        h(
          "footer",
          h("span.hint", t("It is kept until you close this tab.")),
          h("button.primary", t("Continue")),
        ),
      ),
    );
    dialog.addEventListener("close", () => {
      keyPrompt = null;
      resolve(dialog.returnValue === "saved");
    });
  });
  return keyPrompt;
}

export async function request(path, { method, body, headers = {}, signal } = {}) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const key = sessionStorage.getItem(KEY);
  const response = await fetch(new URL(path, BASE), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${key}` }),
      ...headers,
    },
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new ServerError(t("The server cannot be reached."), 0);
  });
  if (response.ok) return response;
  if (
    response.status === 401 &&
    (key !== sessionStorage.getItem(KEY) || (await askForKey(!!key)))
  ) {
    return request(path, { method, body, headers, signal });
  }
  const reply = await response.json().catch(() => ({}));
  throw new ServerError(
    reply.message ?? reply.detail ?? `HTTP ${response.status}`,
    response.status,
  );
}

/** The `data` of a route's envelope. */
export async function api(path, options) {
  const reply = await (await request(path, options)).json();
  if (reply?.code === 200) return reply.data;
  // The server's func_interceptor may answer in any shape.
  throw new ServerError(reply?.message ?? JSON.stringify(reply), reply?.code);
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
      const response = await request("async/trace", {
        body: { trace_id: traceId },
        headers,
        signal,
      });
      if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
        throw new ServerError(await response.text(), 400); // the answer of a func_interceptor
      }
      onConnection(true);
      for await (const frame of frames(response)) {
        if (frame.event === "close") return;
        cursor.id = frame.id ?? cursor.id;
        if (frame.event === "message") yield JSON.parse(frame.data);
      }
    } catch (error) {
      if (signal.aborted || (error.status >= 400 && error.status < 500)) throw error;
    }
    onConnection(false);
    await sleep(wait);
  }
}
