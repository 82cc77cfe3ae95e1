// What has been typed but not sent. It outlasts a reload, and is kept until the tab closes or
// another person signs in.

import { caller } from "./caller.js";
import { newId } from "./state.js";

const PREFIX = `oxygraph-draft ${location.pathname}\n`;
const tooLarge = new Map(); // by key, what the browser's storage has no room for

const startOfKeys = (person) => `${PREFIX}${JSON.stringify(person)}\n`;

export function forgetDrafts({ except } = {}) {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(PREFIX) && !key.startsWith(startOfKeys(except)))
      sessionStorage.removeItem(key);
}

/** The place of one draft of the person who is signed in. `name` is a list that says of what. */
export class Slot {
  #key;

  constructor(name) {
    this.#key = startOfKeys(caller.name) + JSON.stringify(name);
  }

  read() {
    return JSON.parse(tooLarge.get(this.#key) ?? sessionStorage.getItem(this.#key));
  }

  write(value) {
    const text = JSON.stringify(value);
    this.clear();
    try {
      sessionStorage.setItem(this.#key, text);
    } catch {
      tooLarge.set(this.#key, text);
    }
  }

  clear() {
    tooLarge.delete(this.#key);
    sessionStorage.removeItem(this.#key);
  }
}

const propertyOf = (control) => (control.type === "checkbox" ? "checked" : "value");

/** Keeps what is typed in some controls, and puts it back when they are made again. */
export class Typed {
  #slot;
  #controls;
  #initial;

  constructor(name, ...controls) {
    this.#slot = new Slot(name);
    this.#controls = controls;
    this.#initial = this.#values();
    this.#fill(this.#slot.read() ?? this.#initial);
    for (const control of controls) control.addEventListener("input", () => this.save());
  }

  /** Whether the controls differ from how they were made. */
  get isChanged() {
    return this.#values().some((value, index) => value !== this.#initial[index]);
  }

  /** Typing saves by itself. This is for a value that code has set. */
  save() {
    if (this.isChanged) this.#slot.write(this.#values());
    else this.clear();
  }

  /** For when it has been sent. The controls stay as they are. */
  clear() {
    this.#slot.clear();
  }

  /** Gives the controls their first values again. */
  discard() {
    this.#fill(this.#initial);
    this.clear();
  }

  #values = () => this.#controls.map((control) => control[propertyOf(control)]);

  #fill(values) {
    this.#controls.forEach((control, index) => (control[propertyOf(control)] = values[index]));
  }
}

/** A conversation's next message, with its attachments. */
export class Draft {
  text = "";
  files = []; // of {label, name, warning}; it has a name once it is uploaded
  outgoing = null; // {text, files, traceId}: the message that is on its way
  #lastTry = null; // a message that may have arrived though its request failed
  #slot;

  /** `turns` are the conversation's. A message that is among them has arrived. */
  constructor(conversation, turns) {
    this.#slot = new Slot(["message", conversation]);
    const { lastTry, ...stored } = this.#slot.read() ?? {};
    Object.assign(this, stored);
    this.#lastTry = lastTry;
    if (this.outgoing) this.takeBack();
    if (lastTry ?? stored.outgoing) this.#dropIfAmong(turns);
  }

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
    if (!text && !files.length && !outgoing) return this.#slot.clear();
    this.#slot.write({ text, files, outgoing, lastTry: this.#lastTry });
  }

  /** For when a new conversation gets its id. */
  moveTo(conversation) {
    this.#slot.clear();
    this.#slot = new Slot(["message", conversation]);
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
