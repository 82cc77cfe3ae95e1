// Which card a pause gets, and the card of an approval.

import { api } from "./api.js";
import { ArgumentsEditor } from "./arguments.js";
import { h, icon, setChildren } from "./dom.js";
import { Slot, Typed } from "./drafts.js";
import { form } from "./forms.js";
import { settle } from "./gestures.js";
import { isSame } from "./json.js";
import { formatList, t } from "./labels.js";
import { Problem } from "./problems.js";
import { asked, card, feedback, question } from "./questions.js";
import { turnPath } from "./state.js";
import { asText, definitions } from "./values.js";
import { isWait, waitCard } from "./wait.js";

export const isApproval = (value) =>
  Array.isArray(value?.action_requests) && Array.isArray(value.review_configs);

export const isFeedback = (value) => value?.type === "feedback";

export function decisionLabel(decision, by) {
  const label = {
    edit: t("Approved with changes"),
    reject: t("Rejected"),
    respond: t("Answered in its place"),
  }[decision?.type];
  return `${label ?? t("Approved")}${by ? ` (${by})` : ""}`;
}

const argumentList = (args) => definitions(Object.entries(args ?? {}));

/** The server's own warnings are said in the page's language, and any other text as it is. */
function describe(description) {
  const text = asText(description);
  if (text.startsWith("This call has been started before"))
    return t(
      "This call has been started before, and its outcome is unknown: it may have taken effect. Approve only if it should run again.",
    );
  if (text.startsWith("This conversation is a copy."))
    return t(
      "This conversation is a copy. The call was approved in the original, where it may also run. Approve only if it should run here too.",
    );
  return text;
}

/** One proposed call. `decide` gets LangChain's decision for it. */
function action({ name, args, description }, { allowed, readSchema }, decide, draftName) {
  const body = h("div");
  const argumentsEditor = new ArgumentsEditor(args, draftName);
  const reasonBox = h("input", {
    "aria-label": t("Reason"),
    "placeholder": t("Tell the agent why (optional)"),
  });
  const responseBox = h("textarea", {
    "rows": 2,
    "aria-label": t("Your answer"),
    "placeholder": t("The agent gets this as the result, and the call does not run."),
  });
  const typed = new Typed([...draftName, "words"], reasonBox, responseBox);
  const openView = new Slot([...draftName, "view"]);

  const submit = async (decision) => {
    await decide(decision);
    for (const kept of [argumentsEditor, typed, openView]) kept.clear();
    const outcome = h("p.decision", { role: "status" }, decisionLabel(decision));
    setChildren(body, argumentList(decision.edited_action?.args ?? args), outcome);
  };
  const show = async (view) => setChildren(body, await views[view]());
  const opener = (view, label) => {
    const onclick = async () => {
      await show(view);
      openView.write(view);
      body.querySelector("textarea, input, select, button").focus();
      settle(body);
    };
    return h("button", { type: "button", onclick }, label);
  };

  function runEdited(choice) {
    if (choice === "switch") return argumentsEditor.switchOver();
    const edited = argumentsEditor.read();
    if (isSame(edited, args) && allowed.includes("approve")) return submit({ type: "approve" });
    return submit({ type: "edit", edited_action: { name, args: edited } });
  }

  const reject = () =>
    submit({ type: "reject", ...(reasonBox.value && { message: reasonBox.value }) });

  function respond() {
    if (!responseBox.value.trim()) throw new Problem(t("Write your answer first."));
    return submit({ type: "respond", message: responseBox.value });
  }

  const views = {
    choices: () =>
      form(
        () => submit({ type: "approve" }),
        argumentList(args),
        h(
          "footer",
          allowed.includes("approve") && h("button.primary", icon("check"), t("Approve")),
          allowed.includes("edit") && opener("edit", t("Edit arguments")),
          allowed.includes("respond") && opener("respond", t("Answer in its place")),
          allowed.includes("reject") && opener("reject", t("Reject")),
        ),
      ),
    async edit() {
      argumentsEditor.open(await readSchema());
      const element = form(
        runEdited,
        argumentsEditor.element,
        h(
          "footer",
          h("button.primary", t("Run with these arguments")),
          opener("choices", t("Back")),
          argumentsEditor.switchButton,
        ),
      );
      element.noValidate = true; // the browser's own messages would not be in the page's language
      return element;
    },
    respond: () =>
      form(
        respond,
        argumentList(args),
        responseBox,
        h("footer", h("button.primary", t("Answer")), opener("choices", t("Back"))),
      ),
    reject: () =>
      form(
        reject,
        argumentList(args),
        reasonBox,
        h("footer", h("button.danger", t("Reject this call")), opener("choices", t("Back"))),
      ),
  };

  const lastView = (typed.isChanged || argumentsEditor.isChanged) && openView.read();
  if (lastView) show(lastView).then(() => settle(body));
  else body.append(views.choices());
  const remark = description && h("p", describe(description));
  return h("div.action", h("code", asText(name)), remark, body);
}

function approvalCard(...content) {
  const element = card("shield", t("Approval needed"), ...content);
  element.classList.add("approval");
  return element;
}

/** With no `deciders`, the turn is an eval's or a graph's, and cannot be answered here. */
function whoAnswers(deciders) {
  if (!deciders) return h("p", t("This is answered by the program that began the turn."));
  const names = formatList(deciders, "disjunction");
  return h("p", t("This waits for {} to decide. It goes on here once they have.", names));
}

function othersCard(value, deciders) {
  if (!isApproval(value))
    return card("note", t("The agent has a question"), asked(value), whoAnswers(deciders));
  const { action_requests: requests } = value;
  return approvalCard(
    requests.map(({ name, args }) => h("div.action", h("code", asText(name)), argumentList(args))),
    whoAnswers(deciders),
  );
}

export const decisionPath = (turn, id) => turnPath(turn, `decisions/${encodeURIComponent(id)}`);

/** The answer goes out once every action of the interrupt has its decision. */
export function approval(value, path, answer, draftName, about) {
  const { action_requests: requests, review_configs: configs } = value;
  const decisions = requests.map(() => null);
  const actions = requests.map((request, index) => {
    const config = configs.find((each) => each.action_name === request.name);
    const allowed = config?.allowed_decisions ?? ["approve", "edit", "reject"];
    // Without a schema, the arguments can still be edited as JSON.
    const readSchema = async () =>
      config?.args_schema ?? (await api(path, { isOnce: true }).catch(() => ({}))).args_schema;
    const decide = async (decision) => {
      decisions[index] = decision;
      if (!decisions.every(Boolean)) return settle(element);
      await answer({ decisions }).catch((error) => {
        decisions[index] = null;
        throw error;
      });
    };
    return action(request, { allowed, readSchema }, decide, [...draftName, index]);
  });
  const element = approvalCard(about, actions);
  return element;
}

/** A card as in questions.js. What is typed in it is kept as `draftName`. */
export function interruptCard(turn, interrupt, answer, draftName) {
  const { value } = interrupt;
  if (isWait(value)) return { element: waitCard(value) };
  const deciders = turn.may.answer && turn.deciders[interrupt.id];
  if (deciders || !turn.may.answer) return { element: othersCard(value, deciders) };
  if (isFeedback(value)) return feedback(answer, draftName);
  if (!isApproval(value)) return question(interrupt, answer, draftName);
  return { element: approval(value, decisionPath(turn, interrupt.id), answer, draftName) };
}
