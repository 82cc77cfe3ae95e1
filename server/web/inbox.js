// The approvals that wait for this person, from anyone's conversations.

import { api } from "./api.js";
import { caller, refreshCaller } from "./caller.js";
import { h, icon, keepChildren, paced, setChildren } from "./dom.js";
import { settle } from "./gestures.js";
import { approval } from "./interrupts.js";
import { dotted, formatCount, formatMoment, secondsOf, t } from "./labels.js";
import { details, notice, retryNotice } from "./problems.js";
import { on } from "./state.js";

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

/** It stays in the list once it is decided, so that the next one does not take its place. */
class Item {
  #isOpen = true;
  #isSending = false;
  #waiting;
  #outcome = h("div");

  constructor(waiting, onChange) {
    this.#waiting = waiting;
    const about = dotted(
      waiting.user && t("For {}", waiting.user),
      waiting.agent,
      formatMoment(secondsOf(waiting.created)),
    );
    const card = approval(
      waiting,
      (answer) => this.#decide(answer).finally(onChange),
      h("p.hint", about),
    );
    card.append(this.#outcome);
    this.element = card;
  }

  async #decide(body) {
    this.#isSending = true;
    try {
      await api(`approvals/${encodeURIComponent(this.#waiting.id)}`, { body, hasNoEnvelope: true });
      this.#close();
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
        if (!items.has(waiting.id)) items.set(waiting.id, new Item(waiting, () => settle(list)));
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
