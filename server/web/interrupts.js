// The cards of a paused turn: approvals, questions and requests for feedback.

import { caller } from "./caller.js";
import { h, icon, setChildren } from "./dom.js";
import { form, submitOnEnter } from "./forms.js";
import { settle } from "./gestures.js";
import { isRecord } from "./json.js";
import { formatList, t } from "./labels.js";
import { Problem } from "./problems.js";
import { asText, block, definitions, editor, parseJson } from "./values.js";
import { isWait, waitCard } from "./wait.js";

export const isApproval = (value) =>
  Array.isArray(value?.action_requests) && Array.isArray(value.review_configs);

export const isFeedback = (value) => value?.type === "feedback";

export function decisionLabel(decision, by) {
  const label = { edit: t("Approved with changes"), reject: t("Rejected") }[decision?.type];
  return `${label ?? t("Approved")}${by ? ` (${by})` : ""}`;
}

const card = (name, title, ...content) =>
  h("section.card", { "aria-label": title }, h("h3", icon(name), title), ...content);

const argumentList = (args) => definitions(Object.entries(args ?? {}));

/** One proposed call. `decide` gets LangChain's decision for it. */
function action({ name, args, description }, allowed, decide) {
  const body = h("div");
  const show = (...content) => {
    setChildren(body, form(...content));
    body.querySelector("textarea, input, button").focus();
    settle(body);
  };
  const submit = async (decision) => {
    await decide(decision);
    const outcome = h("p.decision", { role: "status" }, decisionLabel(decision));
    setChildren(body, argumentList(decision.edited_action?.args ?? args), outcome);
  };
  const back = () => h("button", { type: "button", onclick: () => show(...choices()) }, t("Back"));

  function edit() {
    const input = editor(t("Arguments"), args);
    const run = () => {
      const edited = parseJson(input.value);
      if (!isRecord(edited))
        throw new Problem(t("The arguments must be a JSON object, in braces."));
      return submit({ type: "edit", edited_action: { name, args: edited } });
    };
    show(run, input, h("footer", h("button.primary", t("Run with these arguments")), back()));
  }

  function reject() {
    const input = h("input", {
      "aria-label": t("Reason"),
      "placeholder": t("Tell the agent why (optional)"),
    });
    const refuse = () => submit({ type: "reject", ...(input.value && { message: input.value }) });
    show(
      refuse,
      argumentList(args),
      input,
      h("footer", h("button.danger", t("Reject this call")), back()),
    );
  }

  const choices = () => [
    () => submit({ type: "approve" }),
    argumentList(args),
    h(
      "footer",
      allowed.includes("approve") && h("button.primary", icon("check"), t("Approve")),
      allowed.includes("edit") &&
        h("button", { type: "button", onclick: edit }, t("Edit arguments")),
      allowed.includes("reject") && h("button", { type: "button", onclick: reject }, t("Reject")),
    ),
  ];

  body.append(form(...choices()));
  return h("div.action", h("code", asText(name)), description && h("p", asText(description)), body);
}

function approvalCard(...content) {
  const element = card("shield", t("Approval needed"), ...content);
  element.classList.add("approval");
  return element;
}

function othersApproval({ action_requests: requests, approvers }) {
  return approvalCard(
    requests.map(({ name, args }) => h("div.action", h("code", asText(name)), argumentList(args))),
    h(
      "p",
      t(
        "This waits for {} to decide. It goes on here once they have.",
        formatList(approvers, "disjunction"),
      ),
    ),
  );
}

/** The answer goes out once every action of the interrupt has its decision. */
export function approval({ action_requests: requests, review_configs: configs }, answer, about) {
  const decisions = requests.map(() => null);
  const actions = requests.map((request, index) => {
    const allowed = configs.find(
      (config) => config.action_name === request.name,
    )?.allowed_decisions;
    return action(request, allowed ?? ["approve", "edit", "reject"], async (decision) => {
      decisions[index] = decision;
      if (!decisions.every(Boolean)) return settle(element);
      await answer({ decisions }).catch((error) => {
        decisions[index] = null;
        throw error;
      });
    });
  });
  const element = approvalCard(about, actions);
  return element;
}

const answerBox = (label) =>
  h("textarea", {
    "rows": 2,
    "required": true,
    "aria-label": label,
    "placeholder": label,
    "onkeydown": submitOnEnter,
  });

/** Feedback comes in pieces, and empty data ends it. */
function feedback(answer) {
  const input = answerBox(t("Your feedback"));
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
    await answer(text).catch((error) => {
      input.value = text + input.value;
      throw error;
    });
  };
  return card("note", t("The agent is waiting for feedback"), form(submit, input, buttons));
}

function question(value, answer) {
  const input = answerBox(t("Your answer"));
  const asJson = h("input", { type: "checkbox" });
  return card(
    "note",
    t("The agent has a question"),
    typeof value === "string" ? h("p", value) : block(value),
    form(
      () => answer(asJson.checked ? parseJson(input.value) : input.value),
      input,
      h("footer", h("button.primary", t("Answer")), h("label.hint", asJson, t("Send as JSON"))),
    ),
  );
}

export function interruptCard(value, answer) {
  if (isWait(value)) return waitCard(value);
  if (!isApproval(value)) return isFeedback(value) ? feedback(answer) : question(value, answer);
  const isOthers = value.approvers?.length > 0 && !value.approvers.includes(caller.name);
  return isOthers ? othersApproval(value) : approval(value, answer);
}
