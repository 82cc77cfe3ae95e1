// Shows what calls take and give: text, JSON, prompts and images.

import { h } from "./dom.js";
import { isRecord, readJson } from "./json.js";
import { formatCount, t } from "./labels.js";
import { Problem } from "./problems.js";

const RASTER_URL = /^data:image\/(png|jpeg|gif|webp|avif);base64,[\w+/=]+$/;
const FOLD_LENGTH = 20_000;

export const asText = (value) =>
  typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");

// `owner` is a turn, a call or a step. Only the server can tell an `OxyOutput` from a dict like it.

export const resultOf = (owner) => (owner.has_attachments ? owner.output.result : owner.output);

const attachmentsOf = (owner) => (owner.has_attachments ? owner.output.attachments : []);

const image = (src) => RASTER_URL.test(src) && h("img.attachment", { src, alt: t("Image") });

const imageIn = (item) => image(`data:${item?.mime_type};base64,${item?.base64}`);

export const imagesOf = (owner) => attachmentsOf(owner).map(imageIn).filter(Boolean);

/** Each attachment: an image as it is, and any other without its bytes. */
export const allAttachmentsOf = (owner) =>
  attachmentsOf(owner).map(
    (item) => imageIn(item) || block(item?.base64 ? { ...item, base64: "…" } : item),
  );

/** One short line. */
export function preview(value) {
  const pairs =
    isRecord(value) &&
    Object.entries(value).map(([key, item]) => `${key}: ${JSON.stringify(item)}`);
  const text = pairs ? pairs.join(", ") : typeof value === "string" ? value : JSON.stringify(value);
  return (text ?? "").slice(0, 240);
}

export function block(value) {
  const text = asText(value);
  const element = h("pre.value", text.slice(0, FOLD_LENGTH));
  if (text.length > FOLD_LENGTH) {
    const onclick = () => element.replaceChildren(text);
    element.append(
      "\n",
      h(
        "button",
        { type: "button", onclick },
        t("Show all {} characters", formatCount(text.length)),
      ),
    );
  }
  return element;
}

/** A typed answer: a record as its fields, and a list of records as a table. */
export function fields(value) {
  return asText(value).length > FOLD_LENGTH ? block(value) : h("div.fields", field(value));
}

function field(value) {
  const entries = value && typeof value === "object" ? Object.entries(value) : [];
  if (!entries.length) return asText(value);
  if (isRecord(value)) return definitions(entries, field);
  const names = value.every(isRecord) ? [...new Set(value.flatMap(Object.keys))] : [];
  if (!names.length)
    return h(
      "ul",
      value.map((item) => h("li", field(item))),
    );
  const cell = (item, name) => h("td", Object.hasOwn(item, name) && field(item[name]));
  return table(
    names,
    value.map((item) =>
      h(
        "tr",
        names.map((name) => cell(item, name)),
      ),
    ),
  );
}

/** A list of names, each with its value. `pairs` holds a [name, value] for each. */
export const definitions = (pairs, show = asText) =>
  h(
    "dl",
    pairs.flatMap(([name, value]) => [h("dt", name), h("dd", show(value))]),
  );

export function table(headings, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      headings.map((heading) => h("th", heading)),
    ),
  );
  return h("div.table", h("table", head, h("tbody", rows)));
}

/** A message's content: text, or a list of parts. An image that is not in the data is never fetched. */
export function content(value, showText = block) {
  if (!Array.isArray(value) || !value.every((part) => part?.type)) return [showText(value)];
  return value.map((part) => image(part.image_url?.url) || showText(part.text ?? part));
}

export function parseJson(text) {
  try {
    return readJson(text);
  } catch (error) {
    const [, line] = /line (\d+) column/.exec(error.message) ?? [];
    throw new Problem(
      line
        ? t("This is not valid JSON. Check its quotes, commas and brackets, up to line {}.", line)
        : t("This is not valid JSON. Check its quotes, commas and brackets."),
      error.message,
    );
  }
}

export function editor(label, value) {
  const text = asText(value);
  const rows = Math.min(16, text.split("\n").length + 2);
  const element = h("textarea.mono", {
    "aria-label": label,
    rows,
    "spellcheck": "false",
  });
  element.value = text;
  return element;
}
