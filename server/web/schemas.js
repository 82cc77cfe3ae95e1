// Reads a JSON Schema as a form needs it: which kind of field it is, and what breaks its limits.

import { isRecord } from "./json.js";
import { asText } from "./values.js";

const isNull = (schema) => schema?.type === "null";

function referredTo(ref, root) {
  const [start, ...steps] = ref.split("/");
  const step = (node, name) => node?.[name.replaceAll("~1", "/").replaceAll("~0", "~")];
  return start === "#" ? steps.reduce(step, root) : undefined;
}

/**
 * The schema without a reference or a wrapper, and with `isNullable` in place of a null among its
 * types. `refs` are the references that led here: one that comes again would never end.
 */
export function simplified(given, root, refs = []) {
  const { $ref: ref, allOf, ...own } = isRecord(given) ? given : {};
  const around = (inner, wrapper, path = refs) => {
    const { title, ...rest } = simplified(inner, root, path);
    return { ...rest, ...wrapper, isNullable: wrapper.isNullable || rest.isNullable };
  };
  if (typeof ref === "string")
    return refs.includes(ref) ? own : around(referredTo(ref, root), own, [...refs, ref]);
  if (allOf?.length === 1) return around(allOf[0], own);
  const { anyOf, oneOf, ...wrapper } = own;
  const branches = anyOf ?? oneOf;
  if (Array.isArray(branches)) {
    const others = branches.filter((branch) => !isNull(branch));
    wrapper.isNullable = others.length < branches.length;
    if (others.length === 1) return around(others[0], wrapper);
    return { ...wrapper, refs, branches: others.map((branch) => simplified(branch, root, refs)) };
  }
  const types = [own.type].flat();
  const [type, ...more] = types.filter((each) => each !== "null");
  const isNullable = types.includes("null") || own.enum?.includes?.(null);
  return { ...own, refs, type: more.length ? undefined : type, isNullable };
}

/** The `[value, label]` of each choice, if the schema allows only some values. */
export function choicesOf(schema) {
  if ("const" in schema) return [[schema.const, asText(schema.const)]];
  if (Array.isArray(schema.enum))
    return schema.enum
      .map((value, index) => [value, asText(schema.enumNames?.[index] ?? value)])
      .filter(([value]) => value !== null);
  const groups = schema.branches?.map((branch) =>
    "const" in branch ? [[branch.const, asText(branch.title ?? branch.const)]] : choicesOf(branch),
  );
  return groups?.every(Boolean) ? groups.flat() : null;
}

/** "json" is for what no field can express, such as a union or a dict with any keys. */
export function kindOf(schema, root) {
  const { type, format, properties, items, branches } = schema;
  if (choicesOf(schema)) return "choice";
  // Pydantic's Decimal, which stays exact as text.
  if (branches?.map((branch) => branch.type).join() === "number,string") return "decimal";
  if (["integer", "number"].includes(type)) return "number";
  if (type === "boolean") return "boolean";
  if (type === "string") return ["date", "date-time", "time"].includes(format) ? "moment" : type;
  if (type === "array" && isRecord(items) && !schema.prefixItems)
    return choicesOf(simplified(items, root, schema.refs)) ? "choices" : "list";
  const hasFields = isRecord(properties) && !isRecord(schema.additionalProperties);
  return hasFields && [undefined, "object"].includes(type) ? "object" : "json";
}

/** Whether a field of that kind can hold the value. */
export function isOfKind(value, kind) {
  if (["list", "choices"].includes(kind)) return Array.isArray(value);
  if (kind === "object") return isRecord(value);
  const type = { moment: "string", string: "string", number: "number", boolean: "boolean" }[kind];
  return !type || typeof value?.valueOf() === type;
}

function fitsPattern(text, pattern) {
  try {
    // To the server, \w and \d match other scripts too. So it alone judges such a text.
    return /[^\0-\x7f]/.test(text) || new RegExp(pattern, "u").test(text);
  } catch {
    return true;
  }
}

function limitsOn(value) {
  if (Array.isArray(value))
    return { minItems: (n) => value.length >= n, maxItems: (n) => value.length <= n };
  if (typeof value === "string")
    return {
      minLength: (n) => [...value].length >= n,
      maxLength: (n) => [...value].length <= n,
      pattern: (pattern) => fitsPattern(value, pattern),
    };
  if (typeof value?.valueOf() !== "number") return {};
  return {
    minimum: (n) => +value >= n,
    maximum: (n) => +value <= n,
    exclusiveMinimum: (n) => value > n,
    exclusiveMaximum: (n) => value < n,
    multipleOf: (n) => Math.abs(value / n - Math.round(value / n)) < 1e-6,
  };
}

/** The first of the schema's own limits that the value breaks, as a fault. */
export function brokenLimit(value, schema) {
  const [rule] =
    Object.entries(limitsOn(value)).find(([name, fits]) => name in schema && !fits(schema[name])) ??
    [];
  return rule && { rule, wanted: schema[rule] };
}
