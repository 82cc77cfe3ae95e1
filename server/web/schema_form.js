// Labelled fields for a JSON Schema. Each says beside itself what is wrong with it.

import { CONTROLS, Misfit } from "./controls.js";
import { REPEATS, h, icon, iconButton, keepChildren } from "./dom.js";
import { Slot } from "./drafts.js";
import { adviceOn, faultText } from "./faults.js";
import { isSame } from "./json.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";
import { brokenLimit, choicesOf, isOfKind, kindOf, simplified } from "./schemas.js";
import { newId } from "./state.js";
import { asText } from "./values.js";

const INPUTS = "input, select, textarea";

const labelFor = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** A form's answer in the form's own words: its titles, its choices' labels, Yes and No. */
export function asShownInForm(value, given, root) {
  const schema = simplified(given, root);
  const kind = kindOf(schema, root);
  if (!isOfKind(value, kind)) return value;
  if (kind === "boolean") return value ? t("Yes") : t("No");
  if (kind === "choice")
    return choicesOf(schema).find(([each]) => isSame(each, value))?.[1] ?? value;
  if (["list", "choices"].includes(kind))
    return value.map((item) => asShownInForm(item, schema.items, root));
  if (kind !== "object") return value;
  const members = Object.entries(value).map(([name, member]) => {
    const own = schema.properties[name];
    const title = asText(simplified(own, root).title ?? labelFor(name));
    return [title, asShownInForm(member, own, root)];
  });
  const hasTwins = new Map(members).size < members.length; // one would hide the other
  return hasTwins ? value : Object.fromEntries(members);
}

function object({ properties, required, refs }, value, { root }) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const place = { root, refs, label: labelFor(name), isRequired: !!required?.includes(name) };
    return [name, new Field(schema, place, new Map(Object.entries(value ?? {})).get(name))];
  });
  return {
    element: h("div.members", ...fields.map(([, field]) => field.element)),
    fields: fields.map(([, field]) => field),
    child: (name) => new Map(fields).get(name),
    read: () => Object.fromEntries(fields.map(([name, field]) => [name, field.read()])),
    get typed() {
      return fields.map(([, field]) => field.typed);
    },
    set typed(all) {
      fields.forEach(([, field], index) => (field.typed = all?.[index]));
    },
  };
}

function list({ items, refs }, values, { root, label }) {
  let rows = [];
  const show = (shown) => {
    rows = shown;
    keepChildren(element, [...rows.map((row) => row.element), addButton]);
    element.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const newRow = (value) => {
    const field = new Field(items, { root, refs, label, isRequired: true, isItem: true }, value);
    const remove = iconButton("close", t("Remove"), () => show(rows.filter((r) => r !== row)));
    const row = { field, element: h("div.item", field.element, remove) };
    return row;
  };
  const add = () => {
    show([...rows, newRow()]);
    rows.at(-1).element.querySelector(INPUTS)?.focus();
  };
  const addButton = h(
    "button",
    { type: "button", onclick: add, ...REPEATS },
    icon("add"),
    t("Add"),
  );
  const element = h("div.items");
  show(values?.map(newRow) ?? []);
  return {
    element,
    child: (index) => rows[index]?.field,
    read: () => (rows.length ? rows.map((row) => row.field.read()) : undefined),
    get typed() {
      return rows.map((row) => row.field.typed);
    },
    set typed(all) {
      show(all.map(() => newRow()));
      rows.forEach((row, index) => (row.field.typed = all[index]));
    },
  };
}

class Field {
  #schema;
  #control;
  #first; // the value that it began with
  #untouched; // `typed`, as it began
  #isRequired;
  #ifEmpty;
  #marked; // the element that says whether it is valid
  #problem = h("p.problem", { id: newId() });

  /** `label` is for a schema that has no title. A `value` takes the place of its default. */
  constructor(given, { root, refs, label, isRequired, isItem, isWhole }, value) {
    const schema = (this.#schema = simplified(given, root, refs));
    const kind = kindOf(schema, root);
    const first = (value === undefined ? schema.default : value) ?? undefined;
    this.#first = isOfKind(first, kind) ? first : undefined; // a schema may contradict itself
    // Left out, a field would get the default that the person has just removed.
    this.#isRequired = isRequired || this.#first !== undefined;
    const emptied = { list: [], choices: [], string: isRequired ? undefined : "" }[kind];
    this.#ifEmpty = schema.isNullable ? null : emptied;
    const mustBeFilled = this.#isRequired && (this.#ifEmpty === undefined || schema.minItems > 0);
    const title = asText(schema.title ?? label);
    const make = { object, list }[kind] ?? CONTROLS[kind];
    this.#control = make(schema, this.#first, { root, label: title, mayBeEmpty: !mustBeFilled });
    this.#untouched = JSON.stringify(this.#control.typed);
    // A group has no mark of its own, so one that may be left out says that in words.
    const isGroup = kind === "object";
    const isBare = isItem || (isWhole && isGroup);
    const caption = isGroup && !isBare && !mustBeFilled ? t("{} (optional)", title) : title;
    this.element = this.#layOut(caption, isBare, isRequired && mustBeFilled && !isGroup);
    this.element.addEventListener("input", () => this.refuse(""));
  }

  #layOut(title, isBare, isMarked) {
    const { element } = this.#control;
    const { description } = this.#schema;
    const hint = description && !isBare && h("p.hint", { id: newId() }, asText(description));
    const isGroup = !element.matches(INPUTS);
    const caption =
      !isBare &&
      h(
        isGroup ? "legend" : "label",
        { for: !isGroup && (element.id = newId()), class: isMarked && "required" },
        title,
      );
    const whole = h(
      isGroup ? "fieldset.field" : "div.field",
      caption,
      hint,
      element,
      this.#problem,
    );
    this.#marked = isGroup ? whole : element;
    this.#marked.setAttribute("aria-describedby", `${hint?.id ?? ""} ${this.#problem.id}`);
    if (isBare) this.#marked.ariaLabel = title;
    if (isMarked) this.#marked.ariaRequired = true;
    return whole;
  }

  get typed() {
    return this.#schema.format === "password" ? null : this.#control.typed;
  }

  set typed(typed) {
    if (typed != null) this.#control.typed = typed;
  }

  /** The field that a path leads to, or the nearest one above it. */
  find([name, ...rest]) {
    return this.#control.child?.(name)?.find(rest) ?? this;
  }

  refuse(text) {
    this.#problem.textContent = text;
    this.#marked.ariaInvalid = text ? true : null;
  }

  #clearProblems() {
    this.refuse("");
    for (const field of this.#control.fields ?? []) field.#clearProblems();
  }

  /** Its value, or undefined if it is left out. What is wrong with it is shown. */
  read() {
    let value, fault;
    try {
      value = this.#value();
      fault = value === undefined ? this.#isRequired && { rule: "required" } : null;
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      fault = error.fault;
    }
    fault ||= brokenLimit(value, this.#schema);
    this.refuse(fault ? adviceOn(fault) : "");
    return value;
  }

  #value() {
    const isUntouched = JSON.stringify(this.#control.typed) === this.#untouched;
    const mayBeLeftOut = !this.#isRequired || (this.#ifEmpty === null && !this.#first);
    if (this.#control.fields && isUntouched && mayBeLeftOut) {
      this.#clearProblems();
      return this.#isRequired ? null : undefined;
    }
    const value = this.#control.read();
    if (value === undefined) return this.#isRequired ? this.#ifEmpty : undefined;
    // A box may not hold all of a default, such as its seconds.
    return isUntouched && !this.#control.child ? (this.#first ?? value) : value;
  }
}

export class SchemaFields {
  #whole;

  /**
   * `root` is what the schema's references point into. What is typed is kept as `draftName`, if
   * there is one. A `value` takes the place of the defaults.
   */
  constructor(schema, root, draftName, value) {
    const place = { root, label: t("Your answer"), isRequired: true, isWhole: true };
    this.#whole = new Field(schema, place, value);
    this.element = h("div.schema", this.#whole.element);
    if (!draftName) return;
    const draft = new Slot(draftName);
    this.#whole.typed = draft.read();
    this.element.addEventListener("input", () => draft.write(this.#whole.typed));
  }

  /** The value, without what cannot be read. What is wrong is marked. */
  readAsItIs() {
    return this.#whole.read();
  }

  /** The value. If a field is wrong, that one gets the keyboard, and this throws. */
  read() {
    const value = this.#whole.read();
    const wrong = this.element.querySelector("[aria-invalid]");
    if (!wrong) return value;
    (wrong.matches(INPUTS) ? wrong : wrong.querySelector(`${INPUTS}, button`))?.focus();
    throw new Problem(t("Correct what is marked, then try again."));
  }

  /** Shows the server's faults, each beside its field. */
  refuse(faults) {
    for (const [field, own] of Map.groupBy(faults, ({ path }) => this.#whole.find(path))) {
      const isNamed = ({ path }) => field === this.#whole && path.join() !== "value";
      field.refuse(own.map((fault) => (isNamed(fault) ? faultText : adviceOn)(fault)).join("\n"));
    }
  }
}
