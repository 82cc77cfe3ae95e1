// The controls of a form's simple fields. Each is made from a schema and a first value, and has:
//   element   what is shown. It is a group if it is no input itself.
//   read()    its value, or undefined if it is empty. It throws a `Misfit`.
//   typed     what it holds as it was typed, for a draft. It can be set.

import { h } from "./dom.js";
import { submitOnEnter } from "./forms.js";
import { isSame, readJson } from "./json.js";
import { t } from "./labels.js";
import { choicesOf, simplified } from "./schemas.js";
import { newId } from "./state.js";
import { asText } from "./values.js";

export class Misfit extends Error {
  constructor(type) {
    super(type);
    this.fault = { rule: "type", wanted: [type] };
  }
}

/** `type` names what it takes, for when the browser cannot make that of what was typed. */
function box(element, text, type, parse = (value) => value) {
  element.value = text ?? "";
  return {
    element,
    read() {
      if (element.validity.badInput || element.validity.typeMismatch) throw new Misfit(type);
      return element.value === "" ? undefined : parse(element.value);
    },
    get typed() {
      return element.value;
    },
    set typed(value) {
      element.value = value;
    },
  };
}

function string({ format }, value) {
  const type = { email: "email", uri: "url", password: "password" }[format];
  const element = type
    ? h("input", { type, autocomplete: type === "password" && "off" })
    : h("textarea", { rows: 1, onkeydown: submitOnEnter });
  return box(element, value, format);
}

const decimal = (schema, value) => string(schema, asText(value));

function number({ type }, value) {
  const parse = (text) => {
    if (type === "integer" && !Number.isInteger(+text)) throw new Misfit(type);
    const isExact = type === "integer" ? /^-?(0|[1-9]\d*)$/ : /^-?(0|[1-9]\d*)(\.\d+)?$/;
    return isExact.test(text) ? readJson(text) : +text;
  };
  return box(h("input", { type: "number", step: "any" }), JSON.stringify(value), type, parse);
}

const localTime = (date) =>
  new Date(date - date.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16);

function withOffset(local) {
  const minutes = -new Date(local).getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toJSON().slice(11, 16);
  return `${local}:00${minutes < 0 ? "-" : "+"}${offset}`;
}

/** A date with a time is shown and read in the browser's zone. */
function moment({ format }, value) {
  if (format === "date") return box(h("input", { type: "date", max: "9999-12-31" }), value, format);
  if (format === "time")
    return box(h("input", { type: "time" }), value?.slice(0, 5), format, (time) => `${time}:00`);
  const element = h("input", { type: "datetime-local", max: "9999-12-31T23:59" });
  return box(element, value && localTime(new Date(value)), format, withOffset);
}

function json(_, value) {
  const element = h("textarea.mono", { rows: 2, spellcheck: "false", placeholder: "JSON" });
  return box(element, JSON.stringify(value, null, 2), "json", (text) => {
    try {
      return readJson(text);
    } catch {
      throw new Misfit("json");
    }
  });
}

function select(choices, value, mayBeEmpty) {
  const chosen = choices.findIndex(([each]) => isSame(each, value));
  const element = h(
    "select",
    (mayBeEmpty || chosen < 0) && h("option", { value: "" }, mayBeEmpty ? "—" : t("Choose…")),
    choices.map(([, label], index) => h("option", { value: index }, label)),
  );
  return box(element, chosen < 0 ? "" : chosen, "", (index) => choices[index][0]);
}

const choice = (schema, value, { mayBeEmpty }) =>
  select(choicesOf(schema), value ?? (mayBeEmpty ? undefined : schema.const), mayBeEmpty);

/** `read` gets the values of those that are ticked. */
function ticks(type, choices, values, read) {
  const name = newId();
  const inputs = choices.map(([value]) =>
    h("input", { type, name, checked: values.some((each) => isSame(each, value)) }),
  );
  return {
    element: h(
      "div.ticks",
      inputs.map((input, index) => h("label", input, choices[index][1])),
    ),
    read: () => read(choices.filter((_, index) => inputs[index].checked).map(([value]) => value)),
    get typed() {
      return inputs.map((input) => input.checked);
    },
    set typed(ticked) {
      inputs.forEach((input, index) => (input.checked = ticked[index]));
    },
  };
}

/** A tick box would answer No for someone who has not answered. */
function boolean(_, value, { mayBeEmpty }) {
  const choices = [
    [true, t("Yes")],
    [false, t("No")],
  ];
  return mayBeEmpty
    ? select(choices, value, true)
    : ticks("radio", choices, [value], ([chosen]) => chosen);
}

const choices = (schema, values, { root }) =>
  ticks("checkbox", choicesOf(simplified(schema.items, root)), values ?? [], (chosen) =>
    chosen.length ? chosen : undefined,
  );

export const CONTROLS = { string, decimal, number, moment, json, choice, boolean, choices };
