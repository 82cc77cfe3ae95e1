// What the person has said in a turn: its message, which can be edited, and any that steer it.

import { attachment } from "./attachments.js";
import { SPENDS } from "./caller.js";
import { h, iconButton, setChildren } from "./dom.js";
import { Typed } from "./drafts.js";
import { form, submitOnEnter } from "./forms.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";
import { cancel, isOver, refresh, sendInstead } from "./state.js";
import { asText, content } from "./values.js";

const textOf = (turn) => (turn.blocked === "input" ? "" : turn.query);

function bubble(turn) {
  if (turn.blocked === "input")
    return h("div.query.hint", h("p", t("This message was blocked, and not kept.")));
  const files = turn.attachments.map((name) => attachment(name, turn.labels[name]));
  return h(
    "div.query",
    files.length > 0 && h("div.chips", files),
    turn.query !== "" && content(turn.query, (text) => h("p", asText(text))),
  );
}

export class Query {
  element = h("div.asking");
  #turn;
  #shown = "";
  #hint = h("span.hint");
  #input = h("textarea", { "aria-label": t("Edited text"), "onkeydown": submitOnEnter });
  #typed = null; // only a text can be edited

  constructor(turn) {
    this.#turn = turn;
    if (typeof turn.query !== "string" || turn.is_eval) return;
    if (turn.attachments.length && !turn.may.attach) return;
    this.#input.value = textOf(turn);
    this.#input.rows = Math.min(textOf(turn).split("\n").length + 1, 12); // without `field-sizing`
    this.#typed = new Typed(["edit", turn.trace_id], this.#input);
  }

  update() {
    const turn = this.#turn;
    this.#hint.textContent = isOver(turn)
      ? t("This makes a branch. The original stays.")
      : t("This stops the turn, and makes a branch.");
    const shown = JSON.stringify([turn.blocked, turn.attachments]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (turn.blocked === "input") this.#typed?.startFrom(""); // known only once the turn has ended
    if (this.#typed?.isChanged) this.#showForm();
    else this.#showBubble();
  }

  #showBubble() {
    const edit = () => {
      this.#showForm();
      this.#input.focus();
    };
    const button = !!this.#typed && iconButton("edit", t("Edit what you wrote"), edit, SPENDS);
    setChildren(this.element, button, bubble(this.#turn));
  }

  #showForm() {
    const turn = this.#turn;
    const files = new Set(turn.attachments);
    const chip = (name) => {
      const remove = () => files.delete(name) && element.remove();
      const label = turn.labels[name];
      const element = h(
        "span.chip",
        h("span.clip", label),
        iconButton("close", t("Remove {}", label), remove),
      );
      return element;
    };
    const close = () => {
      this.#typed.discard();
      this.#showBubble();
    };
    const submit = async () => {
      const text = this.#input.value.trim();
      if (!text && !files.size) throw new Problem(t("Write a message first."));
      if (text !== textOf(turn).trim() || files.size < turn.attachments.length) {
        if (!isOver(turn)) await cancel(turn); // or both would ask for the same approval
        await sendInstead(turn, text, [...files]);
      }
      close();
    };
    const editor = form(
      submit,
      h("div.chips", turn.attachments.map(chip)),
      this.#input,
      h(
        "footer",
        this.#hint,
        h("button", { type: "button", onclick: close }, t("Cancel")),
        h("button.primary", t("Send the edit")),
      ),
    );
    // Esc must not throw typed text away.
    editor.onkeydown = ({ key }) =>
      key === "Escape" && !this.#typed.isChanged ? close() : undefined;
    setChildren(this.element, editor);
  }
}

/** The turn lists the messages that wait for its model, and an event tells of each that joins. */
export class Steering {
  element = h("ol.steering");
  #turn;
  #joined = [];
  #shown = "";

  constructor(turn) {
    this.#turn = turn;
  }

  /** Returns whether the event was a message. */
  take(event) {
    const text = event?.type === "steering" && event.content?.text;
    if (!text) return false;
    const turn = this.#turn;
    this.#joined.push(text);
    if (turn.steering.includes(text)) turn.steering.splice(turn.steering.indexOf(text), 1);
    // A reading that is on its way may still list it, and the same words may have been sent twice.
    if (!isOver(turn)) refresh(turn.trace_id).catch(() => {});
    this.update();
    return true;
  }

  update() {
    const shown = JSON.stringify([this.#joined, this.#turn.steering]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const row = (note) => (text) =>
      h("li", h("div.query", h("p", asText(text))), h("p.hint", note));
    setChildren(
      this.element,
      this.#joined.map(row(t("Added to this turn"))),
      this.#turn.steering.map(row(t("Waits until the agent can read it"))),
    );
  }
}
