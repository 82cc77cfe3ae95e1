// Says what a turn waits for: a time, an event, or a call that has been silent for a while.

import { h, icon, setChildren } from "./dom.js";
import { formatDue, formatSeconds, t } from "./labels.js";
import { isActive, isOver, serverTime } from "./state.js";

const QUIET_SECONDS = 3;
const TICK_MS = 500;

/** A sleep, or a wait for an event. Nobody is asked anything. */
export const isWait = (value) => ["sleep", "event"].includes(value?.type) && "until" in value;

/** Whether a turn goes on only once a person has answered or resumed it. */
export const isAsking = ({ state, interrupts }) =>
  state === "PAUSED" && !(interrupts.length && interrupts.every(({ value }) => isWait(value)));

const formatDeadline = (moment) => formatDue(moment, new Date(moment) / 1000 - serverTime() < 3600);

function whatFor({ type, name, until }) {
  if (type === "sleep") return t("It sleeps until {}.", formatDeadline(until));
  return until
    ? t("It waits for the event “{}”, until {} at the latest.", name, formatDeadline(until))
    : t("It waits for the event “{}”, with no time limit.", name);
}

export const waitCard = (wait) =>
  h(
    "section.card.waiting",
    { "aria-label": t("This turn is waiting") },
    h("h3", icon("clock"), t("This turn is waiting")),
    h("p", whatFor(wait)),
    h("p.hint", t("It goes on by itself, also if you close this page.")),
  );

/** When the first of a turn's approvals runs out, if any does. */
export function approvalDeadline({ interrupts }) {
  const ends = interrupts.map(({ value }) => value?.action_requests && Date.parse(value.expires));
  const end = Math.min(...ends.filter(Boolean));
  return (
    end < Infinity &&
    h("p.hint", t("If nobody decides by {}, the call is rejected.", formatDeadline(end)))
  );
}

export class Wait {
  element = h("p.wait.hint", { role: "timer", hidden: true });
  #turn;
  #open = new Map(); // by node id: {name, father, since, retry}. The times are the server's.

  constructor(turn, signal) {
    this.#turn = turn;
    const timer = setInterval(() => {
      if (signal.aborted || isOver(turn)) clearInterval(timer);
      this.#show();
    }, TICK_MS);
  }

  take(event) {
    const { type, content } = event ?? {};
    const call = this.#open.get(content?.node_id);
    if (type === "tool_call" && content?.node_id) {
      const { callee: name, father_node_id: father, started } = content;
      this.#open.set(content.node_id, { name, father, since: started ?? serverTime() });
    } else if (type === "retry" && call) {
      Object.assign(call, { since: content.starts, retry: content });
    } else if (type === "observation" || type === "stream") {
      const heard = type === "stream" && call ? call : this.#open.get(content?.father_node_id);
      if (heard) heard.since = serverTime();
      if (type === "observation") this.#open.delete(content?.node_id);
      this.element.hidden = true;
    }
  }

  #show() {
    const turn = this.#turn;
    const text = isActive(turn) && this.#text(turn.pauses.at(-1)?.[1] ?? 0);
    this.element.hidden = !text;
    setChildren(this.element, text);
  }

  #text(resumed) {
    const turn = this.#turn;
    const fathers = new Set([...this.#open.values()].map((call) => call.father));
    const [, call] = [...this.#open].findLast(([id]) => !fathers.has(id)) ?? [];
    const { name = turn.agent, since = turn.updated, retry } = call ?? {};
    const seconds = Math.floor(serverTime() - Math.max(since, resumed));
    const time = (count) => (count < 60 ? `${count} s` : formatSeconds(count));
    if (retry && seconds < 0) return t("{} is tried again in {}.", name, time(-seconds));
    if (seconds < QUIET_SECONDS) return "";
    const attempt = retry ? ` ${t("Attempt {} of {}.", retry.attempt, retry.attempts)}` : "";
    return t("Waiting for {}: no reply for {}.", name, time(seconds)) + attempt;
  }
}
