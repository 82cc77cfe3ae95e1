// Above the trace: counts that filter its calls, a search, and the way to the next failure.

import { api } from "./api.js";
import { REPEATS, h, icon, paced } from "./dom.js";
import { formatCount, t } from "./labels.js";
import { turnPath } from "./state.js";

const hasFailed = (call) => call.state === "FAILED";

/** Each is [its label, which calls it shows]. */
const KINDS = [
  [t("Failed"), hasFailed],
  [t("Outcome unknown"), (call) => call.fate === "unknown"],
  [t("Undone"), (call) => call.fate === "undone"],
  [t("Retried"), (call) => call.retries > 0 || call.isFallback],
  [t("Agents"), (call) => call.kind === "agent"],
  [t("Models"), (call) => call.kind === "llm"],
  [t("Tools"), (call) => call.kind === "tool"],
  [t("Summaries"), (call) => call.isSummary],
];

export class Filter {
  #waterfall;
  #turn = null;
  #calls = [];
  #chosen = null; // one of the tests in KINDS
  #found = null; // the ids that the search gave
  #search = h("input", {
    "type": "search",
    "maxlength": 200,
    "placeholder": t("Search names, inputs and outputs"),
    "aria-label": t("Search the trace"),
  });
  #status = h("span.hint", { role: "status" });
  #next = h(
    "button",
    { onclick: () => this.#showNextFailure(), ...REPEATS },
    icon("down"),
    t("Next failure"),
  );
  #buttons = KINDS.map(([label, test]) => {
    const count = h("span");
    const onclick = () => {
      this.#chosen = this.#chosen === test ? null : test;
      this.#apply();
    };
    return { test, count, element: h("button.ghost", { onclick, ...REPEATS }, label, " ", count) };
  });

  constructor(waterfall) {
    this.#waterfall = waterfall;
    this.element = h(
      "div.filter",
      h("div", h("label.search", icon("search"), this.#search), this.#next),
      h(
        "div.counts",
        this.#buttons.map((button) => button.element),
        this.#status,
      ),
    );
    this.#search.addEventListener("input", () => this.#find());
  }

  setCalls(turn, calls) {
    if (turn !== this.#turn) this.#clear();
    this.#turn = turn;
    this.#calls = calls;
    this.element.hidden = calls.length < 2;
    if (this.#found) this.#find();
    this.#apply();
  }

  /** Selects a call, also one that is filtered out. False if the trace does not have it yet. */
  reveal(id) {
    const call = this.#calls.find((each) => each.id === id);
    if (call && !this.#passes(call)) {
      this.#clear();
      this.#apply();
    }
    return this.#waterfall.select(id);
  }

  #clear() {
    this.#chosen = this.#found = null;
    this.#search.value = "";
  }

  #passes = (call) => (this.#chosen?.(call) ?? true) && (this.#found?.has(call.id) ?? true);

  #find = paced(async () => {
    const [turn, search] = [this.#turn, this.#search.value.trim()];
    const reply =
      search && (await api(turnPath(turn, `matches?${new URLSearchParams({ search })}`)));
    if (turn !== this.#turn || search !== this.#search.value.trim()) return;
    this.#found = reply ? new Set(reply.node_ids) : null;
    this.#apply();
  }, 200);

  #apply() {
    for (const { test, count, element } of this.#buttons) {
      const total = this.#calls.filter(test).length;
      count.textContent = formatCount(total);
      element.hidden = !total && this.#chosen !== test;
      element.ariaPressed = this.#chosen === test;
    }
    const matches = (this.#chosen || this.#found) && this.#calls.filter(this.#passes);
    this.#status.textContent = matches ? t("{} shown", formatCount(matches.length)) : "";
    this.#next.hidden = !this.#calls.some(hasFailed);
    this.#waterfall.showOnly(matches);
  }

  /** Passes over the callers that have only passed a callee's error on. */
  #showNextFailure() {
    const causes = this.#calls.filter((call) => hasFailed(call) && !call.isCalleesFailure);
    const place = this.#calls.indexOf(this.#waterfall.selected);
    this.reveal((causes.find((call) => this.#calls.indexOf(call) > place) ?? causes[0]).id);
  }
}
