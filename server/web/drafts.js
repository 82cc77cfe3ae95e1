// What has been written and attached but not sent. Each person has one in each conversation.

import { newId } from "./state.js";

const PREFIX = `oxygraph-draft ${location.pathname}\n`;

export function forgetDrafts({ except } = {}) {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}${except}\n`))
      sessionStorage.removeItem(key);
}

export class Draft {
  text = "";
  files = []; // of {label, name, warning}; it has a name once it is uploaded
  outgoing = null; // {text, files, traceId}: the message that is on its way
  #lastTry = null; // a message that may have arrived though its request failed
  #person;
  #key;

  /** `turns` are the conversation's. A message that is among them has arrived. */
  constructor(person, conversation, turns) {
    this.#person = person;
    this.#key = this.#keyIn(conversation);
    const { lastTry, ...stored } = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
    Object.assign(this, stored);
    this.#lastTry = lastTry;
    if (this.outgoing) this.takeBack();
    if (lastTry ?? stored.outgoing) this.#dropIfAmong(turns);
  }

  #keyIn = (conversation) => `${PREFIX}${this.#person}\n${conversation}`;

  #dropIfAmong(turns) {
    const { text, files, traceId } = this.#lastTry;
    if (!turns.has(traceId) || !this.text.startsWith(text)) return;
    this.text = this.text.slice(text.length);
    this.files = this.files.filter(({ name }) => !files.some((sent) => sent.name === name));
    this.confirm();
  }

  save() {
    const { text, outgoing } = this;
    const files = this.files.filter((file) => file.name);
    if (!text && !files.length && !outgoing) return sessionStorage.removeItem(this.#key);
    sessionStorage.setItem(
      this.#key,
      JSON.stringify({ text, files, outgoing, lastTry: this.#lastTry }),
    );
  }

  /** For when a new conversation gets its id. */
  moveTo(conversation) {
    sessionStorage.removeItem(this.#key);
    this.#key = this.#keyIn(conversation);
    this.save();
  }

  /** Empties the draft into `outgoing`. The same message keeps its id, so it cannot arrive twice. */
  takeOut() {
    const { text, files } = this;
    const said = (message) => JSON.stringify([message?.text, message?.files]);
    const traceId = said(this) === said(this.#lastTry) ? this.#lastTry.traceId : newId();
    Object.assign(this, { text: "", files: [], outgoing: { text, files, traceId } });
    this.save();
    return this.outgoing;
  }

  takeBack() {
    const { text, files } = (this.#lastTry = this.outgoing);
    Object.assign(this, {
      text: text + this.text,
      files: [...files, ...this.files],
      outgoing: null,
    });
    this.save();
  }

  confirm() {
    this.outgoing = this.#lastTry = null;
    this.save();
  }
}
