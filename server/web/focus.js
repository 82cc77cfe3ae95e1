// When the focused control goes away, the keyboard moves to the nearest thing that stays.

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
  if (place.closest("#chat") && hasKeyboard()) return document.querySelector(".composer textarea");
  if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
  return place;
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
