// One call's exact input and output, and the ways to run the trace again from it.

import { api } from "./api.js";
import { attachmentsIn } from "./attachments.js";
import { SPENDS, caller } from "./caller.js";
import { copyButton, h, icon, iconButton, kindIcon, paced, setChildren } from "./dom.js";
import { editOutput } from "./edit_output.js";
import { orInsist } from "./endings.js";
import { fateText, stateMark } from "./fates.js";
import { decisionLabel } from "./interrupts.js";
import { dotted, formatCount, formatDollars, formatSeconds, t } from "./labels.js";
import { notice, retryNotice } from "./problems.js";
import { rerun, turnPath } from "./state.js";
import { allAttachmentsOf, asText, block, content, resultOf } from "./values.js";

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
  if (caller.is_user && isEmpty(node.input)) return null; // a prompt, or withheld
  const { messages, ...rest } = node.input;
  if (node.node_type !== "llm" || !Array.isArray(messages))
    return section(t("Input"), node.input, block(node.input));
  return section(t("Prompt"), node.input, messages.map(message), !isEmpty(rest) && block(rest));
}

function outcome(node) {
  const { output, extra, is_withheld: isWithheld } = node;
  const { reasoning, error, tool_calls: toolCalls } = extra;
  return [
    error && error !== output && section(t("Cause"), error, block(error)),
    reasoning && section(t("Reasoning"), reasoning, block(reasoning)),
    output != null &&
      !isWithheld &&
      section(t("Output"), output, block(resultOf(node)), allAttachmentsOf(node)),
    toolCalls && section(t("Tool calls"), toolCalls, block(toolCalls)),
  ];
}

function troubles({ failed_tries: tries = [], extra }) {
  const { answered_by: spare, fallback_cause: cause } = extra;
  return [
    ...tries.map(({ error }, index) =>
      section(t("Attempt {} failed", index + 1), error, block(error)),
    ),
    spare && cause && section(t("Why {} answered in its place", spare), cause, block(cause)),
  ];
}

function facts(call, { usage, approval }) {
  const tokens =
    usage.total_tokens && [usage.input_tokens, usage.output_tokens].map((n) => formatCount(n ?? 0));
  return dotted(
    call.origin === "reused" && t("Reused from the earlier run, at no cost"),
    call.origin === "edited" && t("An edited output"),
    call.isUndo && t("This call undoes another"),
    !call.origin && call.end && formatSeconds(call.end - call.start),
    tokens && t("{} tokens in, {} out", ...tokens),
    usage.cached_tokens && t("{} cached", formatCount(usage.cached_tokens)),
    usage.reasoning_tokens && t("{} reasoning", formatCount(usage.reasoning_tokens)),
    formatDollars(usage),
    approval && decisionLabel(approval.decision, approval.by),
    call.isSummary && t("It summarizes earlier messages, so that the prompt fits the model"),
  );
}

export class CallView {
  element = h("section.detail", { "hidden": true, "aria-label": t("Selected call") });
  #onClose;
  #call = null;
  #turn = null;
  #looks = "";

  constructor(onClose) {
    this.#onClose = onClose;
  }

  show(call, turn) {
    const looks = [call?.id, call?.state, call?.retries, call?.fate, turn?.may.rerun].join();
    const [isAnother, hasChanged] = [call?.id !== this.#call?.id, looks !== this.#looks];
    this.#looks = looks;
    this.#call = call;
    this.#turn = turn;
    this.element.hidden = !call;
    if (!call) this.element.replaceChildren();
    else if (hasChanged) {
      if (isAnother) this.element.inert = true; // its buttons are still those of the call before
      this.#load();
    }
  }

  #load = paced(async () => {
    const call = this.#call;
    if (!call) return;
    const parts = await Promise.all([
      api(`node?${new URLSearchParams({ item_id: call.id })}`),
      api(turnPath(this.#turn, `calls/${encodeURIComponent(call.id)}/rights`)),
    ]).then(
      ([node, may]) => this.#parts(call, node, may),
      (error) => [this.#heading(call), h("div.data", retryNotice(error, this.#load))],
    );
    if (call.id !== this.#call?.id) return;
    setChildren(this.element, parts);
    this.element.inert = false;
  }, 30);

  #heading(call) {
    return h(
      "header",
      kindIcon(call.kind),
      h("h3", { title: call.stack.join(" › ") }, call.name),
      stateMark(call.state, call.fate),
      iconButton("close", t("Close"), this.#onClose),
    );
  }

  #parts(call, node, may) {
    const again = {
      onclick: () => orInsist((force) => rerun(call.id, force)),
      title: t("This call and all after it run again, with their side effects."),
    };
    return [
      this.#heading(call),
      h("p.totals", facts(call, node)),
      call.fate && notice("plain", fateText(call.fate)),
      may.rerun &&
        h(
          "div.actions",
          SPENDS,
          h("button", again, icon("rerun"), t("Rerun from here")),
          may.edit &&
            h(
              "button",
              { onclick: () => editOutput(node) },
              icon("edit"),
              t("Edit output and rerun"),
            ),
        ),
      // A prompt is long, so a model's reply comes first.
      h(
        "div.data",
        { tabindex: 0 },
        troubles(node),
        call.kind === "llm" ? [...outcome(node), input(node)] : [input(node), ...outcome(node)],
      ),
    ];
  }
}
