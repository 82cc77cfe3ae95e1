// An uploaded file: a picture if it is one, and else a chip that downloads it.

import { download } from "./api.js";
import { h, icon, saveAs, setChildren } from "./dom.js";
import { t } from "./labels.js";

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const MENTION = /\[Attached: (upload:[0-9a-f]{16}\/[^\s\]]+)\]/g;

// An <img> or a link could not send the API key.
const fetchFile = (name) => download(`upload?${new URLSearchParams({ file_name: name })}`);

const asDataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });

/** The files that a prompt names. The model got their content, which the trace does not copy. */
export const attachmentsIn = (text) =>
  h(
    "div.chips",
    [...text.matchAll(MENTION)].map(([, name]) => attachment(name)),
  );

/** `note` follows the label. `type` is the file's media type, if that is known. */
export function attachment(name, label = name.split("/").at(-1), { note, type = "" } = {}) {
  const element = h(
    "button.chip",
    { title: t("Download {}", label), onclick: async () => saveAs(label, await fetchFile(name)) },
    icon("attach"),
    h("span.clip", label),
    !!note && h("span.hint", note),
  );
  const showPicture = async (blob) => {
    if (!blob.type.startsWith("image/")) return; // the server goes by the content
    setChildren(element, h("img", { src: await asDataUrl(blob), alt: label }));
    element.className = "picture";
  };
  const mayBePicture = PICTURE.test(name) || PICTURE.test(type.replace("image/", "."));
  if (mayBePicture) fetchFile(name).then(showPicture, () => {}); // a click tells the cause
  return element;
}
