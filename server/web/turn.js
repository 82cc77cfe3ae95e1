// One turn of the chat. Events give its steps and its text so far; the stored turn, how it ended.

import { follow } from "./api.js";
import { caller } from "./caller.js";
import { addToCases } from "./cases.js";
import { REPEATS, copyButton, h, icon, iconButton, kindIcon, setChildren, sleep } from "./dom.js";
import { ending } from "./endings.js";
import { settle } from "./gestures.js";
import { dotted, formatSeconds, formatUsage, t } from "./labels.js";
import { Markdown } from "./markdown.js";
import { Pauses } from "./pauses.js";
import { retryNotice } from "./problems.js";
import { Query, Steering } from "./query.js";
import {
  branchesOf,
  choose,
  emit,
  inspect,
  isActive,
  isOver,
  refresh,
  state,
  sync,
  toggleRating,
} from "./state.js";
import { Steps } from "./steps.js";
import { Todos } from "./todos.js";
import { asText, resultOf } from "./values.js";
import { Wait } from "./wait.js";

const STRANDED_RETRY_MS = 2000;

export function branchSwitch(turn) {
  const branches = branchesOf(turn);
  const place = branches.indexOf(turn);
  const move = (name, label, to) =>
    iconButton(name, label, () => choose(to.trace_id), { disabled: !to, ...REPEATS });
  return (
    branches.length > 1 &&
    h(
      "span.branches",
      { "role": "group", "aria-label": t("Branches") },
      move("previous", t("Previous branch"), branches[place - 1]),
      icon("branch"),
      `${place + 1} / ${branches.length}`,
      move("next", t("Next branch"), branches[place + 1]),
    )
  );
}

function thumbs(turn) {
  // It returns no promise, since a button that rested would drop a click.
  const rate = (value) => () => void toggleRating(turn, value).then(mark);
  const buttons = Object.entries({ like: t("Good answer"), dislike: t("Bad answer") }).map(
    ([value, label]) => iconButton(value, label, rate(value), { value }),
  );
  const mark = () =>
    buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === turn.rating));
  mark();
  return buttons;
}

export class TurnView {
  #turn;
  #steps;
  #wait;
  #pauses;
  #answer = new Markdown();
  #query;
  #steering;
  #todos = new Todos();
  #heading = h("header");
  #ending = h("div.ending");
  #footer = h("footer");
  #abort = new AbortController();
  #cursor = {};
  #isFollowing = false;
  #followed = null; // the turn's `updated` when its events were last read to the end
  #isConnected = true;
  #isStranded = false; // its process died, and no other has taken it up
  #problem = null; // why it could not be followed
  #shown = "";

  constructor(turn, isLatest) {
    this.#turn = turn;
    this.#query = new Query(turn);
    this.#steering = new Steering(turn);
    this.#steps = new Steps(turn, isLatest, () => this.#showAnswer());
    this.#wait = new Wait(turn, this.#abort.signal);
    this.#pauses = new Pauses(turn);
    this.element = h(
      "article.turn",
      this.#query.element,
      h(
        "div.reply",
        this.#heading,
        this.#steps.element,
        this.#todos.element,
        this.#pauses.history,
        this.#steering.element,
        this.#answer.element,
        this.#wait.element,
        this.#pauses.element,
        this.#ending,
        this.#footer,
      ),
    );
    this.#answer.element.classList.add("answer");
    this.#answer.element.ariaLive = "polite";
  }

  close() {
    this.#abort.abort();
  }

  get #speaker() {
    const turn = this.#turn;
    return turn.speaker === turn.agent ? (this.#steps.speaker ?? turn.agent) : turn.speaker;
  }

  update() {
    const turn = this.#turn;
    if (!this.#isFollowing && `${this.#followed}` !== `${turn.updated}`) this.#follow();
    this.element.classList.toggle("traced", state.traced === turn);
    this.#steering.update();
    const shown = [
      turn.state,
      turn.updated,
      turn.may.retry,
      turn.is_held,
      branchesOf(turn).length,
      this.#speaker,
      this.#isConnected,
      this.#isStranded,
      !!this.#problem,
    ].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.dataset.state = turn.state;
    this.#answer.element.ariaBusy = isActive(turn);
    this.#query.update();
    setChildren(
      this.#heading,
      kindIcon("agent"),
      h("strong.clip", this.#speaker),
      this.#status(),
      branchSwitch(turn),
    );
    this.#pauses.update();
    setChildren(
      this.#ending,
      this.#problem && retryNotice(this.#problem, () => this.#follow()),
      ending(turn, this.#isStranded),
    );
    settle(this.#ending);
    setChildren(this.#footer, isOver(turn) && this.#footerParts());
    this.#steps.render();
    this.#showAnswer();
  }

  async #follow() {
    const turn = this.#turn;
    const { signal } = this.#abort;
    const wasActive = isActive(turn);
    const onConnection = (isConnected) => {
      this.#isConnected = isConnected;
      this.update();
    };
    this.#isFollowing = true;
    this.#followed = turn.updated;
    this.#problem = null;
    try {
      for await (const event of follow(turn.trace_id, this.#cursor, signal, onConnection)) {
        this.#isStranded =
          event?.type === "error" && !event.state && event.current_trace_id === turn.trace_id;
        if (!this.#todos.take(event) && !this.#steering.take(event)) this.#steps.take(event);
        this.#wait.take(event);
        if (wasActive) this.update();
        if (wasActive && ["tool_call", "observation", "retry"].includes(event?.type))
          emit("progress", turn.trace_id);
      }
      if (this.#isStranded && isActive(turn)) {
        await sleep(STRANDED_RETRY_MS); // a server that starts again resumes it
        this.#followed = null;
      } else if (wasActive) await refresh(turn.trace_id);
      if (wasActive && turn.next_trace_id) sync().catch(() => {}); // or else the next poll finds it
    } catch (error) {
      this.#problem = error;
    }
    this.#isFollowing = false;
    if (!signal.aborted) this.update();
  }

  #showAnswer() {
    const turn = this.#turn;
    const result = resultOf(turn);
    if (!["COMPLETED", "SKIPPED"].includes(turn.state)) this.#answer.set(this.#steps.draft);
    else if (turn.blocked) this.#answer.set("");
    else if (typeof result === "string") this.#answer.set(result);
    else this.#answer.setValue(result);
  }

  #status() {
    const turn = this.#turn;
    if (!this.#isConnected) return h("span.tag.PAUSED", { role: "status" }, t("Reconnecting…"));
    if (isActive(turn))
      return (
        !this.#isStranded && h("span.spinner", { "role": "status", "aria-label": t("Running") })
      );
    return turn.state === "CANCELED" && h("span.tag", t("Stopped"));
  }

  #footerParts() {
    const turn = this.#turn;
    return [
      turn.state === "COMPLETED" && copyButton(() => asText(resultOf(turn))),
      ...(turn.is_eval ? [] : thumbs(turn)),
      caller.may_edit &&
        !turn.is_eval &&
        turn.blocked !== "input" &&
        iconButton("target", t("Add to cases"), () => addToCases(turn)),
      h(
        "button.ghost.show-trace",
        {
          "title": t("Show the trace"),
          "aria-label": t("Show the trace"),
          "onclick": () => inspect(turn),
        },
        icon("trace"),
        h("span.clip", dotted(formatSeconds(turn.seconds), formatUsage(turn.usage))),
      ),
    ];
  }
}
