// The cards of a paused turn: approvals, questions and requests for feedback.

import { submitOnEnter } from "./composer.js";
import { form, h, icon, setChildren } from "./dom.js";
import { t } from "./labels.js";
import { asText, block, editor, parseJson } from "./values.js";

const card = (name, title, ...content) =>
  h("section.card", { "aria-label": title }, h("h3", icon(name), title), ...content);

function argumentList(args) {
  const pairs = Object.entries(args ?? {}).flatMap(([name, value]) => [
    h("dt", name),
    h("dd", asText(value)),
  ]);
  return h("dl", pairs);
}

/** One proposed call. `decide` gets LangChain's decision for it. */
function action({ name, args, description }, allowed, decide) {
  const body = h("div");
  const show = (...content) => {
    setChildren(body, form(...content));
    body.querySelector("textarea, input, button").focus();
  };
  const submit = async (decision, label) => {
    await decide(decision);
    setChildren(body, argumentList(decision.edited_action?.args ?? args), h("p.hint", label));
  };
  const back = () => h("button", { type: "button", onclick: () => show(...choices()) }, t("Back"));

  function edit() {
    const input = editor(t("Arguments"), args);
    const run = () =>
      submit(
        { type: "edit", edited_action: { name, args: parseJson(input.value) } },
        t("Approved"),
      );
    show(run, input, h("footer", h("button.primary", t("Run with these arguments")), back()));
  }

  function reject() {
    const input = h("input", {
      "aria-label": t("Reason"),
      "placeholder": t("Tell the agent why (optional)"),
    });
    const refuse = () =>
      submit({ type: "reject", ...(input.value && { message: input.value }) }, t("Rejected"));
    show(
      refuse,
      argumentList(args),
      input,
      h("footer", h("button.danger", t("Reject this call")), back()),
    );
  }

  const choices = () => [
    () => submit({ type: "approve" }, t("Approved")),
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

/** The answer goes out once every action of the interrupt has its decision. */
function approval({ action_requests: requests, review_configs: configs }, answer) {
  const decisions = requests.map(() => null);
  const actions = requests.map((request, index) => {
    const allowed = configs.find(
      (config) => config.action_name === request.name,
    )?.allowed_decisions;
    return action(request, allowed ?? ["approve", "edit", "reject"], async (decision) => {
      decisions[index] = decision;
      if (decisions.every(Boolean)) await answer({ decisions });
    });
  });
  return card("shield", t("Approval needed"), actions);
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
  const submit = (choice) => {
    if (choice === "finish" && input.value.trim())
      throw new Error(t("Send this feedback first, or clear it."));
    return answer(input.value.trim());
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
  if (Array.isArray(value?.action_requests) && Array.isArray(value.review_configs))
    return approval(value, answer);
  return value?.type === "feedback" ? feedback(answer) : question(value, answer);
}
