// The approvals that wait for this person, from anyone's conversations.

import { api } from "./api.js";
import { caller, refreshCaller } from "./caller.js";
import { h, icon, keepChildren, paced, setChildren, sleep } from "./dom.js";
import { setbackOf } from "./fates.js";
import { settle } from "./gestures.js";
import { approval, decisionPath } from "./interrupts.js";
import { isSame } from "./json.js";
import { dotted, formatCount, formatMoment, secondsOf, t } from "./labels.js";
import { details, notice, retryNotice } from "./problems.js";
import { draftOf } from "./questions.js";
import { isActive, isOver, on } from "./state.js";

const RUNNING_POLL_MS = 1000;
const PAUSED_POLL_MS = 5000;

/** The link in the top bar, with the count. Someone with no name sees it only while any wait. */
export function inboxLink() {
  const count = h("span.count");
  const link = h(
    "a.button.ghost",
    { href: "#approvals", hidden: true },
    icon("inbox"),
    h("span.wide-only", t("Approvals")),
    count,
  );
  on("caller", () => {
    const waiting = caller.approvals.length;
    count.textContent = waiting ? formatCount(waiting) : "";
    link.ariaLabel = t("Approvals: {} waiting", formatCount(waiting));
    link.hidden = !waiting && !caller.name;
    document.title = waiting ? `(${waiting}) oxygraph` : "oxygraph";
  });
  return link;
}

/** A call that a remote agent makes has no `fate` here, so only its turn's state is known. */
function outcomeNote({ state, fate }) {
  const setback = setbackOf(fate) ?? (!fate && state === "FAILED" && t("The turn then failed"));
  if (setback) return notice("bad", setback);
  const text = {
    COMPLETED: t("The call has run."),
    RUNNING: t("The call is running…"),
    PAUSED: t("The call waits for another answer."),
  }[fate];
  return text && h("p.hint", { "aria-live": "polite" }, text);
}

/** It stays in the list once it is decided, so that the next one does not take its place. */
class Item {
  #isOpen = true;
  #isSending = false;
  #waiting;
  #signal;
  #outcome = h("div");

  constructor(waiting, onChange, signal) {
    this.#waiting = waiting;
    this.#signal = signal;
    const about = dotted(
      waiting.user && t("For {}", waiting.user),
      waiting.agent,
      formatMoment(secondsOf(waiting.created)),
    );
    const card = approval(
      waiting,
      decisionPath(waiting, waiting.id),
      (answer) => this.#decide(answer).finally(onChange),
      draftOf(waiting, waiting.id),
      h("p.hint", about),
    );
    card.append(this.#outcome);
    this.element = card;
  }

  async #decide(body) {
    this.#isSending = true;
    try {
      const path = `approvals/${encodeURIComponent(this.#waiting.id)}`;
      const outcome = await api(path, { body, hasNoEnvelope: true });
      this.#close();
      if (body.decisions.some(({ type }) => ["approve", "edit"].includes(type)))
        this.#follow(outcome);
    } catch (error) {
      if (![404, 409].includes(error.status)) throw error;
      this.#withdraw(
        notice(
          "bad",
          h("p", t("This no longer waits, so your decision was not used.")),
          details(error.detail),
        ),
      );
    } finally {
      this.#isSending = false;
      refreshCaller();
    }
  }

  /** An approved call may fail, and one that is done may be undone until its turn is over. */
  async #follow(outcome) {
    const path = decisionPath(this.#waiting, this.#waiting.id);
    for (let shown; !this.#signal.aborted; outcome = await api(path)) {
      if (!isSame([outcome.state, outcome.fate], shown))
        setChildren(this.#outcome, outcomeNote(outcome));
      shown = [outcome.state, outcome.fate];
      if (isOver(outcome)) return;
      await sleep(isActive(outcome) ? RUNNING_POLL_MS : PAUSED_POLL_MS);
    }
  }

  #close() {
    this.#isOpen = false;
    this.element.classList.add("closed");
  }

  #withdraw(reason) {
    this.#close();
    this.element.classList.add("withdrawn");
    setChildren(this.#outcome, reason);
  }

  markGone() {
    if (this.#isOpen && !this.#isSending)
      this.#withdraw(
        notice("plain", t("This has been decided elsewhere, or its turn was stopped.")),
      );
  }
}

export function inboxScreen(_, signal) {
  const items = new Map(); // by id
  const list = h("div.stack");
  const empty = h("div.empty", icon("inbox"), h("p", t("Nothing waits for your decision.")));
  let known;

  const load = paced(async () => {
    known = caller.approvals.join();
    let problem;
    try {
      const { data } = await api("approvals", { hasNoEnvelope: true });
      for (const waiting of data)
        if (!items.has(waiting.id))
          items.set(waiting.id, new Item(waiting, () => settle(list), signal));
      for (const [id, item] of items)
        if (!data.some((waiting) => waiting.id === id)) item.markGone();
    } catch (error) {
      problem = retryNotice(error, load);
    }
    const cards = [problem, ...[...items.values()].map((item) => item.element)].filter(Boolean);
    keepChildren(list, cards.length ? cards : [empty]);
    settle(list);
  }, 100);

  on("caller", () => known !== caller.approvals.join() && load(), signal);
  load();
  return h("div.sheet", h("header", h("h2", t("Approvals"))), list);
}
