// What the address names: a conversation (#/id), or a screen in its place (#approvals, #runs).

import { api } from "./api.js";
import { caller } from "./caller.js";
import { h } from "./dom.js";
import { evalsScreen } from "./evals.js";
import { inboxScreen } from "./inbox.js";
import { t } from "./labels.js";
import { notice } from "./problems.js";
import { runsScreen } from "./runs.js";
import { emit, inspect, leaveLocation, linkTo, openLocation, state, turnPath } from "./state.js";
import { usageScreen } from "./usage.js";

const isOperator = () => !caller.is_user;

const SCREENS = new Map([
  ["approvals", { open: inboxScreen, isAllowed: () => true }],
  ["evals", { open: evalsScreen, isAllowed: () => caller.may_edit }],
  ["runs", { open: runsScreen, isAllowed: isOperator }],
  ["usage", { open: usageScreen, isAllowed: isOperator }],
]);

export const mayOpen = (name) => SCREENS.get(name).isAllowed();

/** For a link that someone with more rights has sent. */
const closedScreen = () =>
  h("div.sheet", notice("plain", t("This screen is for those who run this server.")));

/** Goes back to the conversation, if a screen is in its place. */
export function closeScreen() {
  if (document.body.dataset.view === "screen")
    location.hash = linkTo(state.id, state.path.at(-1)?.trace_id ?? "");
}

/** #/conversation/turn/trace leads to the turn's trace, and in it to the call that failed. */
async function showTrace(signal) {
  const turn = state.traced;
  if (!turn || signal.aborted) return;
  inspect(turn);
  if (turn.state !== "FAILED") return;
  const { node_id: nodeId } = await api(turnPath(turn, "failure"), { signal });
  if (nodeId && state.traced === turn) inspect(turn, nodeId);
}

export function followAddress(pane) {
  let visit;
  const follow = async () => {
    const [name, ...rest] = location.hash.slice(1).split("/");
    document.querySelector(".toast.good")?.remove(); // its link has been followed
    document.querySelectorAll("dialog:is(.enlarged, .workspace)").forEach((each) => each.close());
    visit?.abort();
    const { signal } = (visit = new AbortController());
    pane.replaceChildren();
    emit("screen", name);
    if (SCREENS.has(name)) {
      pane.append(mayOpen(name) ? SCREENS.get(name).open(rest, signal) : closedScreen());
      leaveLocation();
      emit("view", "screen");
      pane.scrollTop = 0;
      pane.focus();
      return;
    }
    if (document.body.dataset.view === "screen") emit("view", "chat");
    await openLocation();
    if (rest[2] === "trace") await showTrace(signal);
  };
  addEventListener("hashchange", follow);
  follow();
}
