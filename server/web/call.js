// One call's exact input and output, and the ways to run the trace again from it.

import { api } from "./api.js";
import { attachmentsIn } from "./attachments.js";
import {
  copyButton,
  form,
  h,
  icon,
  iconButton,
  kindIcon,
  openDialog,
  paced,
  setChildren,
} from "./dom.js";
import { formatCount, formatDollars, formatSeconds, t } from "./labels.js";
import { rerun } from "./state.js";
import { stateMark } from "./steps.js";
import { asText, block, content, editor, imagesOf, parseJson, resultOf } from "./values.js";

const isEmpty = (record) => Object.keys(record).length === 0;

function section(title, exact, ...body) {
  return h(
    "section",
    { "aria-label": title },
    h(
      "h4.caption",
      title,
      copyButton(() => asText(exact)),
    ),
    ...body,
  );
}

function message({ role, content: text, ...rest }) {
  return h(
    "div.message",
    h("span.role", asText(role)),
    text != null && content(text),
    attachmentsIn(asText(text)),
    !isEmpty(rest) && block(rest),
  );
}

function input(node) {
  const { messages, ...rest } = node.input;
  if (node.node_type !== "llm" || !Array.isArray(messages))
    return section(t("Input"), node.input, block(node.input));
  return section(t("Prompt"), node.input, messages.map(message), !isEmpty(rest) && block(rest));
}

function outcome({ output, extra }) {
  const { reasoning, error, tool_calls: toolCalls } = extra;
  return [
    error && error !== output && section(t("Cause"), error, block(error)),
    reasoning && section(t("Reasoning"), reasoning, block(reasoning)),
    output != null && section(t("Output"), output, block(resultOf(output)), imagesOf(output)),
    toolCalls && section(t("Tool calls"), toolCalls, block(toolCalls)),
  ];
}

function editOutput(node) {
  const original = resultOf(node.output) ?? "";
  const text = editor(t("Output"), original);
  const submit = async () => {
    await rerun(node.node_id, typeof original === "string" ? text.value : parseJson(text.value));
    dialog.close();
  };
  const dialog = openDialog(
    t("Edit the output of {}", node.callee),
    form(
      submit,
      h(
        "p.hint",
        t("A new branch keeps all before this call, and goes on as if it had given this output."),
      ),
      text,
      h("footer", h("button.primary", icon("rerun"), t("Rerun with this output"))),
    ),
  );
  dialog.classList.add("large");
  text.focus();
}

function facts(call, { usage }) {
  const tokens =
    usage.total_tokens && [usage.input_tokens, usage.output_tokens].map((n) => formatCount(n ?? 0));
  const parts = [
    call.end && formatSeconds(call.end - call.start),
    tokens && t("{} tokens in, {} out", ...tokens),
    usage.cached_tokens && t("{} cached", formatCount(usage.cached_tokens)),
    usage.reasoning_tokens && t("{} reasoning", formatCount(usage.reasoning_tokens)),
    formatDollars(usage),
  ];
  return parts.filter(Boolean).join(" · ");
}

export class CallView {
  element = h("section.detail", { "hidden": true, "aria-label": t("Selected call") });
  #onClose;
  #call = null;

  constructor(onClose) {
    this.#onClose = onClose;
  }

  show(call) {
    const hasChanged = call?.id !== this.#call?.id || call?.state !== this.#call?.state;
    this.#call = call;
    this.element.hidden = !call;
    if (!call) this.element.replaceChildren();
    else if (hasChanged) {
      this.element.inert = true; // its buttons are still those of the call before
      this.#load();
    }
  }

  #load = paced(async () => {
    const call = this.#call;
    const node = call && (await api(`node?${new URLSearchParams({ item_id: call.id })}`));
    if (!node || call.id !== this.#call?.id) return;
    const again = async ({ currentTarget: button }) => {
      button.disabled = true;
      await rerun(call.id).finally(() => (button.disabled = false));
    };
    setChildren(
      this.element,
      h(
        "header",
        kindIcon(call.kind),
        h("h3.clip", { title: call.stack.join(" › ") }, call.name),
        stateMark(call.state),
        h("span.totals.clip", facts(call, node)),
        iconButton("close", t("Close"), this.#onClose),
      ),
      h(
        "div.actions",
        h("button", { onclick: again }, icon("rerun"), t("Rerun from here")),
        h("button", { onclick: () => editOutput(node) }, icon("edit"), t("Edit output and rerun")),
      ),
      // A prompt is long, so a model's reply comes first.
      h(
        "div.data",
        { tabindex: 0 },
        call.kind === "llm" ? [...outcome(node), input(node)] : [input(node), ...outcome(node)],
      ),
    );
    this.element.inert = false;
  }, 30);
}
