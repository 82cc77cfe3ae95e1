// What became of a call, where its state alone would mislead: a tick on what has been undone, or
// a failure that may have taken effect.

import { h, icon } from "./dom.js";
import { t } from "./labels.js";

/** By the server's name for it: its tag, and a sentence. */
const fateWords = (fate) =>
  ({
    undone: [t("undone"), t("This call was undone")],
    undo_failed: [t("undo failed"), t("Undoing this call failed, so it may still stand")],
    unknown: [t("outcome unknown"), t("It is unknown whether this call took effect")],
  })[fate] ?? [];

export const fateText = (fate) => fateWords(fate)[1];

export function fateTag(fate) {
  const [tag, title] = fateWords(fate);
  return tag && h(`span.tag.${fate}`, { title }, tag);
}

/** From the marks of a call in the trace. */
export const fateByMarks = (extra) =>
  extra.outcome === "unknown" ? "unknown" : ["undone", "undo_failed"].find((mark) => extra[mark]);

/** From what a turn says of its calls, once it has paused or ended. */
export function fateInTurn(turn, nodeId) {
  if (turn.interrupts.some((question) => question.unknown_call === nodeId)) return "unknown";
  const { undone, failed_undos: failed, unknown_outcomes: unknown } = turn;
  const lists = Object.entries({ undone, undo_failed: failed, unknown });
  return lists.find(([, calls]) => calls?.some((call) => call.node_id === nodeId))?.[0];
}

/** What has gone wrong with a call since it was approved, if anything has. */
export const setbackOf = (fate) =>
  ({
    FAILED: t("The call then failed"),
    CANCELED: t("The turn was stopped before the call had finished"),
    SKIPPED: t("The call did not run"),
  })[fate] ?? fateText(fate);

export function stateMark(state, fate) {
  const byFate = { undone: ["undo", t("Undone")], unknown: ["unknown", t("Outcome unknown")] }[
    fate
  ];
  const byState = {
    COMPLETED: ["check", t("Done")],
    FAILED: ["alert", t("Failed")],
    PAUSED: ["pause", t("Paused")],
    SKIPPED: ["close", t("Skipped")],
    CANCELED: ["stop", t("Stopped")],
  }[state];
  const [name, label] = byFate ?? byState ?? [null, t("Running")];
  return h(
    `span.mark.${byFate ? fate : state}`,
    { "role": "img", "title": label, "aria-label": label },
    name ? icon(name) : h("span.spinner"),
  );
}
