// The trace pane. It reads the call records, whose times are the server's, whenever events say
// that they have changed, so it looks the same live, after a reload and a year later.

import { api } from "./api.js";
import { CallView } from "./call.js";
import { h, icon, kindOf, paced, setChildren } from "./dom.js";
import { fateByMarks, stateMark } from "./fates.js";
import { Filter } from "./filter.js";
import { dotted, formatCount, formatUsage, secondsOf, t } from "./labels.js";
import { retryNotice } from "./problems.js";
import { emit, isActive, on, serverTime, state } from "./state.js";
import { branchSwitch } from "./turn.js";
import { Waterfall } from "./waterfall.js";

const STATES = [null, "CREATED", "RUNNING", "COMPLETED", "FAILED", "PAUSED", "SKIPPED", "CANCELED"];
const POLL_MS = 1500; // for calls that send no events
const TICK_MS = 100;

/** A moment on a clock that stands still while the turn waits for a person. */
function workingTime(turn, moment) {
  return turn.pauses.reduce(
    (time, [from, to]) => time - Math.max(0, Math.min(moment, to) - from),
    moment,
  );
}

/** The calls in tree order, each with its `depth`, `start` and, once it is over, `end`. */
function readCalls(nodes, turn) {
  const seconds = (timestamp) => workingTime(turn, secondsOf(timestamp));
  const below = Map.groupBy(nodes, (node) => node.father_node_id);
  const read = (node, parent) => {
    const state = STATES[node.state];
    const isOver = ["COMPLETED", "FAILED", "SKIPPED", "CANCELED"].includes(state);
    const children = below.get(node.node_id) ?? [];
    const call = {
      id: node.node_id,
      name: node.callee,
      kind: kindOf(node.node_type),
      stack: node.call_stack,
      usage: node.usage,
      retries: node.failed_tries?.length ?? 0,
      isFallback: node.node_type === "llm" && parent?.kind === "llm",
      isSummary: !!node.extra.summary,
      isCalleesFailure: !!node.is_callees_failure,
      isUndo: !!node.extra.undoes,
      fate: node.is_callees_failure ? undefined : fateByMarks(node.extra),
      origin: ["edited", "reused"].find((mark) => node.extra[mark]),
      // A paused call is entered again on a resume, but its record says so only once it ends.
      state: state === "PAUSED" && isActive(turn) ? "RUNNING" : state,
      start: seconds(node.create_time),
      end: isOver
        ? seconds(node.update_time)
        : isActive(turn)
          ? null
          : workingTime(turn, turn.updated),
      parent,
      depth: parent ? parent.depth + 1 : 0,
      hasChildren: children.length > 0,
    };
    return [call, ...children.flatMap((child) => read(child, call))];
  };
  return (below.get("") ?? []).flatMap((root) => read(root, null));
}

export function mountTrace(pane) {
  const heading = h("header");
  const totals = h("span.totals.clip");
  const empty = h(
    "div.empty",
    icon("trace"),
    h("p", t("Each call of an agent, a model or a tool appears here as it runs.")),
  );
  const detail = new CallView(() => waterfall.select(null));
  const waterfall = new Waterfall((call) => detail.show(call, turn));
  const filter = new Filter(waterfall);
  const problem = h("div.unread");
  let turn = null;
  let usage = {};
  let shown = "";
  let calls = [];
  let wantedId = null;

  const now = () => workingTime(turn, serverTime());

  function showCalls() {
    empty.hidden = !!turn;
    waterfall.element.hidden = !turn;
    waterfall.setCalls(calls, turn ? now() : 0);
    filter.setCalls(turn, calls);
    const count = calls.length === 1 ? t("1 call") : t("{} calls", formatCount(calls.length));
    totals.textContent = calls.length ? dotted(count, formatUsage(usage)) : "";
    setChildren(problem);
    emit(
      "active",
      calls.filter((call) => call.state === "RUNNING").map((call) => call.stack),
    );
  }

  const load = paced(async () => {
    const own = turn;
    if (!own) return;
    const path = `view?${new URLSearchParams({ item_id: own.trace_id, data: false })}`;
    const view = await api(path, { parse: JSON.parse }).catch((error) => {
      if (own === turn) setChildren(problem, retryNotice(error, load));
    });
    if (!view || own !== turn) return;
    calls = readCalls(view.nodes, turn);
    usage = view.usage;
    showCalls();
    if (wantedId && filter.reveal(wantedId)) wantedId = null;
  }, 80);

  on("path", () => {
    const isAnother = turn !== state.traced;
    turn = state.traced;
    if (isAnother) {
      calls = [];
      wantedId = null;
      showCalls();
    }
    setChildren(
      heading,
      h("h2", t("Trace")),
      turn && [stateMark(turn.state), totals, branchSwitch(turn)],
    );
    if (!isAnother && shown === `${turn?.state}${turn?.updated}`) return;
    shown = `${turn?.state}${turn?.updated}`;
    load();
  });
  on("progress", (traceId) => traceId === turn?.trace_id && load());
  on("inspect", (nodeId) => {
    wantedId = nodeId && !filter.reveal(nodeId) ? nodeId : null;
  });
  setInterval(() => isActive(turn) && !document.hidden && load(), POLL_MS);
  setInterval(() => isActive(turn) && waterfall.setTime(now()), TICK_MS);

  pane.ariaLabel = t("Trace");
  pane.append(heading, empty, problem, filter.element, waterfall.element, detail.element);
  showCalls();
}
