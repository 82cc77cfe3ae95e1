// One turn in the operators' list: where it stands, why it failed, and what can be done about it.

import { api } from "./api.js";
import { h, icon, setChildren } from "./dom.js";
import { orInsist } from "./endings.js";
import { settle } from "./gestures.js";
import { dotted, formatList, formatUsage, language, t } from "./labels.js";
import { details } from "./problems.js";
import { stateLabels, userLabel } from "./run_filters.js";
import { isActive, linkTo } from "./state.js";

const CAUSE_AT_A_GLANCE = 240;

const formatTime = new Intl.DateTimeFormat(language, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
}).format;

const stateTag = (state) => h(`span.tag.${state}`, stateLabels()[state]);
const linkToTrace = (run, traceId) => linkTo(run.group_id, traceId, "trace");

function cause(error) {
  if (error.length <= CAUSE_AT_A_GLANCE) return h("p.problem", error);
  return [h("p.problem", `${error.slice(0, CAUSE_AT_A_GLANCE)}…`), details(error)];
}

function looseEnds({ unknown_outcomes: unknown, held_undos: held }) {
  const names = (tools) => formatList([...new Set(tools)]);
  return [
    unknown.length > 0 && t("It is unknown whether {} took effect.", names(unknown)),
    held.length > 0 && t("{} stands until this turn is retried or stopped.", names(held)),
  ].map((text) => text && h("p.PAUSED", text));
}

export class RunRow {
  element = h("li.run");
  #reread;
  #refusal;
  #shown;

  /** `reread` asks where the turn stands now. `refusal` is why “Retry all” has passed it over. */
  constructor(run, reread, refusal) {
    this.#reread = reread;
    this.#refusal = refusal;
    this.show(run);
  }

  get isUnderWay() {
    return isActive(this.run) || isActive({ state: this.run.retry_state });
  }

  show(run) {
    this.run = run;
    if (this.#shown === JSON.stringify(run)) return;
    this.#shown = JSON.stringify(run);
    const about = dotted(
      userLabel(run.user),
      run.agent,
      formatTime(new Date(run.updated)),
      formatUsage(run.usage),
      run.retry_of && t("A retry"),
    );
    setChildren(
      this.element,
      h(
        "div",
        h("header", stateTag(run.state), h("h3.clip", { title: run.query }, run.query)),
        h("p.hint", about),
        run.error && cause(run.error),
        looseEnds(run),
        run.may_retry && this.#refusal && h("p.PAUSED", t("Not retried: {}", this.#refusal)),
      ),
      this.#actions(),
    );
    settle(this.element);
  }

  #actions() {
    const { run } = this;
    const retry = async (force) => {
      await api("async/retry", { body: { trace_id: run.trace_id, force } });
      await this.#reread([this]);
    };
    return h(
      "footer",
      run.may_retry &&
        h(
          "button",
          { onclick: () => orInsist(retry) },
          icon("rerun"),
          run.failed_undos.length ? t("Undo again") : t("Retry"),
        ),
      run.retry_state &&
        h(
          "a.button.ghost",
          { href: linkToTrace(run, run.retried_as) },
          t("Its retry"),
          stateTag(run.retry_state),
        ),
      h(
        "a.button.ghost",
        { href: linkToTrace(run, run.trace_id) },
        icon("trace"),
        t("Open the trace"),
      ),
    );
  }
}
