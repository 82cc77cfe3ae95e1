// Errors as people read them: what happened and what to do, with the detail one click away.

import { h, icon, setChildren } from "./dom.js";
import { faultText } from "./faults.js";
import { t } from "./labels.js";

const TOAST_MS = 8000;

/** Its `message` is in the page's language. Its `detail` is in the server's or the browser's words. */
export class Problem extends Error {
  constructor(message, detail = "", status = undefined) {
    super(message);
    Object.assign(this, { detail, status });
  }

  /** For an HTTP status, or 0 if there was no reply. `faults` say what a refusal wants corrected. */
  static of(status, detail, faults) {
    const advice = faults?.map(faultText).join("\n") || adviceFor(status);
    return Object.assign(new Problem(advice, detail, status), { faults });
  }

  /** Whether the same request may succeed later. If it was a change, that may have been made. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

function adviceFor(status) {
  const known = {
    0: t("The server cannot be reached. Check your connection, then try again."),
    403: t("You are not allowed to do this. Ask whoever runs this server."),
    404: t("This is not here. It may have been deleted, or belong to someone else."),
    409: t("This has changed in the meantime. Look at it again before you retry."),
    413: t("This is too large for the server. Send something smaller."),
  }[status];
  if (known) return known;
  if ([429, 502, 503, 504].includes(status))
    return t("The server is busy or restarting. Try again in a moment.");
  return status >= 500
    ? t("The server ran into a problem. Try again, or show the details to whoever runs it.")
    : t("The server did not accept this. Correct it and try again.");
}

export function details(text, isOpen = false) {
  return (
    text &&
    h("details.cause", { open: isOpen }, h("summary", icon("next"), t("Details")), h("pre", text))
  );
}

/** A refused input that has no faults cannot be corrected without the detail, so that is open. */
export const explanation = (error) => [
  h("p", error.message),
  details(error.detail, error.status === 422 && !error.faults),
];

/** `tone` is "bad" or "plain". */
export function notice(tone, ...content) {
  return h(
    `div.notice.${tone}`,
    { role: tone === "bad" ? "alert" : "status" },
    icon("alert"),
    h("div", ...content),
  );
}

export function retryNotice(error, retry) {
  const button = h("button", { type: "button", onclick: retry }, icon("rerun"), t("Load again"));
  return notice("bad", explanation(error), button);
}

/** Fills the element with what `load` gives. A failure shows there, with a way to go on. */
export async function loadInto(element, load) {
  const own = (element.loading = Symbol());
  const content = await load().catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return retryNotice(error, () => loadInto(element, load));
  });
  if (element.loading === own) setChildren(element, content);
}

export function toast(...content) {
  document.querySelector(".toast")?.remove();
  const element = h(
    "div.toast",
    { role: "alert", popover: "auto" },
    icon("alert"),
    h("div", ...content),
  );
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  element.showPopover();
  setTimeout(() => element.querySelector("[open]") || element.remove(), TOAST_MS);
  return element;
}
