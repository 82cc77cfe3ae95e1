// The chat pane: the turns on the chosen path, above the composer.

import { createComposer } from "./composer.js";
import { h, icon, keepChildren, paced, poll } from "./dom.js";
import { skipLink } from "./focus.js";
import { t } from "./labels.js";
import { Markdown } from "./markdown.js";
import { notice, retryNotice } from "./problems.js";
import { cancel, choose, isOver, on, openLocation, state, sync } from "./state.js";
import { TurnView } from "./turn.js";
import { preview } from "./values.js";
import { isAsking } from "./wait.js";
import { workspaceShelf } from "./workspace.js";

const PAGE = 20;
const NEAR_END = 48;
const POLL_MS = 2000;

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
  const toEnd = () => scroller.scrollTo(0, scroller.scrollHeight);
  // Nothing may move away from under a pointer that is clicking, selecting or about to copy.
  const isInUse = () =>
    content.querySelector(".markdown:active, .code button:hover") ||
    (!getSelection().isCollapsed && content.contains(getSelection().anchorNode));
  const follow = () => isStuck && !isInUse() && toEnd();
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END;
    isStuck = isAtEnd || (isStuck && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
  });
  scroller.addEventListener(
    "click",
    (event) => event.target.closest("summary, .asking") && (isStuck = false),
  );
  const observer = new ResizeObserver(follow);
  for (const element of [scroller, content]) observer.observe(element);
  return () => {
    isStuck = true;
    toEnd();
  };
}

/** A branch hides the turns beside it. One that is still open must not be forgotten there. */
function openElsewhere(turn) {
  const said = preview(turn.query).slice(0, 80) || Object.values(turn.labels).join(", ");
  const text = isAsking(turn)
    ? t("On another branch, “{}” still waits for an answer or an approval.", said)
    : t("On another branch, “{}” is still under way.", said);
  return notice(
    "plain",
    h("p", text),
    h(
      "footer",
      h("button", { onclick: () => choose(turn.trace_id) }, icon("branch"), t("Show it")),
      h("button", { onclick: () => cancel(turn) }, icon("stop"), t("Stop it")),
    ),
  );
}

const problemNotice = (problem) =>
  problem.status === 410 ? notice("plain", problem.message) : retryNotice(problem, openLocation);

export function mountChat(pane, { master, firstQuery, welcome }) {
  const views = new Map(); // by turn
  const turns = h("div.turns");
  const scroller = h("div.scroller", turns);
  const scrollToEnd = stickToEnd(scroller, turns);
  const empty = greeting(master, welcome);
  let notices = new Map(); // by all that one shows, so that no click on it is lost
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
    const hidden = [...state.turns.values()].filter(
      (turn) => !isOver(turn) && !state.path.includes(turn),
    );
    const keyed = hidden.map((turn) => [`${turn.trace_id} ${isAsking(turn)}`, turn]);
    notices = new Map(keyed.map(([key, turn]) => [key, notices.get(key) ?? openElsewhere(turn)]));
    elements.push(...notices.values());
    if (state.problem) elements.push(problemNotice(state.problem));
    keepChildren(turns, elements.length ? elements : [empty]);
    // Only now, since a card must be in the page to take the keyboard.
    for (const turn of shown.toReversed()) views.get(turn).update();
    if (last !== shown.at(-1)) scrollToEnd();
    last = shown.at(-1);
  }

  pane.append(scroller, workspaceShelf(), createComposer(firstQuery));
  document.body.prepend(skipLink());
  on("path", render);
  const catchUp = paced(() => sync().catch(() => {}), 0); // the next poll tries again
  poll(catchUp, POLL_MS);
}
