// Shows Markdown. The server parses it into a tree of [tag, attributes, ...children].

import { api } from "./api.js";
import { copyButton, h, paced } from "./dom.js";
import { fields } from "./values.js";

const MAX_LENGTH = 100_000; // the server's limit; a longer text is shown as it is

function build(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const element = h(tag, attributes, children.map(build));
  if (tag === "table") return h("div.table", element);
  return tag === "pre"
    ? h(
        "div.code",
        element,
        copyButton(() => element.textContent),
      )
    : element;
}

function patchText(old, text) {
  const { data } = old;
  let same = 0;
  while (same < data.length && data[same] === text[same]) same++;
  old.replaceData(same, data.length - same, text.slice(same));
}

/** Changes only what differs, so that a selection, and a click that has begun, outlast a token. */
function patch(parent, nodes) {
  const before = [...parent.childNodes];
  nodes.forEach((node, index) => {
    const old = before[index];
    if (!old) parent.append(node);
    else if (old instanceof Text && node instanceof Text) patchText(old, node.data);
    else if (!old.cloneNode().isEqualNode(node.cloneNode())) old.replaceWith(node);
    else if (!old.matches("button") && !old.isEqualNode(node)) patch(old, [...node.childNodes]);
  });
  for (const old of before.slice(nodes.length)) old.remove();
}

export class Markdown {
  element = h("div.markdown");
  #text = "";
  #rendered = "";

  /** May be called for every token: one request is under way at a time. */
  set(text) {
    if (text === this.#text) return;
    this.#text = text;
    if (!this.#rendered || !text || text.length > MAX_LENGTH) this.#showPlain();
    this.#render();
  }

  /** For what is no text, such as a typed answer. */
  setValue(value) {
    this.#text = this.#rendered = "";
    this.element.replaceChildren(fields(value));
  }

  #showPlain() {
    this.#rendered = "";
    patch(this.element, this.#text ? [h("p.plain", this.#text)] : []);
  }

  #render = paced(async () => {
    const text = this.#text;
    if (!text || text.length > MAX_LENGTH) return;
    const reply = await api("api/markdown", { body: { text: text.toWellFormed() } }).catch(
      () => null,
    );
    if (!this.#text.startsWith(text)) return; // it has been taken back
    if (!reply) return this.#showPlain();
    // A page that joins a stream gets the text so far at once, and must not go back to its start.
    if (!this.#rendered && text.length < this.#text.length / 2) return;
    this.#rendered = text;
    patch(this.element, [h("div", reply.nodes.map(build))]);
  }, 50);
}
