// Files in the chat: a picture is shown and enlarges on a click, and any other file is a download.

import { api, download } from "./api.js";
import { caller } from "./caller.js";
import { h, icon, openDialog, saveAs } from "./dom.js";
import { inPlainWords } from "./file_reasons.js";
import { language, t } from "./labels.js";
import { Problem } from "./problems.js";

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const MENTION = /\[Attached: (upload:[0-9a-f]{16}\/[^\s\]]+)\]/g;
const READABLE_WIDTH = 400;
const UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];

export function formatSize(bytes) {
  const power = Math.min(Math.floor(Math.log10(+bytes || 1) / 3), UNITS.length - 1);
  const style = { style: "unit", unit: UNITS[power], unitDisplay: "narrow" };
  return (bytes / 1000 ** power).toLocaleString(language, { ...style, maximumFractionDigits: 1 });
}

/** Stores a file. The message of a refusal has its cause and its fix. */
export async function upload(blob) {
  const [size, limit] = [blob.size, caller.max_upload_bytes].map(formatSize);
  // The server would hang up in mid-upload, which a browser reports as a lost connection.
  if (blob.size >= caller.max_upload_bytes)
    throw new Problem(
      t("At {} it is too large: the limit is {}. Split it up, or make it smaller.", size, limit),
    );
  const body = new FormData();
  body.append("file", blob);
  const stored = await api("upload", { body }).catch((error) => {
    if (error.status === 413)
      throw new Problem(t("It is too large for the server. Split it up, or make it smaller."));
    throw error.status === 429 ? new Problem(inPlainWords(error.detail)) : error;
  });
  return { name: stored.file_name, warning: stored.warning, isPartial: stored.is_partial };
}

// An <img> or a link could not send the API key.
const fetchUpload = (name) => download(`upload?${new URLSearchParams({ file_name: name })}`);

export const mayBePicture = (name) => PICTURE.test(name);

/** The server goes by the content, and calls only a raster image one. So SVG never is. */
export const isPicture = (blob) => blob.type.startsWith("image/");

const asDataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });

/** Fits a picture to the window, unless it would be too small to read. A click changes that. */
export async function enlarge(label, blob) {
  const picture = h("img", { src: await asDataUrl(blob), alt: label });
  await picture.decode().catch(() => {}); // a damaged one can still be downloaded
  const zoom = () => (frame.ariaPressed = frame.ariaPressed !== "true");
  const frame = h(
    "button.frame",
    { "aria-label": t("Actual size"), "aria-pressed": false, "onclick": zoom },
    picture,
  );
  const save = h("button", { onclick: () => saveAs(label, blob) }, icon("download"), t("Download"));
  const dialog = openDialog(label, frame, h("footer", h("span.hint", formatSize(blob.size)), save));
  dialog.classList.add("enlarged");
  if (picture.width < Math.min(picture.naturalWidth, READABLE_WIDTH)) zoom();
}

/** The files that a prompt names. The model got their content, which the trace does not copy. */
export const attachmentsIn = (text) =>
  h(
    "div.chips",
    [...text.matchAll(MENTION)].map(([, name]) => attachment(name)),
  );

/** `size` and `type`, its media type, are known of a file that an agent has delivered. */
export function attachment(name, label = name.split("/").at(-1), { size, type = "" } = {}) {
  const chip = h(
    "button.chip",
    {
      type: "button",
      title: t("Download {}", label),
      onclick: async () => saveAs(label, await fetchUpload(name)),
    },
    icon(size === undefined ? "attach" : "download"),
    h("span.clip", label),
    size !== undefined && h("span.hint", formatSize(size)),
  );
  const showPicture = async (blob) => {
    if (!isPicture(blob)) return;
    const image = h("img", { src: await asDataUrl(blob), alt: label });
    await image.decode(); // a damaged one stays a download
    const onclick = () => enlarge(label, blob);
    chip.replaceWith(
      h("button.picture", { type: "button", title: t("Enlarge {}", label), onclick }, image),
    );
  };
  if (mayBePicture(name) || mayBePicture(type.replace("image/", ".")))
    fetchUpload(name)
      .then(showPicture)
      .catch(() => {}); // a click on the chip tells the cause
  return chip;
}
