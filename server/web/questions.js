// The cards that ask for an answer: a question, one with a schema, and a request for feedback.
//
// A card is `{element, refuse}`. `refuse` shows why the asking code has not taken an answer.

import { h, icon, setChildren } from "./dom.js";
import { Typed } from "./drafts.js";
import { form, submitOnEnter } from "./forms.js";
import { isRecord } from "./json.js";
import { t } from "./labels.js";
import { Problem } from "./problems.js";
import { SchemaFields } from "./schema_form.js";
import { asText, fields, parseJson } from "./values.js";

export const card = (name, title, ...content) =>
  h("section.card", { "aria-label": title }, h("h3", icon(name), title), ...content);

const answerBox = (label) =>
  h("textarea", {
    "rows": 2,
    "required": true,
    "aria-label": label,
    "placeholder": label,
    "onkeydown": submitOnEnter,
  });

export const asked = (value) => (typeof value === "string" ? h("p", value) : fields(value));

/** A server that wants no content may send the person to a web page, named on the last line. */
function withLink(value) {
  const [, text, href] = /^(.*\n)(https?:\/\/\S+)$/s.exec(asText(value)) ?? [];
  if (!href) return asked(value);
  return h("p", text, h("a", { href, target: "_blank", rel: "noopener noreferrer" }, href));
}

/** Feedback comes in pieces, and empty data ends it. */
export function feedback(answer, draftName) {
  const input = answerBox(t("Your feedback"));
  const typed = new Typed(draftName, input);
  const buttons = h(
    "footer",
    h("button.primary", t("Send feedback")),
    h("button", { value: "finish", formnovalidate: true }, t("Finish")),
  );
  const submit = async (choice) => {
    const text = input.value.trim();
    if (choice === "finish" ? text : !text)
      throw new Problem(
        text ? t("Send this feedback first, or clear it.") : t("Write your feedback first."),
      );
    input.value = "";
    input.focus(); // the next piece can be written while the agent works on this one
    await answer(text)
      .catch((error) => {
        input.value = text + input.value;
        throw error;
      })
      .finally(() => typed.save());
  };
  const title = t("The agent is waiting for feedback");
  return { element: card("note", title, form(submit, input, buttons)) };
}

function freeQuestion({ value }, answer, draftName) {
  const input = answerBox(t("Your answer"));
  const asJson = h("input", { type: "checkbox" });
  const typed = new Typed(draftName, input, asJson);
  const submit = async () => {
    await answer(asJson.checked ? parseJson(input.value) : input.value);
    typed.clear();
  };
  const buttons = h(
    "footer",
    h("button.primary", t("Answer")),
    h("label.hint", asJson, t("Send as JSON")),
  );
  const title = t("The agent has a question");
  return { element: card("note", title, asked(value), form(submit, input, buttons)) };
}

/** Whether the answer is MCP's `{action, content}`. Only the content is for a person to fill in. */
function isElicitation({ properties }) {
  const { action, content, ...others } = properties ?? {};
  const actions = Array.isArray(action?.enum) ? action.enum.toSorted().join() : "";
  return actions === "accept,cancel,decline" && !Object.keys(others).length;
}

/** Its draft stays until the turn has taken the answer, which may still be refused once sent. */
function schemaQuestion({ value, response_schema: schema, server }, answer, draftName) {
  const isMcp = isElicitation(schema);
  const wanted = isMcp ? schema.properties.content : schema;
  const inputs = wanted && new SchemaFields(wanted, schema, draftName);
  const refusal = h("div.problem", { role: "alert" });
  const submit = (choice) => {
    setChildren(refusal);
    if (choice === "decline") return answer({ action: "decline" });
    const content = inputs?.read();
    return answer(isMcp ? { action: "accept", content } : content);
  };
  const buttons = h(
    "footer",
    h("button.primary", inputs ? t("Answer") : t("Continue")),
    isMcp && h("button", { value: "decline" }, t("Decline")),
  );
  const body = form(submit, inputs?.element, refusal, buttons);
  body.noValidate = true; // the browser's own messages would not be in the page's language
  const title = server
    ? t("The MCP server “{}” has a question", server)
    : t("The agent has a question");
  return {
    element: card("note", title, (inputs ? asked : withLink)(value), body),
    refuse(faults) {
      inputs?.refuse(faults);
      setChildren(refusal, t("Your answer was refused. Correct it, then answer again."));
    },
  };
}

export const question = (interrupt, ...rest) =>
  (isRecord(interrupt.response_schema) ? schemaQuestion : freeQuestion)(interrupt, ...rest);

/** The name of an answer's draft. The inbox and the chat share an approval's. */
export const draftOf = ({ trace_id: traceId }, id) => ["answer", traceId, id];
