// What the address names: a conversation (#/id), or a screen in its place (#approvals, #evals).

import { evalsScreen } from "./evals.js";
import { inboxScreen } from "./inbox.js";
import { emit, leaveLocation, linkTo, openLocation, state } from "./state.js";

const SCREENS = new Map([
  ["approvals", inboxScreen],
  ["evals", evalsScreen],
]);

/** Goes back to the conversation, if a screen is in its place. */
export function closeScreen() {
  if (document.body.dataset.view === "screen")
    location.hash = linkTo(state.id, state.path.at(-1)?.trace_id ?? "");
}

export function followAddress(pane) {
  let visit;
  const follow = () => {
    const [name, ...rest] = location.hash.slice(1).split("/");
    const screen = SCREENS.get(name);
    document.querySelector(".toast.good")?.remove(); // its link has been followed
    visit?.abort();
    visit = new AbortController();
    pane.replaceChildren(...(screen ? [screen(rest, visit.signal)] : []));
    if (screen) {
      leaveLocation();
      emit("view", "screen");
      pane.scrollTop = 0;
      pane.focus();
      return;
    }
    if (document.body.dataset.view === "screen") emit("view", "chat");
    openLocation();
  };
  addEventListener("hashchange", follow);
  follow();
}
