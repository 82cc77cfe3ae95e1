// The open conversation, and all that changes it. Panes listen here and never call each other.
//
// Turns form a tree: a rerun is a sibling of its original. The chat shows one path through it.

import { api } from "./api.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";

export const state = {
  id: "", // of the conversation; empty for a new one
  turns: new Map(), // by trace id, oldest first
  agents: [], // the names of those that the caller may talk to
  path: [],
  traced: null, // the turn that the trace pane shows
  problem: null, // why the conversation that the address names could not be read
};

const bus = new EventTarget();
let clockOffset = 0;
let visit = 0; // replies that arrive after the person has left the conversation are dropped
let opened = 0; // the visit whose conversation `state` holds

/**
 * "path": the turns on show, or `traced`, have changed. "list": the stored conversations have.
 * "progress" (trace id): a call began or ended. "active" (array): the call stacks that are running.
 * "inspect" (node id, if any): the person wants to see the trace. "view" (name): or another pane.
 * "prompt": a live prompt has been edited.
 * "screen" (name): the address names that screen, or with "" a conversation.
 * "renamed" (id): the new conversation has got its first turn, or the open one has been deleted.
 * "caller": `caller` has been read again.
 */
export const on = (name, listener, signal) =>
  bus.addEventListener(name, (event) => listener(event.detail), { signal });
export const emit = (name, detail) => bus.dispatchEvent(new CustomEvent(name, { detail }));

export const isActive = (turn) => ["CREATED", "RUNNING"].includes(turn?.state);
export const isOver = (turn) => !isActive(turn) && turn.state !== "PAUSED";
export const linkTo = (...ids) => `#/${ids.map(encodeURIComponent).join("/")}`;

export const serverTime = () => Date.now() / 1000 + clockOffset;

export const turnPath = (turn, rest) => `api/turns/${encodeURIComponent(turn.trace_id)}/${rest}`;

async function read(kind, id, options) {
  const { now, ...data } = await api(`api/${kind}/${encodeURIComponent(id)}`, options);
  clockOffset = now - Date.now() / 1000;
  return data;
}

const childrenOf = (id) => [...state.turns.values()].filter((turn) => turn.parent === id);
export const branchesOf = (turn) => childrenOf(turn.parent);

/** Shows the path that leads through a turn, and on through the newest turns after it. */
export function choose(traceId, tracedId = traceId) {
  const path = [];
  for (let turn = state.turns.get(traceId); turn; turn = state.turns.get(turn.parent))
    path.unshift(turn);
  for (let turn; (turn = childrenOf(path.at(-1)?.trace_id ?? "").at(-1));) path.push(turn);
  state.path = path;
  state.traced = path.find((turn) => turn.trace_id === tracedId) ?? path.at(-1) ?? null;
  if (state.id) history.replaceState(null, "", linkTo(state.id, path.at(-1)?.trace_id ?? ""));
  emit("path");
}

/** Opens what the URL names: #/conversation/turn, #/conversation, or else a new conversation. */
export async function openLocation() {
  const own = ++visit;
  let turns = [];
  let problem = null;
  let [, id = "", traceId] = location.hash.split("/");
  try {
    [id, traceId] = [id, traceId ?? ""].map(decodeURIComponent);
    if (id) ({ turns } = await read("conversations", id));
  } catch (error) {
    id = "";
    problem = error instanceof Problem ? error : Problem.of(404, error.message);
  }
  if (own !== visit) return;
  opened = own;
  Object.assign(state, { id, problem, turns: new Map(turns.map((turn) => [turn.trace_id, turn])) });
  choose(state.turns.has(traceId) ? traceId : turns.at(-1)?.trace_id);
}

/** For a screen that takes the conversation's place. */
export const leaveLocation = () => visit++;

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
  if (known?.state !== turn.state) emit("list");
  if (known && asked >= (known.asked ?? 0)) {
    delete known.failed_undos; // they may be over
    Object.assign(known, turn, { asked, parent: known.parent }); // replies may overtake each other
    emit("path");
  }
}

/** Takes in what has happened to the conversation elsewhere, as in another tab. */
export async function sync() {
  const [own, known] = [visit, [...state.turns.keys()]];
  if (own !== opened || !state.id) return;
  const path = `api/changes/${encodeURIComponent(state.id)}`;
  const changes = new Map(await api(path, { isOnce: true }));
  if (own !== visit) return;
  if (!changes.size && known.length) return showDeleted();
  if (known.some((id) => !changes.has(id))) return openLocation();
  const ids = [...changes.keys()];
  const isChanged = (id) =>
    state.turns.has(id) && +state.turns.get(id).updated !== +changes.get(id);
  const [added] = await Promise.all([
    Promise.all(ids.filter((id) => !state.turns.has(id)).map((id) => read("turns", id))),
    ...ids.filter(isChanged).map(refresh),
  ]);
  if (own === visit) takeIn(added.filter((turn) => !state.turns.has(turn.trace_id)));
}

/** Whoever was at the newest turn stays there, unless that would hide a turn that is still open. */
function takeIn(turns) {
  if (!turns.length) return;
  const last = state.path.at(-1);
  const follows = !last || (last === [...state.turns.values()].at(-1) && isOver(last));
  for (const turn of turns) {
    if (!state.turns.has(turn.parent)) turn.parent = ""; // that one has been deleted
    state.turns.set(turn.trace_id, turn);
  }
  choose((follows ? turns.at(-1) : last).trace_id, state.traced !== last && state.traced?.trace_id);
  emit("list");
}

/** What the person was writing stays, as the start of a new conversation. */
function showDeleted() {
  opened = ++visit;
  const problem = new Problem(t("This conversation has been deleted."), "", 410);
  Object.assign(state, { id: "", problem, turns: new Map() });
  history.replaceState(null, "", linkTo());
  emit("renamed", "");
  choose();
  emit("list");
}

/** A version 4 UUID. `crypto.randomUUID` exists only over HTTPS and on localhost. */
export function newId() {
  const digit = (kind) => {
    const [random] = crypto.getRandomValues(new Uint8Array(1));
    return (kind === "y" ? 8 + (random % 4) : random % 16).toString(16);
  };
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}

/** The page names the turn, so one whose reply was lost is found, and never begun twice. */
async function submit(payload, traceId) {
  try {
    const accepted = await api("async/chat", { body: { ...payload, current_trace_id: traceId } });
    return await read("turns", accepted.current_trace_id);
  } catch (error) {
    if (!error.isPassing && error.status !== 409) throw error;
    return read("turns", traceId, { isOnce: true }).catch(() => Promise.reject(error));
  }
}

/** The server refuses it if there is a turn that this page has not seen, so nothing forks unasked. */
async function startTurn(payload, traceId) {
  const [own, known] = [visit, state.turns.size];
  try {
    show(await submit({ ...payload, ...(known && { known_turns: known }) }, traceId), own);
  } catch (error) {
    if ([404, 409].includes(error.status)) await sync().catch(() => {});
    if (error.status !== 409 || own !== visit || state.turns.size === known) throw error;
    throw new Problem(t("Not sent: this conversation has gone on elsewhere. Read that first."));
  }
}

function show(turn, own) {
  if (own === visit) {
    if (!state.id) {
      history.pushState(null, "", linkTo(turn.group_id));
      emit("renamed", turn.group_id);
    }
    Object.assign(state, { id: turn.group_id, problem: null });
    if (!state.turns.has(turn.trace_id)) state.turns.set(turn.trace_id, turn);
    choose(turn.trace_id);
  }
  emit("list");
}

/** The server's hooks may have passed a turn to an agent that this caller may not name. */
const calleeOf = (turn) => (state.agents.includes(turn.agent) ? turn.agent : undefined);

const messageOf = (query, attachments) => ({ query, ...(attachments.length && { attachments }) });

export function send(query, attachments, traceId) {
  const after = state.path.at(-1);
  const place = after && { from_trace_id: after.trace_id, callee: calleeOf(after) };
  return startTurn({ ...messageOf(query, attachments), ...place }, traceId);
}

/** Speaks to a turn that is under way. If that has just ended, the message begins the next. */
export async function steer(turn, query, id) {
  try {
    await api("steer", { body: { trace_id: turn.trace_id, query, message_id: id } });
  } catch (error) {
    if (error.status !== 409) throw error;
    const advice = t("This turn would not read a message. Wait until it ends, or stop it.");
    throw new Problem(advice, error.detail);
  } finally {
    Promise.allSettled([refresh(turn.trace_id), sync()]); // only its reply may have been lost
  }
}

const unconfirmed = new Map(); // the id of each branch that may or may not have begun, by its payload

async function branch(payload) {
  const key = JSON.stringify(payload);
  if (!unconfirmed.has(key)) unconfirmed.set(key, newId());
  await startTurn(payload, unconfirmed.get(key));
  unconfirmed.delete(key);
}

/** Makes a branch that reuses all before a call. With an edit, the call gives that instead. */
export const rerun = (nodeId, force, edit) =>
  branch({ restart_node_id: nodeId, restart_node_edit: edit, ...(force && { force }) });

/** Makes a branch in which a turn has another message. */
export const sendInstead = (turn, query, attachments) =>
  branch({
    ...messageOf(query, attachments),
    ...(turn.parent ? { from_trace_id: turn.parent } : { group_id: turn.group_id }),
    callee: calleeOf(turn),
  });

/** A failure has one retry, so asking again after a lost reply finds it. */
export async function retry(turn, force = false) {
  const own = visit;
  const accepted = await api("async/retry", { body: { trace_id: turn.trace_id, force } });
  if (accepted.current_trace_id === turn.trace_id) return refresh(turn.trace_id);
  show(await read("turns", accepted.current_trace_id), own);
}

export async function resume(turn, answers) {
  const body = { trace_id: turn.trace_id, answers };
  try {
    await api("async/resume", { body });
  } catch (error) {
    if (!error.isPassing) await refresh(turn.trace_id); // it may have been answered elsewhere
    throw error;
  }
  await refresh(turn.trace_id);
}

export async function cancel(turn) {
  await api("cancel", { body: { trace_id: turn.trace_id } });
  await refresh(turn.trace_id);
}

/** Gives a rating, or withdraws it if the turn has it. One click waits for the one before. */
export function toggleRating(turn, clicked) {
  const change = async () => {
    const rating = turn.rating === clicked ? null : clicked;
    if (rating) await api("rating", { body: { trace_id: turn.trace_id, rating_type: rating } });
    else await api(`rating/${encodeURIComponent(turn.trace_id)}`, { method: "DELETE" });
    Object.assign(turn, { rating, asked: performance.now() });
  };
  return (turn.lastClick = turn.lastClick?.then(change, change) ?? change());
}
