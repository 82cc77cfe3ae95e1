// One gesture makes one action, on the thing that was shown.
//
// A button that may not act yet is marked `aria-disabled`, since `disabled` would drop its focus.

const SETTLE_MS = 500;
const blocks = new WeakMap(); // by button, how many reasons there are

/** Keeps the buttons from acting until the promise has settled. */
export async function blockUntil(promise, buttons) {
  const count = (change) => {
    for (const button of buttons) {
      blocks.set(button, (blocks.get(button) ?? 0) + change);
      button.ariaDisabled = blocks.get(button) ? "true" : null;
    }
  };
  count(1);
  try {
    return await promise;
  } finally {
    count(-1);
  }
}

/** For buttons that have just appeared or moved: a tap meant for what was there must miss them. */
export function settle(element) {
  const buttons = element.matches("button") ? [element] : element.querySelectorAll("button");
  blockUntil(new Promise((resolve) => setTimeout(resolve, SETTLE_MS)), buttons);
}

function ignoreIf(isUnmeant) {
  return (event) => {
    const control = event.target.closest?.("button, a, [role=button]");
    if (!control || !isUnmeant(event, control)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** Only a button with `data-repeats` acts on a double click's second half, or on a held key. */
export function guardGestures() {
  const isOnce = (control) => !("repeats" in control.dataset);
  addEventListener(
    "click",
    ignoreIf((event, control) => control.ariaDisabled || (event.detail > 1 && isOnce(control))),
    true,
  );
  addEventListener(
    "keydown",
    ignoreIf((event, control) => event.repeat && event.key === "Enter" && isOnce(control)),
    true,
  );
}
