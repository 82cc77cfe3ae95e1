// What is wrong with a value, and how to mend it, in the page's language. The server lists such
// faults with a refusal, and a form finds its own. A rule is mostly a keyword of JSON Schema.

import { formatList, t } from "./labels.js";

const kindName = (type) =>
  ({
    "string": t("text"),
    "integer": t("a whole number"),
    "number": t("a number"),
    "boolean": t("true or false"),
    "array": t("a list"),
    "object": t("an object, in braces"),
    "null": "null",
    "date": t("a date"),
    "date-time": t("a date and a time"),
    "time": t("a time"),
    "email": t("an email address"),
    "uri": t("a web address"),
    "json": t("valid JSON"),
  })[type] ?? String(type);

const either = (names) => formatList(names, "disjunction");
const choices = (wanted) =>
  Array.isArray(wanted) ? either(wanted.slice(0, 20).map((each) => JSON.stringify(each))) : wanted;

/** Why a retry or a rerun is not safe. An operator may insist on it. */
const RISKS = {
  repeats: (names) => t("{} would run once more.", formatList(names)),
  later_calls: (names) =>
    t(
      "This turn called {} after its failure. It would go on as if it had not.",
      formatList(names),
    ),
  failed_undo: (names) =>
    t("Undoing {} has failed, and it would be reused. Undo it again first.", formatList(names)),
  unknown_undo: (names) =>
    t("{} may have taken effect already, and would run once more.", formatList(names)),
  followed: () => t("A later turn may have done this one's work, which would then be done twice."),
};

export const isRisk = ({ rule }) => Object.hasOwn(RISKS, rule);

const ADVICE = {
  ...RISKS,
  copied: () => t("It came with a copy of a conversation. Retrying both would do its work twice."),
  required: () => t("This is required."),
  type: (types) => t("Enter {}.", either(types.map(kindName))),
  enum: (values) => t("Choose {}.", choices(values)),
  const: (value) => t("Choose {}.", choices([value])),
  minimum: (bound) => t("Enter at least {}.", bound),
  maximum: (bound) => t("Enter at most {}.", bound),
  exclusiveMinimum: (bound) => t("Enter more than {}.", bound),
  exclusiveMaximum: (bound) => t("Enter less than {}.", bound),
  multipleOf: (step) => t("Enter a multiple of {}.", step),
  max_digits: (count) => t("Enter at most {} digits.", count),
  decimal_places: (count) => t("Enter at most {} digits after the point.", count),
  whole_digits: (count) => t("Enter at most {} digits before the point.", count),
  minLength: (count) => t("Write at least {} characters.", count),
  maxLength: (count) => t("Write at most {} characters.", count),
  minItems: (count) => t("Give at least {}.", count),
  maxItems: (count) => t("Give at most {}.", count),
  pattern: (pattern) => t("Write it in the form {}", pattern),
  additionalProperties: (known) =>
    known?.length
      ? t("There is no such field. Remove it, or use {}.", choices(known))
      : t("There is no such field. Remove it."),
  approvers: (names) =>
    t("Only {} may decide on this call. Use “Rerun from here” to ask again.", either(names)),
  decider: (names) => t("Only {} may decide on this call.", either(names)),
  is_save_data: () =>
    t("Its result was not kept, so it would run again. Rerun from that call, or an earlier one."),
  other: (words) => words, // those of the program's own validator
};

export const adviceOn = ({ rule, wanted }) =>
  ADVICE[rule]?.(wanted) ?? t("It must satisfy {}.", `${rule}: ${JSON.stringify(wanted)}`);

function nameOf(path) {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}

/** With the name of its field. */
export const faultText = (fault) =>
  fault.path?.length ? t("“{}”: {}", nameOf(fault.path), adviceOn(fault)) : adviceOn(fault);
