// The chat pane: the turns on the chosen path, above the composer.

import { createComposer } from "./composer.js";
import { h, keepChildren } from "./dom.js";
import { t } from "./labels.js";
import { Markdown } from "./markdown.js";
import { retryNotice } from "./problems.js";
import { on, openLocation, state } from "./state.js";
import { TurnView } from "./turn.js";

const PAGE = 20;
const NEAR_END = 48;

function greeting(master, welcome) {
  const message = new Markdown();
  const isDefault = !welcome || welcome === "Hello. What can I do for you?";
  message.set(isDefault ? t("Hello. What can I do for you?") : welcome);
  return h(
    "div.welcome",
    h("img", { src: new URL("logo.svg", import.meta.url), alt: "" }),
    h("h2", master ?? "oxygraph"),
    message.element,
  );
}

/** Keeps the end in view as it grows, unless the person has scrolled up. Returns a way back. */
function stickToEnd(scroller, content) {
  let isStuck = true;
  let lastTop = 0;
  const scroll = () => isStuck && scroller.scrollTo(0, scroller.scrollHeight);
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END;
    isStuck = isAtEnd || (isStuck && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
  });
  scroller.addEventListener(
    "click",
    (event) => event.target.closest("summary") && (isStuck = false),
  );
  const observer = new ResizeObserver(scroll);
  for (const element of [scroller, content]) observer.observe(element);
  return () => {
    isStuck = true;
    scroll();
  };
}

export function mountChat(pane, { master, firstQuery, welcome }) {
  const views = new Map(); // by turn
  const turns = h("div.turns");
  const scroller = h("div.scroller", turns);
  const scrollToEnd = stickToEnd(scroller, turns);
  const empty = greeting(master, welcome);
  let limit = PAGE;
  let last;

  const showEarlier = () => {
    limit += PAGE;
    render();
  };
  const earlier = h("button.earlier", { onclick: showEarlier }, t("Show earlier turns"));

  function render() {
    const shown = state.path.slice(-limit);
    for (const [turn, view] of views) {
      if (shown.includes(turn)) continue;
      view.close();
      views.delete(turn);
    }
    for (const turn of shown) {
      if (!views.has(turn)) views.set(turn, new TurnView(turn, turn === shown.at(-1)));
    }
    const elements = shown.map((turn) => views.get(turn).element);
    if (state.path.length > limit) elements.unshift(earlier);
    if (state.problem) elements.push(retryNotice(state.problem, openLocation));
    keepChildren(turns, elements.length ? elements : [empty]);
    // Only now, since a card must be in the page to take the keyboard.
    for (const turn of shown.toReversed()) views.get(turn).update();
    if (last !== shown.at(-1)) scrollToEnd();
    last = shown.at(-1);
  }

  pane.append(scroller, createComposer(firstQuery));
  on("path", render);
}
