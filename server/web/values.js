// Shows what calls take and give: text, JSON, prompts and images.

import { h } from "./dom.js";
import { formatCount, t } from "./labels.js";

const RASTER_URL = /^data:image\/(png|jpeg|gif|webp|avif);base64,[\w+/=]+$/;
const FOLD_LENGTH = 20_000;

export const asText = (value) =>
  typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");

const hasAttachments = (output) => Array.isArray(output?.attachments) && "result" in output;

export const resultOf = (output) => (hasAttachments(output) ? output.result : output);

const image = (src) => RASTER_URL.test(src) && h("img.attachment", { src, alt: t("Image") });

export function imagesOf(output) {
  const attachments = hasAttachments(output) ? output.attachments : [];
  return attachments
    .map((item) => image(`data:${item?.mime_type};base64,${item?.base64}`))
    .filter(Boolean);
}

/** One short line. */
export function preview(value) {
  const isRecord = value?.constructor === Object;
  const pairs =
    isRecord && Object.entries(value).map(([key, item]) => `${key}: ${JSON.stringify(item)}`);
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

/** A message's content: text, or a list of parts. An image that is not in the data is never fetched. */
export function content(value, showText = block) {
  if (!Array.isArray(value) || !value.every((part) => part?.type)) return [showText(value)];
  return value.map((part) => image(part.image_url?.url) || showText(part.text ?? part));
}

export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(t("This is not valid JSON: {}", error.message));
  }
}

export function editor(label, value) {
  const text = asText(value);
  const rows = Math.min(16, text.split("\n").length + 2);
  const element = h("textarea.mono", {
    "aria-label": label,
    rows,
    "required": true,
    "spellcheck": "false",
  });
  element.value = text;
  return element;
}
