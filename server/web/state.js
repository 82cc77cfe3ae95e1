// The open conversation, and all that changes it. Panes listen here and never call each other.
//
// Turns form a tree: a rerun is a sibling of its original. The chat shows one path through it.

import { api } from "./api.js";

export const state = {
  id: "", // of the conversation; empty for a new one
  turns: new Map(), // by trace id, oldest first
  path: [],
  traced: null, // the turn that the trace pane shows
};

const bus = new EventTarget();
let clockOffset = 0;
let visit = 0; // replies that arrive after the person has left the conversation are dropped

/**
 * "path": the turns on show, or `traced`, have changed. "list": the stored conversations have.
 * "progress" (trace id): a call began or ended. "active" (array): the call stacks that are running.
 * "inspect" (node id, if any): the person wants to see the trace. "view" (name): or another pane.
 */
export const on = (name, listener) => bus.addEventListener(name, (event) => listener(event.detail));
export const emit = (name, detail) => bus.dispatchEvent(new CustomEvent(name, { detail }));

export const isActive = (turn) => ["CREATED", "RUNNING"].includes(turn?.state);
export const linkTo = (...ids) => `#/${ids.map(encodeURIComponent).join("/")}`;

export const serverTime = () => Date.now() / 1000 + clockOffset;

async function read(kind, id) {
  const { now, ...data } = await api(`api/${kind}/${encodeURIComponent(id)}`);
  clockOffset = now - Date.now() / 1000;
  return data;
}

const childrenOf = (id) => [...state.turns.values()].filter((turn) => turn.parent === id);
export const branchesOf = (turn) => childrenOf(turn.parent);

/** Shows the path that leads through a turn, and on through the newest turns after it. */
export function choose(traceId) {
  const path = [];
  for (let turn = state.turns.get(traceId); turn; turn = state.turns.get(turn.parent))
    path.unshift(turn);
  for (let turn; (turn = childrenOf(path.at(-1)?.trace_id ?? "").at(-1));) path.push(turn);
  state.path = path;
  state.traced = state.turns.get(traceId) ?? path.at(-1) ?? null;
  if (state.id) history.replaceState(null, "", linkTo(state.id, path.at(-1)?.trace_id ?? ""));
  emit("path");
}

/** Opens what the URL names: #/conversation/turn, #/conversation, or else a new conversation. */
export async function openLocation() {
  const own = ++visit;
  let turns = [];
  let [, id = "", traceId] = location.hash.split("/");
  try {
    [id, traceId] = [id, traceId ?? ""].map(decodeURIComponent);
    if (id) ({ turns } = await read("conversations", id));
  } catch (error) {
    id = "";
    throw error;
  } finally {
    if (own === visit) {
      state.id = id;
      state.turns = new Map(turns.map((turn) => [turn.trace_id, turn]));
      choose(state.turns.has(traceId) ? traceId : turns.at(-1)?.trace_id);
    }
  }
}

export function inspect(turn, nodeId) {
  state.traced = state.turns.get(turn.trace_id);
  emit("path");
  emit("inspect", nodeId);
}

/** Reads a turn again, after it has ended, paused or been resumed. */
export async function refresh(traceId) {
  const asked = performance.now();
  const turn = await read("turns", traceId);
  const known = state.turns.get(traceId);
  if (known && asked >= (known.asked ?? 0)) {
    Object.assign(known, turn, { asked }); // replies may overtake each other
    emit("path");
  }
  emit("list");
}

async function startTurn(payload) {
  const own = visit;
  const { current_trace_id: traceId } = await api("async/chat", { body: payload });
  const turn = await read("turns", traceId);
  if (own === visit) {
    if (!state.id) history.pushState(null, "", linkTo(turn.group_id));
    state.id = turn.group_id;
    state.turns.set(traceId, turn);
    choose(traceId);
  }
  emit("list");
}

export function send(query, attachments) {
  const last = state.path.at(-1);
  return startTurn({
    query,
    ...(attachments.length && { attachments }),
    ...(last && { from_trace_id: last.trace_id, callee: last.agent }),
  });
}

/** Makes a branch that reuses all before a call. With an output, the call gives that instead. */
export const rerun = (nodeId, output) =>
  startTurn({ restart_node_id: nodeId, restart_node_output: output });

export async function resume(turn, answers) {
  // A refusal may mean that it has been answered elsewhere.
  await api("async/resume", { body: { trace_id: turn.trace_id, answers } }).finally(() =>
    refresh(turn.trace_id),
  );
}

export async function cancel(turn) {
  await api("cancel", { body: { trace_id: turn.trace_id } });
  await refresh(turn.trace_id);
}

export async function rate(turn, rating) {
  if (rating) await api("rating", { body: { trace_id: turn.trace_id, rating_type: rating } });
  else await api(`rating/${encodeURIComponent(turn.trace_id)}`, { method: "DELETE" });
  turn.rating = rating;
}
