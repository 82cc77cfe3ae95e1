// How a turn ended, if not simply with its answer: what happened, and what to do.

import { api } from "./api.js";
import { SPENDS, caller } from "./caller.js";
import { deliveredFiles } from "./delivered.js";
import { h, icon } from "./dom.js";
import { isRisk } from "./faults.js";
import { inPlainWords } from "./file_reasons.js";
import { confirmAction } from "./forms.js";
import { formatList, limitName, t } from "./labels.js";
import { Problem, details, notice } from "./problems.js";
import {
  cancel,
  inspect,
  isActive,
  rerun,
  resume,
  retry,
  sendInstead,
  state,
  turnPath,
} from "./state.js";
import { asText, imagesOf } from "./values.js";
import { approvalDeadline } from "./wait.js";

const againButton = (label, onclick, more) => h("button", { onclick }, more, icon("rerun"), label);
const tryAgainButton = (onclick) => againButton(t("Try again"), onclick, SPENDS);

function adviceOn({ callee, category, kind }) {
  const known = {
    key: t(
      "The model {} refused this server's key. Ask whoever runs the server to check it.",
      callee,
    ),
    address: t(
      "The model {} was not found. Ask whoever runs the server to check its name and address.",
      callee,
    ),
    busy: t("The model {} is overloaded or out of quota. Try again in a while.", callee),
    unavailable: t("The model {} is not available. Try again in a while.", callee),
    broke_off: t("The reply of the model {} broke off. Try again.", callee),
    too_long: t(
      "This is too long for the model {}. Shorten it, or begin a new conversation.",
      callee,
    ),
    timeout:
      category === "llm"
        ? t("{} took too long, and was stopped. Try again.", callee)
        : t("{} took too long, but may have taken effect. Check before you try again.", callee),
  }[kind];
  if (known) return known;
  if (category === "llm")
    return t("The model {} could not answer. Try again, or put it another way.", callee);
  return caller.is_user
    ? t("{} failed. Try again, or show the details to whoever runs the server.", callee)
    : t("{} failed.", callee);
}

/** Retries or restarts by `act(force)`. If that is refused as unsafe, an operator may insist. */
export async function orInsist(act) {
  try {
    await act(false);
  } catch (error) {
    if (!error.faults?.some(isRisk)) throw error;
    if (caller.is_user)
      throw new Problem(t("Trying again is not safe. Ask whoever runs this server."), error.message);
    confirmAction({
      title: t("Try again all the same?"),
      text: error.message,
      label: t("Run again"),
      act: () => act(true),
    });
  }
}

const tryAgain = (turn) => orInsist((force) => retry(turn, force));

/** Goes on from the call that was stopped, as a branch. A call's effect is not repeated unasked. */
async function tryStoppedAgain(turn) {
  const { node_id: nodeId, repeated } = await api(turnPath(turn, "stop"));
  if (!nodeId) return sendInstead(turn, turn.query, turn.attachments);
  const act = () => orInsist((force) => rerun(nodeId, force));
  if (!repeated.length) return act();
  confirmAction({
    title: t("Try again all the same?"),
    text: t("{} may have taken effect already, and would run once more.", formatList(repeated)),
    label: t("Run again"),
    act,
  });
}

function notSafe(turn) {
  if (!caller.is_user || !turn.may.rerun || turn.may.retry) return false;
  const follows = (other) =>
    other.parent === turn.trace_id && !["FAILED", "CANCELED"].includes(other.state);
  return !turn.failed_undos && [...state.turns.values()].some(follows)
    ? h("p", t("This turn can no longer be tried again, since the conversation has gone on."))
    : h("p", t("Trying again is not safe. Ask whoever runs this server."));
}

function failure(turn) {
  const { friendly_text: friendlyText } = turn;
  const cause = asText(friendlyText ? turn.error : (turn.output ?? turn.error));
  const advise = (failed) => (notSafe(turn) ? t("{} failed.", failed.callee) : adviceOn(failed));
  const advice = h("p", friendlyText || advise({ callee: turn.agent }));
  const mayRetry = turn.may.retry && !turn.failed_undos; // those come first
  const buttons = h("footer", mayRetry && tryAgainButton(() => tryAgain(turn)));
  const explain = (failed) => {
    if (!failed.node_id) return;
    if (!friendlyText) advice.textContent = advise(failed);
    buttons.append(
      h(
        "button",
        { onclick: () => inspect(turn, failed.node_id) },
        icon("trace"),
        t("Show the failed call"),
      ),
    );
  };
  api(turnPath(turn, "failure")).then(explain, () => {}); // the general advice stands
  return notice("bad", advice, notSafe(turn), details(cause), buttons);
}

function limit(turn) {
  const what = limitName(turn.limit.replace("daily_", ""));
  if (turn.resets_at)
    return notice(
      "plain",
      h("p", t("This turn reached the daily limit on {}, and was stopped.", what)),
      details(turn.error),
      h("footer", turn.may.retry && !turn.failed_undos && tryAgainButton(() => tryAgain(turn))),
    );
  const text = t("This turn reached its limit on {}, and was stopped. Ask for less at once.", what);
  return notice("plain", h("p", text), details(turn.error));
}

function blocked(turn) {
  const title =
    turn.blocked === "input" ? t("Your message was blocked.") : t("The answer was blocked.");
  return notice("plain", h("strong", title), h("p", asText(turn.output)));
}

function outcome(turn, isStranded) {
  const resumeButton = () => turn.may.answer && againButton(t("Resume"), () => resume(turn));
  if (turn.state === "FAILED") return turn.limit ? limit(turn) : failure(turn);
  if (turn.blocked) return blocked(turn);
  if (turn.state === "CANCELED")
    return turn.may.retry && !turn.failed_undos && tryAgainButton(() => tryStoppedAgain(turn));
  if (isActive(turn) && isStranded)
    return notice("bad", h("p", t("The run stopped with its process.")), resumeButton());
  if (turn.state === "PAUSED")
    return turn.interrupts.length ? approvalDeadline(turn) : resumeButton(); // at a breakpoint
  return deliveredFiles(turn) || imagesOf(turn);
}

const fileNotice = (what, reason) =>
  notice("plain", h("strong", what), h("p", inPlainWords(asText(reason))));

/** A file that the turn before has warned of in the same words is not warned of again. */
function unreadFiles(turn) {
  const before = (state.turns.get(turn.parent)?.unread_files ?? []).map((file) => asText(file));
  const labels = Object.assign({}, ...[...state.turns.values()].map((each) => each.labels));
  const warning = ({ name, file_name: fileName, is_partial: isPartial, reason }) => {
    const label = labels[name] ?? fileName;
    const text = isPartial
      ? t("The model got only a part of “{}”.", label)
      : t("The model could not read “{}”.", label);
    return fileNotice(text, reason);
  };
  return (turn.unread_files ?? []).filter((file) => !before.includes(asText(file))).map(warning);
}

function undeliveredFiles({ undelivered_files: files }) {
  return (files ?? []).map(({ file_name: name, reason }) =>
    fileNotice(t("The file “{}” could not be delivered.", name), reason),
  );
}

function unknownOutcomes({ unknown_outcomes: calls }) {
  if (!calls) return false;
  const names = calleesOf(calls);
  return notice("plain", t("{} was cut off, and may have taken effect all the same.", names));
}

const calleesOf = (calls) => formatList([...new Set(calls.map((call) => call.callee))]);

function undoing(turn) {
  const { undone, failed_undos: failed } = turn;
  return [
    !!undone && notice("plain", t("{} was undone.", calleesOf(undone))),
    !!failed &&
      notice(
        "bad",
        h("p", t("Undoing {} failed, so it may still stand.", calleesOf(failed))),
        details(asText(failed)),
        notSafe(turn),
        h("footer", turn.may.retry && againButton(t("Undo again"), () => tryAgain(turn))),
      ),
    turn.is_held &&
      notice(
        "plain",
        h("p", t("{} stands until this turn is retried or stopped.", calleesOf(turn.held_undos))),
        h("button", { onclick: () => cancel(turn) }, icon("stop"), t("Stop and undo")),
      ),
  ];
}

export function ending(turn, isStranded) {
  return [
    unreadFiles(turn),
    undeliveredFiles(turn),
    unknownOutcomes(turn),
    undoing(turn),
    turn.unused_edit &&
      notice("plain", t("Your edit was not used: this run never made the call that you edited.")),
    turn.rejected &&
      notice(
        "plain",
        h("p", t("This answer did not pass its review.")),
        details(asText(turn.rejected)),
      ),
    outcome(turn, isStranded),
  ].flat();
}
