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

/** Whether there is a draft of that name, or of one that begins with it. */
export function hasDraft(name) {
  const start = startOfKeys(caller.name) + JSON.stringify(name).slice(0, -1);
  return [...Object.keys(sessionStorage), ...tooLarge.keys()].some((key) => key.startsWith(start));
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

  /** Gives the controls other first values. What has been typed stays. */
  startFrom(...values) {
    if (!this.isChanged) this.#fill(values);
    this.#initial = values;
  }

  #values = () => this.#controls.map((control) => control[propertyOf(control)]);

  #fill(values) {
    this.#controls.forEach((control, index) => (control[propertyOf(control)] = values[index]));
  }
}

const said = (message) => JSON.stringify([message?.text, message?.files]);

/** A conversation's next message, with its attachments, and those that could not be sent. */
export class Draft {
  text = "";
  files = []; // of {label, name, warning, isPartial}; it has a name once it is uploaded
  outgoing = null; // {text, files, traceId}: the message that is on its way
  unsent = []; // messages that failed while the next was being written. Each stays apart.
  #lastTry = null; // a message that failed, and came back to the box. It may have arrived.
  #slot;

  constructor(conversation) {
    this.#slot = new Slot(["message", conversation]);
    const { lastTry, ...stored } = this.#slot.read() ?? {};
    Object.assign(this, stored);
    this.#lastTry = lastTry;
    if (this.outgoing) this.takeBack();
  }

  get #isEmpty() {
    return !this.text.trim() && !this.files.length;
  }

  /** Whether the box holds a failed message, just as it was sent. */
  get holdsLastTry() {
    return said(this) === said(this.#lastTry);
  }

  save() {
    const { text, outgoing, unsent } = this;
    const files = this.files.filter((file) => file.name);
    if (!text && !files.length && !outgoing && !unsent.length) return this.#slot.clear();
    this.#slot.write({ text, files, outgoing, unsent, lastTry: this.#lastTry });
  }

  /** For when a new conversation gets its id, or a deleted one loses it. */
  moveTo(conversation) {
    this.#slot.clear();
    const there = new Slot(["message", conversation]);
    const { text, files = [], unsent = [] } = (!conversation && there.read()) || {};
    if (text || files.length) unsent.push({ text, files, traceId: newId() });
    this.unsent.push(...unsent);
    this.#slot = there;
    this.save();
  }

  /** Empties the box, and returns its message. The same one keeps its id, so it cannot arrive twice. */
  #take() {
    const traceId = this.holdsLastTry ? this.#lastTry.traceId : newId();
    const message = { text: this.text, files: this.files, traceId };
    Object.assign(this, { text: "", files: [] });
    this.#lastTry = null;
    return message;
  }

  /** Makes one of the unsent messages `outgoing`, or else what is in the box. */
  takeOut(earlier) {
    this.outgoing = earlier ?? this.#take();
    this.discard(earlier);
    return this.outgoing;
  }

  confirm() {
    this.outgoing = null;
    this.save();
  }

  takeBack() {
    const message = this.outgoing;
    this.outgoing = null;
    if (this.#isEmpty) this.bringBack(message);
    else this.unsent.push(message);
    this.save();
  }

  /** Puts a message in the box. What was there takes its place among the unsent. */
  bringBack(message) {
    if (!this.#isEmpty) this.unsent.push(this.#take());
    Object.assign(this, { text: message.text, files: [...message.files] });
    this.#lastTry = message;
    this.discard(message);
  }

  /** Keeps a failed message that is about to be typed over. Returns whether there was one. */
  setAside() {
    return this.holdsLastTry && !!this.text && this.unsent.push(this.#take()) > 0;
  }

  discard(message) {
    this.unsent = this.unsent.filter((each) => each !== message);
    this.save();
  }

  /** Forgets the failed messages that are among the turns after all. Returns whether any was. */
  dropArrived(turns) {
    const arrived = this.unsent.filter(({ traceId }) => turns.has(traceId));
    if (this.holdsLastTry && turns.has(this.#lastTry.traceId)) arrived.push(this.#take());
    for (const message of arrived) this.discard(message);
    return arrived.length > 0;
  }
}
