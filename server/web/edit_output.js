// The editor of a call's output, from which the trace runs again.

import { h, icon, openDialog } from "./dom.js";
import { Typed } from "./drafts.js";
import { orInsist } from "./endings.js";
import { form, restoredNote } from "./forms.js";
import { isRecord, readJson } from "./json.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";
import { rerun } from "./state.js";
import { editor, parseJson, resultOf } from "./values.js";

const COMPLETED = 3;

function parsed(text) {
  try {
    return readJson(text);
  } catch {
    return text;
  }
}

/** A text box makes every line end a line feed. Only JSON can show a mix of line ends. */
function lineEndOf(text) {
  const ends = new Set(text.match(/\r\n|\r|\n/g));
  return ends.size > 1 ? null : ([...ends][0] ?? "\n");
}

/** A box for any value, as text or as JSON. Returns its parts, and a function that reads it. */
export function valueEditor(label, original, { guessesJson = false } = {}) {
  const lineEnd = typeof original === "string" ? lineEndOf(original) : null;
  const box = editor(label, lineEnd ? original : JSON.stringify(original, null, 2));
  const isJson = h("input", { type: "checkbox", checked: !lineEnd });
  if (guessesJson) {
    const guess = () => (isJson.checked = typeof parsed(box.value) !== "string");
    box.addEventListener("input", guess);
    isJson.addEventListener("change", () => box.removeEventListener("input", guess));
  }
  const read = () =>
    isJson.checked ? parseJson(box.value) : box.value.replaceAll("\n", lineEnd ?? "\n");
  return { box, isJson, asJson: h("label.hint.inline", isJson, t("Send as JSON")), read };
}

function toolCallsEditor({ node_type: type, input, extra }) {
  if (type !== "llm" || !(extra.tool_calls || input.tools)) return null;
  const calls = (extra.tool_calls ?? []).map(({ name, arguments: given }) => ({
    name,
    arguments: parsed(given || "{}"),
  }));
  return editor(t("Tool calls"), calls);
}

function readToolCalls(text) {
  const calls = parseJson(text.trim() || "[]");
  const isCall = (call) => {
    const { name, arguments: given = {}, ...others } = isRecord(call) ? call : {};
    return name && typeof name === "string" && isRecord(given) && !Object.keys(others).length;
  };
  if (Array.isArray(calls) && calls.every(isCall)) return calls;
  const example = '[{"name": "search", "arguments": {"query": "…"}}]';
  throw new Problem(t("Write the tool calls as a list like this one: {}", example));
}

export function editOutput(node) {
  // A failed call's output is its error, which says nothing of the type that it would have given.
  const hasResult = node.state === COMPLETED;
  const original = hasResult ? resultOf(node) : "";
  const output = valueEditor(t("Output"), original, {
    guessesJson: !hasResult && node.node_type !== "llm",
  });
  const calls = toolCallsEditor(node);
  const boxes = [output.box, output.isJson, calls].filter(Boolean);
  const typed = new Typed(["output", node.node_id], ...boxes);
  const submit = async () => {
    const edit = { output: output.read(), tool_calls: calls ? readToolCalls(calls.value) : [] };
    await orInsist(async (force) => {
      await rerun(node.node_id, force, edit);
      typed.clear();
      dialog.close();
    });
  };
  const dialog = openDialog(
    t("Edit the output of {}", node.callee),
    form(
      submit,
      h(
        "p.hint",
        t("A new branch keeps all before this call, and goes on as if it had given this output."),
        node.has_attachments && ` ${t("Its attachments stay.")}`,
      ),
      restoredNote(typed),
      calls ? h("label", t("Output"), output.box) : output.box,
      calls &&
        h(
          "label",
          t("Tool calls"),
          h("span.hint", t("A JSON list. Each call has a name and arguments.")),
          calls,
        ),
      h(
        "footer",
        node.node_type !== "llm" && output.asJson,
        h("button.primary", icon("rerun"), t("Rerun with this output")),
      ),
    ),
  );
  dialog.classList.add("large");
  (calls && node.extra.tool_calls ? calls : output.box).focus();
}
