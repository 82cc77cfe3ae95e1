// Edits the arguments of a call that waits for approval: in the form of its tool, or as JSON.

import { h, setChildren } from "./dom.js";
import { Slot, Typed } from "./drafts.js";
import { isRecord, isSame } from "./json.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";
import { SchemaFields } from "./schema_form.js";
import { kindOf, simplified } from "./schemas.js";
import { asText, definitions, editor, parseJson } from "./values.js";

/** A picker would show a time in another zone than the one that the tool gets. */
const withTimesAsText = (schema) =>
  JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "format" && ["date-time", "time", "password"].includes(value) ? undefined : value,
  );

/** Whether a form that reads as `read` shows all of a value. Nobody may approve what is hidden. */
function isShown(value, read) {
  if (read === undefined) return value === null || value === "" || isSame(value, []);
  if (isRecord(value))
    return isRecord(read) && Object.entries(value).every(([key, each]) => isShown(each, read[key]));
  if (!Array.isArray(value) || !Array.isArray(read)) return isSame(value, read);
  return value.every((item) => read.some((each) => isShown(item, each)));
}

/**
 * `given`, with only what the person has changed between two readings of its form. A form fills in
 * defaults and leaves out what is empty, and neither is an edit.
 */
function withChanges(given, before, after) {
  if (isSame(before, after)) return given;
  if ([given, before, after].every(isRecord)) {
    const names = new Set([given, after].flatMap(Object.keys));
    const own = (record, name) => (Object.hasOwn(record, name) ? record[name] : undefined);
    const changed = (name) => withChanges(...[given, before, after].map((each) => own(each, name)));
    const members = [...names].map((name) => [name, changed(name)]);
    return Object.fromEntries(members.filter(([, value]) => value !== undefined));
  }
  if (![given, before, after].every(Array.isArray)) return after;
  return after.map((item, place) => {
    const unchanged = before.findIndex((each) => isSame(each, item));
    const from = unchanged < 0 ? place : unchanged;
    const isInPlace = from < before.length && isShown(given[from], before[from]); // ticks reorder
    return isInPlace ? withChanges(given[from], before[from], item) : item;
  });
}

/** In an approval, Enter in a field must not run the call. */
function keepEnter(event) {
  if (event.key !== "Enter" || event.target.matches("button")) return;
  event.stopPropagation();
  if (event.target.matches("input")) event.preventDefault();
}

export class ArgumentsEditor {
  element = h("div.edited-arguments");
  switchButton = h("button.ghost", { value: "switch", hidden: true });
  #box; // the JSON. While the form is on show, it is what that began with.
  #typed;
  #wantsJson;
  #fieldsDraft;
  #schema = null;
  #form = null;

  constructor(args, draftName) {
    this.#box = editor(t("Arguments"), args);
    this.#typed = new Typed([...draftName, "json"], this.#box);
    this.#wantsJson = new Slot([...draftName, "as json"]);
    this.#fieldsDraft = [...draftName, "fields"];
    this.element.addEventListener("keydown", keepEnter, true);
  }

  get isChanged() {
    return this.#typed.isChanged || !!new Slot(this.#fieldsDraft).read();
  }

  /** With no `schema`, or one that has no fields, there is only JSON. */
  open(schema) {
    const hasFields = schema && kindOf(simplified(schema, schema), schema) === "object";
    this.#schema = hasFields ? withTimesAsText(schema) : null;
    try {
      this.#show(this.#schema && !this.#wantsJson.read() ? this.#newForm() : null);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#show(null);
    }
  }

  /** Goes from the form to JSON, or back, with what has been typed. */
  switchOver() {
    if (this.#form) {
      this.#box.value = asText(this.#form.applied(this.#form.fields.readAsItIs()));
      this.#typed.save();
      new Slot(this.#fieldsDraft).clear();
    }
    this.#show(this.#form ? null : this.#newForm());
    if (this.#form) this.#wantsJson.clear();
    else this.#wantsJson.write(true);
  }

  read() {
    return this.#form ? this.#form.applied(this.#form.fields.read()) : this.#parsed();
  }

  clear() {
    for (const kept of [this.#typed, this.#wantsJson, new Slot(this.#fieldsDraft)]) kept.clear();
  }

  #parsed() {
    const args = parseJson(this.#box.value);
    if (!isRecord(args)) throw new Problem(t("The arguments must be a JSON object, in braces."));
    return args;
  }

  #newForm() {
    const [schema, given] = [this.#schema, this.#parsed()];
    const { properties } = simplified(schema, schema);
    const { true: own = [], false: others = [] } = Object.groupBy(Object.entries(given), ([name]) =>
      Object.hasOwn(properties, name),
    );
    const before = new SchemaFields(schema, schema, null, given).readAsItIs();
    if (!own.every(([name, value]) => isShown(value, before[name])))
      throw new Problem(t("The form cannot show these arguments. Go on in JSON."));
    const fields = new SchemaFields(schema, schema, this.#fieldsDraft, given);
    return { fields, others, applied: (after) => withChanges(given, before, after) };
  }

  #show(form) {
    this.#form = form;
    this.switchButton.hidden = !this.#schema;
    this.switchButton.textContent = form ? t("Edit as JSON") : t("Edit in a form");
    if (!form) return setChildren(this.element, this.#box);
    setChildren(this.element, form.fields.element, form.others.length && definitions(form.others));
  }
}
