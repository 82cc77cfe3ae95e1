// Builds elements. A string is always a text node: nothing in this page parses markup.

import { blockUntil } from "./gestures.js";
import { t } from "./labels.js";

const LONGEST_REST_MS = 1000;
const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  agent: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  llm: "M12 3c.8 5.2 3.8 8.2 9 9-5.2.8-8.2 3.8-9 9-.8-5.2-3.8-8.2-9-9 5.2-.8 8.2-3.8 9-9z",
  tool: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  think: "M9.5 20.5h5M9 17v-1.8a6.3 6.3 0 116 0V17z",
  note: "M4 5h16v11H10l-4 4v-4H4z",
  add: "M12 5v14M5 12h14",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  send: "M12 19V5M6 11l6-6 6 6",
  stop: "M7.5 7.5h9v9h-9z",
  attach: "M17 8v8a5 5 0 01-10 0V6.5a3.3 3.3 0 016.6 0V16a1.6 1.6 0 01-3.2 0V8",
  next: "M9.5 6l6 6-6 6",
  previous: "M14.5 6l-6 6 6 6",
  arrow: "M5 12h14M14 7l5 5-5 5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  like: "M4 11h4v9H4zM8 11l4-7.5c2 0 2.5 1.5 2 3.5l-.5 2.5H20.5L18.5 20H8",
  dislike: "M4 13h4V4H4zM8 13l4 7.5c2 0 2.5-1.5 2-3.5l-.5-2.5H20.5L18.5 4H8",
  rerun: "M19.5 13a7.5 7.5 0 11-2-6l2.5 2.5M20 4.5v5h-5",
  undo: "M9 5L4.5 9.5 9 14M4.5 9.5H15a5 5 0 010 10h-4",
  unknown: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17M9.6 9.8a2.4 2.4 0 113.6 2c-.8.5-1.2.9-1.2 1.6M12 16.4v.1",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trace: "M4 6h10M8 12h12M12 18h6",
  branch: "M7 4v16M7 14c0-4 10-1 10-7V4",
  theme: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  alert: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17M12 8v4.5M12 16v.1",
  pause: "M9 6v12M15 6v12",
  inbox: "M4 13l2.5-8h11L20 13v6H4zM4 13h5l1 2.5h4l1-2.5h5",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  pulse: "M3 12h4l3-7 4 14 3-7h4",
  target: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17M12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  less: "M5 12h14",
  down: "M12 5v14M6 13l6 6 6-6",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  picture: "M4 5h16v14H4zM4 16l5-5 7 8M15.5 9v.1",
  clock: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17M12 7.5V12l3 2",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15 10",
};

/** A button rests until the work that its click began is over. */
const oneAtATime = (onclick) => (event) => {
  const work = onclick(event);
  if (work instanceof Promise) return blockUntil(work, [event.currentTarget]);
};

function fill(element, classes, parts) {
  element.classList.add(...classes);
  for (const part of parts.flat()) {
    if (part instanceof Node || typeof part === "string") {
      if (part) element.append(part);
      continue;
    }
    for (const [name, value] of Object.entries(part || {})) {
      if (name === "onclick" && value) element.addEventListener("click", oneAtATime(value));
      else if (typeof value === "function") element.addEventListener(name.slice(2), value);
      else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
      else if (value != null && value !== false)
        element.setAttribute(name, value === true ? "" : value);
    }
  }
  return element;
}

/** `h("a.big", {href, onclick}, "text", child, [more], false)` */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, parts);
}

export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
}

/** Like `setChildren`, but what stays is not moved, and so keeps its focus and scroll position. */
export function keepChildren(element, children) {
  const kept = new Set(children);
  for (const child of [...element.children]) if (!kept.has(child)) child.remove();
  children.forEach((child, index) => {
    if (element.children[index] !== child)
      element.insertBefore(child, element.children[index] ?? null);
  });
}

export function icon(name) {
  return svg(
    "svg.icon",
    { "viewBox": "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}

/** An agent, a model, or else a tool, whatever it calls its category. */
export const kindOf = (category) => (["agent", "llm"].includes(category) ? category : "tool");

export const kindIcon = (kind) => h(`span.kind.${kind}`, icon(kind));

export function iconButton(name, label, onclick, ...more) {
  return h(
    "button.ghost",
    { "type": "button", "title": label, "aria-label": label, onclick },
    icon(name),
    ...more,
  );
}

/** For a button that people click several times in a row. */
export const REPEATS = { "data-repeats": true };

export function copyButton(getText) {
  const button = iconButton("copy", t("Copy"), async () => {
    await navigator.clipboard.writeText(getText());
    setChildren(button, icon("check"));
    setTimeout(() => setChildren(button, icon("copy")), 1200);
  });
  button.dataset.repeats = ""; // what it copies may have grown since the last click
  button.hidden = !navigator.clipboard; // browsers offer it only over HTTPS and on localhost
  return button;
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Opens a modal dialog, which is removed once it closes. */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("Close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title, "onclose": () => dialog.remove() },
    h("header", h("h2", title), close),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Runs `work` one at a time, and rests after each run for as long as it took, up to a second. */
export function paced(work, restMs) {
  let isBusy = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (isWanted) {
        isWanted = false;
        const began = performance.now();
        await work();
        await sleep(Math.max(restMs, Math.min(performance.now() - began, LONGEST_REST_MS)));
      }
    } finally {
      isBusy = false;
    }
  };
}

/** Does some work again and again while the page is in view, and as soon as it comes back. */
export function poll(work, everyMs) {
  const ifInView = () => document.hidden || work();
  setInterval(ifInView, everyMs);
  document.addEventListener("visibilitychange", ifInView);
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
