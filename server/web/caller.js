// Who is signed in, and which approvals wait for them.

import { api } from "./api.js";
import { paced, poll } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { forgetKey } from "./key.js";
import { emit, on, state } from "./state.js";

const POLL_MS = 5000;

export const caller = { name: "", is_user: true, may_edit: false, approvals: [] };

/** For a button that begins a turn. It is hidden while the caller has used up a daily limit. */
export const SPENDS = { "data-spends": true };

on("caller", () => document.body.classList.toggle("spent", !!caller.daily_limit));

export async function signIn() {
  Object.assign(caller, await api("api/caller"));
  state.agents = caller.agents;
  forgetDrafts({ except: caller.name });
  emit("caller");
  poll(refreshCaller, POLL_MS);
  on("list", refreshCaller);
}

export const refreshCaller = paced(async () => {
  const now = await api("api/caller").catch(() => caller); // the next poll tries again
  if (now.name !== caller.name) return startOver(); // a cookie or a proxy has changed who it is
  Object.assign(caller, now);
  state.agents = caller.agents;
  emit("caller");
}, 200);

function startOver() {
  document.body.replaceChildren();
  history.replaceState(null, "", location.pathname);
  location.reload();
}

export function signOut() {
  forgetKey();
  forgetDrafts();
  startOver();
}
