// Where the keyboard is. When the focused control goes away, it moves to the nearest that stays.

import { h } from "./dom.js";
import { t } from "./labels.js";
import { emit } from "./state.js";

const messageBox = () => document.querySelector(".composer textarea");

const isUsable = (element) => element.isConnected && !element.closest("[hidden], :disabled");

/** A phone would open its keyboard for a box that takes the focus. */
export const hasKeyboard = () => matchMedia("(hover: hover)").matches;

/** `trail` is the control that is gone, and then its ancestors. */
function successor(trail) {
  const place = trail.find((element) => isUsable(element));
  if (!place || place === trail[0]) return place;
  const label = trail[0].ariaLabel;
  const twin = [...place.querySelectorAll("button")].find(
    (each) => label && each.ariaLabel === label,
  );
  if (twin && isUsable(twin)) return twin;
  if (place.closest("#chat") && hasKeyboard()) return messageBox();
  if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
  return place;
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
  addEventListener("focusin", (event) => {
    const path = event.composedPath();
    trail = path.slice(0, path.indexOf(document.body));
    if (!event.target.closest("dialog")) trailBehindDialogs = trail;
  });
  addEventListener(
    "pointerdown",
    () => (trail = trail.includes(document.activeElement) ? trail : []),
  );
  const rescue = () => {
    const active = document.activeElement;
    if (!trail.length || isUsable(trail[0]) || ![document.body, trail[0]].includes(active)) return;
    (successor(trail) ?? successor(trailBehindDialogs))?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}
