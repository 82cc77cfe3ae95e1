// What led to an answer, from its events: handoffs, calls, retries, reasoning and remarks.

import { h, icon, keepChildren, kindIcon, kindOf, paced, setChildren } from "./dom.js";
import { fateInTurn, fateTag, stateMark } from "./fates.js";
import { dotted, formatCount, t } from "./labels.js";
import { details } from "./problems.js";
import { inspect, isActive } from "./state.js";
import { asText, imagesOf, preview, resultOf } from "./values.js";

const MAX_SHOWN = 40;
const SHOWN_BY_THE_TURN = ["answer", "error", "interrupt", "re_run"];

export class Steps {
  speaker = null; // the agent that has taken the conversation over, if one has
  #turn;
  #onDraft;
  #handoffs = new Set(); // a resumed run tells of them again
  #root = { children: [], depth: -1, draft: "" };
  #byNode = new Map(); // a call's step; for a model's call, its caller's
  #count = 0;
  #summary = h("summary");
  #list = h("ol");
  #omitted = h("li.hint");

  constructor(turn, isOpen, onDraft) {
    this.#turn = turn;
    this.#onDraft = onDraft;
    this.element = h("details.steps", { open: isOpen, hidden: true }, this.#summary, this.#list);
  }

  /** The answer so far. */
  get draft() {
    return this.#root.draft;
  }

  take(event) {
    const { type, content } = event ?? {};
    if (SHOWN_BY_THE_TURN.includes(type)) return;
    if (type === "tool_call" && content?.node_id) this.#begin(content);
    else if (type === "observation" && content?.node_id) this.#end(content);
    else if (type === "stream" || type === "stream_end") this.#write(content ?? {});
    else if (type === "retry" && content?.attempt) this.#retry(content);
    else if (type === "handoff" && content?.to) this.#handOff(content);
    else if (type === "progress" && content?.node_id) this.#advance(content);
    else if (type === "think")
      this.#add(this.#byNode.get(event.node_id), { kind: "think", text: asText(content) });
    else this.#add(this.#root, { kind: "note", text: asText(content ?? event) });
    this.render();
  }

  #add(parent = this.#root, step) {
    Object.assign(step, { children: [], depth: parent.depth + 1, draft: "" });
    step.isAfterEnd = !!parent.end; // as an undo is
    // As in the trace. A rerun tells of the calls that it reuses only as it comes to them.
    const later = parent.children.findIndex(({ call }) => call?.started > step.call?.started);
    parent.children.splice(later < 0 ? Infinity : later, 0, step);
    this.#count++;
    return step;
  }

  #begin(call) {
    if (!call.father_node_id) return this.#byNode.set(call.node_id, this.#root);
    const parent = this.#byNode.get(call.father_node_id) ?? this.#root;
    const isAgain = this.#byNode.has(call.node_id); // a resumed run enters its open calls again
    // What an agent wrote before making a further call was a remark, not its answer.
    if (parent.draft.trim() && !isAgain)
      this.#add(parent, { kind: "note", text: parent.draft.trim() });
    this.#setDraft(parent, "");
    const step = this.#byNode.get(call.node_id);
    if (step?.call?.node_id === call.node_id) Object.assign(step, { call, end: null, shown: null });
    if (isAgain) return;
    const kind = kindOf(call.callee_category);
    if (kind === "llm" && call.caller_category === "llm")
      this.#add(parent, {
        kind: "rerun",
        text: t("{} gave no answer, so {} is asked.", call.caller, call.callee),
      });
    const takesOver = call.is_handoff && parent === this.#root;
    if (takesOver) this.speaker = call.callee;
    const isOwnStep = kind !== "llm" && !takesOver;
    this.#byNode.set(call.node_id, isOwnStep ? this.#add(parent, { kind, call }) : parent);
  }

  #retry({ node_id: nodeId, callee, attempt, attempts, error }) {
    const text = t("{} failed, and is tried again: attempt {} of {}.", callee, attempt, attempts);
    this.#add(this.#byNode.get(nodeId), { kind: "rerun", text, detail: asText(error) });
  }

  #handOff({ node_id: nodeId, from, to }) {
    if (this.#handoffs.has(`${nodeId} ${to}`)) return;
    this.#handoffs.add(`${nodeId} ${to}`);
    this.#add(this.#byNode.get(nodeId), {
      kind: "agent",
      text: t("{} handed over to {}.", from, to),
    });
  }

  #end(end) {
    const step = this.#byNode.get(end.node_id);
    if (step?.call?.node_id === end.node_id) Object.assign(step, { end, shown: null });
  }

  #advance({ node_id: nodeId, progress, total, message }) {
    const step = this.#byNode.get(nodeId);
    if (step) step.progress = dotted(total ? `${progress} / ${total}` : `${progress}`, message);
  }

  #write({ father_node_id: fatherId, agent, delta = "", discarded }) {
    const step = this.#byNode.get(fatherId) ?? (agent === this.#turn.agent && this.#root);
    if (step) this.#setDraft(step, discarded ? "" : step.draft + delta);
  }

  #setDraft(step, draft) {
    step.draft = draft;
    if (step === this.#root) this.#onDraft();
  }

  render = paced(() => {
    const flatten = (step) => step.children.flatMap((child) => [child, ...flatten(child)]);
    const shown = new Set(flatten(this.#root).slice(-MAX_SHOWN));
    // A call's outcome stands below the calls that it made, and above the one that undoes it.
    const rowsOf = (step) => {
      const [row, outcome] = shown.has(step) ? this.#rows(step) : [];
      const below = (isAfterEnd) =>
        step.children.filter((child) => child.isAfterEnd === isAfterEnd).flatMap(rowsOf);
      return [row, ...below(false), outcome, ...below(true)].filter(Boolean);
    };
    const omitted = this.#count - shown.size;
    this.#omitted.textContent = t("{} earlier steps are in the trace.", formatCount(omitted));
    keepChildren(this.#list, [...(omitted ? [this.#omitted] : []), ...rowsOf(this.#root)]);
    setChildren(
      this.#summary,
      icon("next"),
      this.#count === 1 ? t("1 step") : t("{} steps", formatCount(this.#count)),
    );
    this.element.hidden = !this.#count;
  }, 40);

  #rows(step) {
    if (!step.call)
      return (step.rows ??= [row(step, step.kind === "think" ? reasoning(step) : remark(step))]);
    const turn = this.#turn;
    const { end } = step;
    const state =
      end?.state ?? (isActive(turn) ? "RUNNING" : turn.state === "PAUSED" ? "PAUSED" : "CANCELED");
    const fate = end?.is_unknown ? "unknown" : fateInTurn(turn, step.call.node_id);
    const shown = `${state} ${fate}`;
    const [head, outcome] = (step.rows ??= [row(step), row(step)]);
    if (shown !== step.shown) setChildren(head, callButton(turn, step, state, fate));
    if (shown !== step.shown || !end) {
      const text = end ? preview(resultOf(end)) : (step.progress ?? step.draft.slice(-70));
      setChildren(outcome, text && h("p.outcome.clip", text), end && imagesOf(end));
    }
    step.shown = shown;
    return step.rows;
  }
}

function row({ depth }, content) {
  const element = h("li.step", content);
  element.style.setProperty("--depth", depth);
  return element;
}

function reasoning({ text }) {
  return h(
    "details",
    h("summary", kindIcon("think"), t("Reasoning"), icon("next")),
    h("p.thought", text),
  );
}

const remark = ({ kind, text, detail }) =>
  h("div", kindIcon(kind), h("div", h("p.remark", text), details(detail)));

function callButton(turn, { kind, call, end }, state, fate) {
  const isAgent = kind === "agent";
  return h(
    "button",
    { onclick: () => inspect(turn, call.node_id) },
    kindIcon(kind),
    isAgent && [h("span.caller.clip", asText(call.caller)), icon("arrow")],
    h("strong.clip", asText(call.callee)),
    h("span.arguments.clip", preview((isAgent && call.arguments?.query) || call.arguments)),
    call.is_edited && h("span.tag.edited", t("edited")),
    end?.is_edited && h("span.tag.edited", t("output edited")),
    end?.is_reused && !end.is_edited && !fate && h("span.tag", t("reused")),
    fateTag(fate),
    stateMark(state, fate),
  );
}
