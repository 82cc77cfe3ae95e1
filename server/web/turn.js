// One turn of the chat. Events give its steps and its text so far; the stored turn, how it ended.

import { api, follow } from "./api.js";
import { attachment } from "./attachments.js";
import {
  copyButton,
  h,
  icon,
  iconButton,
  keepChildren,
  kindIcon,
  setChildren,
  sleep,
} from "./dom.js";
import { interruptCard } from "./interrupts.js";
import { formatCount, formatDollars, formatSeconds, t } from "./labels.js";
import { Markdown } from "./markdown.js";
import {
  branchesOf,
  choose,
  emit,
  inspect,
  isActive,
  rate,
  refresh,
  rerun,
  resume,
  state,
} from "./state.js";
import { Steps } from "./steps.js";
import { asText, block, content, imagesOf, resultOf } from "./values.js";

const STRANDED_RETRY_MS = 2000;

export function branchSwitch(turn) {
  const branches = branchesOf(turn);
  const place = branches.indexOf(turn);
  const move = (name, label, to) =>
    iconButton(name, label, () => choose(to.trace_id), { disabled: !to });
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
  const buttons = Object.entries({ like: t("Good answer"), dislike: t("Bad answer") }).map(
    ([value, label]) =>
      iconButton(value, label, () => rate(turn, turn.rating === value ? null : value).then(mark), {
        value,
      }),
  );
  const mark = () =>
    buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === turn.rating));
  mark();
  return buttons;
}

async function tryAgain(turn) {
  const { nodes } = await api(
    `view?${new URLSearchParams({ item_id: turn.trace_id, data: false })}`,
  );
  await rerun(nodes[0]?.node_id ?? turn.trace_id);
}

function failure(message, cause, action) {
  return h(
    "div.failure",
    { role: "alert" },
    icon("alert"),
    h("div", h("p", message), cause && block(cause), action),
  );
}

export class TurnView {
  #turn;
  #steps;
  #answer = new Markdown();
  #heading = h("header");
  #ending = h("div.ending");
  #footer = h("footer");
  #cards = new Map(); // by interrupt id, so that what is typed in one outlasts the answer to another
  #abort = new AbortController();
  #cursor = {};
  #isFollowing = false;
  #followed = null; // the turn's `updated` when its events were last read to the end
  #isConnected = true;
  #isStranded = false; // its process died, and no other has taken it up
  #shown = "";

  constructor(turn, isLatest) {
    this.#turn = turn;
    this.#steps = new Steps(turn, isLatest, () => this.#showAnswer());
    const files = turn.attachments.map(attachment);
    this.element = h(
      "article.turn",
      h(
        "div.query",
        files.length > 0 && h("div.chips", files),
        turn.query !== "" && content(turn.query, (text) => h("p", asText(text))),
      ),
      h(
        "div.reply",
        this.#heading,
        this.#steps.element,
        this.#answer.element,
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

  update() {
    const turn = this.#turn;
    if (!this.#isFollowing && this.#followed !== turn.updated) this.#follow();
    this.element.classList.toggle("traced", state.traced === turn);
    const shown = [
      turn.state,
      turn.updated,
      branchesOf(turn).length,
      this.#isConnected,
      this.#isStranded,
    ].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.dataset.state = turn.state;
    this.#answer.element.ariaBusy = isActive(turn);
    setChildren(
      this.#heading,
      kindIcon("agent"),
      h("strong.clip", turn.agent),
      this.#status(),
      branchSwitch(turn),
    );
    keepChildren(this.#ending, this.#endingParts());
    // A question takes the keyboard from an idle message box. An approval does not: Enter approves.
    if (document.activeElement.matches(".composer textarea:placeholder-shown"))
      this.#ending.querySelector("textarea")?.focus();
    setChildren(this.#footer, !isActive(turn) && turn.state !== "PAUSED" && this.#footerParts());
    this.#steps.render();
    this.#showAnswer();
  }

  async #follow() {
    const turn = this.#turn;
    const wasActive = isActive(turn);
    const onConnection = (isConnected) => {
      this.#isConnected = isConnected;
      this.update();
    };
    this.#isFollowing = true;
    this.#followed = turn.updated;
    try {
      for await (const event of follow(
        turn.trace_id,
        this.#cursor,
        this.#abort.signal,
        onConnection,
      )) {
        this.#isStranded =
          event?.type === "error" && !event.state && event.current_trace_id === turn.trace_id;
        if (wasActive) this.update();
        this.#steps.take(event);
        if (wasActive && ["tool_call", "observation"].includes(event?.type))
          emit("progress", turn.trace_id);
      }
      if (this.#isStranded && isActive(turn)) {
        await sleep(STRANDED_RETRY_MS); // a server that starts again resumes it
        this.#followed = null;
      } else if (wasActive) await refresh(turn.trace_id);
    } finally {
      this.#isFollowing = false;
    }
    if (!this.#abort.signal.aborted) this.update();
  }

  #showAnswer() {
    const result = resultOf(this.#turn.output);
    if (!["COMPLETED", "SKIPPED"].includes(this.#turn.state)) this.#answer.set(this.#steps.draft);
    else
      this.#answer.set(
        typeof result === "string" ? result : `\`\`\`json\n${asText(result)}\n\`\`\``,
      );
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

  #endingParts() {
    const turn = this.#turn;
    const button = (label, onclick) => h("button", { onclick }, icon("rerun"), label);
    if (turn.state === "FAILED") {
      const message = asText(turn.output);
      return [
        failure(
          message,
          turn.error !== message && turn.error,
          button(t("Try again"), () => tryAgain(turn)),
        ),
      ];
    }
    if (isActive(turn) && this.#isStranded) {
      return [
        failure(
          t("The run stopped with its process."),
          "",
          button(t("Resume"), () => resume(turn)),
        ),
      ];
    }
    if (turn.state !== "PAUSED") return imagesOf(turn.output);
    if (!turn.interrupts.length) return [button(t("Resume"), () => resume(turn))]; // at a breakpoint
    return turn.interrupts.map(({ id, value }) => {
      const answer = async (reply) => {
        this.#cards.delete(id); // a question that is asked again has the same id
        await resume(turn, { [id]: reply });
      };
      if (!this.#cards.has(id)) this.#cards.set(id, interruptCard(value, answer));
      return this.#cards.get(id);
    });
  }

  #footerParts() {
    const turn = this.#turn;
    const tokens = turn.usage.total_tokens;
    const cost = [
      formatSeconds(turn.seconds),
      tokens && t("{} tokens", formatCount(tokens)),
      formatDollars(turn.usage),
    ];
    return [
      ...(turn.state === "COMPLETED"
        ? [copyButton(() => asText(resultOf(turn.output))), ...thumbs(turn)]
        : []),
      h(
        "button.ghost.show-trace",
        {
          "title": t("Show the trace"),
          "aria-label": t("Show the trace"),
          "onclick": () => inspect(turn),
        },
        icon("trace"),
        cost.filter(Boolean).join(" · "),
      ),
    ];
  }
}
