// A turn's questions: a card for each that waits, and a line for each that has had its answer.

import { copyButton, h, icon, keepChildren, setChildren } from "./dom.js";
import { Slot, hasDraft } from "./drafts.js";
import { setbackOf } from "./fates.js";
import { settle } from "./gestures.js";
import { decisionLabel, interruptCard, isApproval, isFeedback } from "./interrupts.js";
import { isRecord } from "./json.js";
import { dotted, t } from "./labels.js";
import { details, notice } from "./problems.js";
import { draftOf } from "./questions.js";
import { asShownInForm } from "./schema_form.js";
import { isActive, resume } from "./state.js";
import { asText, fields, preview } from "./values.js";
import { isWait } from "./wait.js";

/** Feedback keeps one card for all its pieces. */
const keyOf = ({ id, value }) => (isFeedback(value) ? `feedback ${value.channel_id}` : id);

function decisionLine(decision, { name, args } = {}, by, fate) {
  const what = decision?.message ?? preview(decision?.edited_action?.args ?? args);
  const setback = decision?.type !== "reject" && setbackOf(fate);
  return h(
    "li.decided",
    icon("shield"),
    h(
      "span",
      dotted(decisionLabel(decision, by), asText(name), asText(what)),
      setback && [" · ", h("strong.setback", setback)],
    ),
  );
}

/** MCP's answers are `{action, content}`. */
function said(answer, schema) {
  const shown = (value, own) => fields(asShownInForm(value, own, schema));
  if (typeof answer === "boolean") return answer ? t("Yes") : t("No");
  if (!isRecord(answer)) return asText(answer);
  const { action, content, ...others } = answer;
  const words = { accept: t("Accepted"), decline: t("Declined"), cancel: t("Dismissed") };
  if (!Object.hasOwn(words, action) || Object.keys(others).length) return shown(answer, schema);
  return Object.keys(content ?? {}).length
    ? shown(content, schema?.properties?.content)
    : words[action];
}

function answeredLines({ question, response_schema: schema, answer, by, fate }) {
  if (isApproval(question) && Array.isArray(answer?.decisions))
    return answer.decisions.map((decision, index) =>
      decisionLine(decision, question.action_requests[index], by, fate),
    );
  const asked =
    !isFeedback(question) &&
    h("li.asked", typeof question === "string" ? question : preview(question));
  return [asked, answer !== "" && h("li.said", said(answer, schema))];
}

/** What a card's boxes hold, for when it goes before that has been sent. */
function unsentNotice(card) {
  const boxes = card.querySelectorAll(
    "textarea, input:not([type=checkbox], [type=radio], [type=password])",
  );
  const line = ({ labels: [label], value }) => (label ? `${label.textContent}: ${value}` : value);
  const text = [...boxes]
    .filter((box) => box.value.trim())
    .map(line)
    .join("\n");
  const why = t("What you wrote was not sent: this was answered elsewhere, or no longer waits.");
  const copy = copyButton(() => text);
  return text && notice("plain", h("p", why), h("div.unsent-answer", h("p", text), copy));
}

/** The chat scrolls to its end, which would leave the start of a long form out of view. */
async function showFromItsTop(element) {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame); // the chat has scrolled by the second frame
  if (element.offsetHeight > element.closest(".scroller")?.clientHeight) element.scrollIntoView();
}

export class Pauses {
  history = h("ol.answered");
  element = h("div.ending");
  #turn;
  #cards = new Map(); // by `keyOf`, so that what is typed in one outlasts the answer to another
  #refusal = null;
  #unsent = [];
  #shownHistory = "";
  #waiters = [];

  constructor(turn) {
    this.#turn = turn;
  }

  /** While the turn works on one answer, its other cards stay. */
  #stays(key, { question }) {
    const turn = this.#turn;
    if (!isActive(turn)) return turn.interrupts.some((each) => keyOf(each) === key);
    if (isWait(question.value)) return false;
    if (!isFeedback(question.value)) return !turn.answered.some((each) => each.id === question.id);
    return turn.answered.findLast((each) => isFeedback(each.question))?.answer !== "";
  }

  update() {
    const turn = this.#turn;
    for (const [key, card] of this.#cards) {
      if (this.#stays(key, card)) continue;
      this.#cards.delete(key);
      if (card.hasUnsent) this.#unsent.push(unsentNotice(card.element));
    }
    for (const question of turn.interrupts) this.#showCard(question);
    this.#showHistory();

    const cards = [...this.#cards.values()].map((card) => card.element);
    const isNew = cards.some((card) => !card.isConnected);
    keepChildren(this.element, [...this.#unsent, this.#refusal, ...cards].filter(Boolean));
    for (const card of cards) if (card.matches(".approval")) settle(card);
    // A question takes the keyboard from an idle message box. An approval does not: Enter approves.
    if (isNew && document.activeElement.matches("body, .composer textarea:placeholder-shown"))
      this.element.querySelector(".card:not(.approval) :is(textarea, input, select)")?.focus();
    if (isNew) showFromItsTop(this.element);
    if (!isActive(turn)) for (const wake of this.#waiters.splice(0)) wake();
  }

  #showCard(question) {
    const [turn, key] = [this.#turn, keyOf(question)];
    if (!this.#cards.has(key)) {
      const answer = (reply) => this.#answer(key, reply);
      const draft = draftOf(turn, key);
      const card = { question, ...interruptCard(turn, question, answer, draft) };
      card.hasUnsent = hasDraft(draft);
      card.element.addEventListener("input", () => (card.hasUnsent = true));
      this.#cards.set(key, card);
    }
    const card = this.#cards.get(key);
    const faults = turn.refused_answers[question.id];
    if (faults && card.seen !== `${turn.updated}`) card.refuse?.(faults);
    card.seen = `${turn.updated}`;
  }

  #showHistory() {
    const turn = this.#turn;
    if (!isActive(turn))
      for (const { id } of turn.answered)
        if (!this.#cards.has(id)) new Slot(draftOf(turn, id)).clear();
    const shown = turn.answered.map(({ id, fate }) => [id, fate]).join();
    if (shown !== this.#shownHistory)
      setChildren(this.history, turn.answered.flatMap(answeredLines));
    this.#shownHistory = shown;
  }

  async #answer(key, reply) {
    const [turn, card] = [this.#turn, this.#cards.get(key) ?? {}];
    const { hasUnsent } = card;
    card.hasUnsent = false;
    while (isActive(turn)) await new Promise((wake) => this.#waiters.push(wake));
    const question = turn.interrupts.find((each) => keyOf(each) === key);
    if (!question) return this.#refuse(asText(reply));
    this.#refusal = null;
    try {
      await resume(turn, { [question.id]: reply });
    } catch (error) {
      card.hasUnsent ||= hasUnsent;
      if (this.#cards.has(key)) throw error; // its card says so
      this.#refuse(`${error.detail}\n\n${asText(reply)}`);
    }
  }

  #refuse(detail) {
    const text = t(
      "Your answer was not used: this had been answered elsewhere, or the turn had gone on.",
    );
    this.#refusal = notice("bad", h("p", text), details(detail));
    this.update();
  }
}
