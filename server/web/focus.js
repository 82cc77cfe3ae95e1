// Where the keyboard is. When the focused control goes away, it moves to the nearest that stays.

import { h } from "./dom.js";
import { t } from "./labels.js";
import { emit } from "./state.js";

const messageBox = () => document.querySelector(".composer textarea");

const isUsable = (element) => element.isConnected && !element.closest("[hidden], :disabled");

/** A phone would open its keyboard for a box that takes the focus. */
export const hasKeyboard = () => matchMedia("(hover: hover)").matches;

function focusable(element) {
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  return element;
}

/** The other calls and questions that wait beside the one that holds an element, next first. */
function waitingBeside(element) {
  const selector = ".action, .card:not(.approval)";
  const all = [...(element.closest(".reply, .stack")?.querySelectorAll(selector) ?? [])];
  const own = all.indexOf(element.closest(selector));
  return own < 0 ? [] : [...all.slice(own + 1), ...all.slice(0, own)];
}

/** `trail` is the control that is gone, and then its ancestors. */
function successor(trail, waiting = []) {
  const place = trail.find((element) => isUsable(element));
  if (!place || place === trail[0]) return place;
  const label = trail[0].ariaLabel;
  const twin = [...place.querySelectorAll("button")].find(
    (each) => label && each.ariaLabel === label,
  );
  if (twin && isUsable(twin)) return twin;
  // The call itself, and not its button: a second Enter must approve nothing.
  const next = waiting.find((each) => each.isConnected && each.matches(":has(form):not(.closed *)"));
  if (next) return focusable(next);
  return place.closest("#chat") && hasKeyboard() ? messageBox() : focusable(place);
}

/** The page's first stop for Tab. It is out of sight until then. */
export function skipLink() {
  const onclick = () => {
    emit("view", "chat");
    messageBox().focus();
  };
  return h("button.skip", { onclick }, t("Skip to the box for writing"));
}

export function keepFocus() {
  let trail = [];
  let trailBehindDialogs = [];
  let waiting = [];
  addEventListener("focusin", (event) => {
    const path = event.composedPath();
    trail = path.slice(0, path.indexOf(document.body));
    waiting = waitingBeside(event.target);
    if (!event.target.closest("dialog")) trailBehindDialogs = trail;
  });
  addEventListener(
    "pointerdown",
    () => (trail = trail.includes(document.activeElement) ? trail : []),
  );
  const rescue = () => {
    const active = document.activeElement;
    if (!trail.length || isUsable(trail[0]) || ![document.body, trail[0]].includes(active)) return;
    (successor(trail, waiting) ?? successor(trailBehindDialogs))?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}
