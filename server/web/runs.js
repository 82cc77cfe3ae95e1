// Everyone's turns, for operators: #runs, and #runs/state=FAILED&user=acme with filters.
//
// The list changes only when it is asked to, so no row moves from under a click. Rows that are
// under way are brought up to date where they stand.

import { api } from "./api.js";
import { h, icon, setChildren } from "./dom.js";
import { confirmAction } from "./forms.js";
import { dotted, formatCount, t } from "./labels.js";
import { details, loadInto, notice } from "./problems.js";
import { Filters, pathWith, runFilterBar, wantedOf } from "./run_filters.js";
import { RunRow } from "./run_row.js";
import { serverTime } from "./state.js";

const POLL_MS = 2000;

async function reread(rows) {
  const query = new URLSearchParams(rows.map(({ run }) => ["trace_id", run.trace_id]));
  const { runs } = await api(`api/runs/again?${query}`, { isOnce: true, parse: JSON.parse });
  for (const row of rows) {
    const run = runs.find((each) => each.trace_id === row.run.trace_id);
    if (run) row.show(run);
    else row.element.remove(); // its conversation has been deleted
  }
}

function outcomeOf({ started, refused }) {
  const [begun, reasons] = [Object.keys(started), Object.values(refused)];
  const text = dotted(
    t("Retries started: {}", formatCount(begun.length)),
    reasons.length && t("Refused: {}", formatCount(reasons.length)),
  );
  return notice("plain", h("p", text), details(reasons.join("\n")));
}

export function runsScreen([query], signal) {
  const outcome = h("div");
  const body = h("div.stack");
  let rows = [];
  let refusals = {};

  const load = () => loadInto(body, list);
  const refresh = () => {
    setChildren(outcome);
    return load();
  };
  const filters = new Filters("runs", query, refresh, signal);

  function retryAll(wanted, count) {
    const act = async () => {
      const reply = await api(pathWith("api/runs/retry", wanted), { method: "POST" });
      refusals = reply.refused;
      setChildren(outcome, outcomeOf(reply));
      await load();
    };
    const text = t(
      "Failures that match the filters and have no retry: {}. Each goes on from the call that failed, unless that is unsafe.",
      formatCount(count),
    );
    const label = t("Retry all");
    const ask = () => confirmAction({ title: t("Retry these failures?"), text, label, act });
    return h("button", { onclick: ask }, icon("rerun"), label, h("span.tag", formatCount(count)));
  }

  /** Later pages are of the first one's moment, so new turns do not push rows across pages. */
  function pager(page, { has_more: hasMore, now }) {
    const go = (to) => () => {
      filters.set(to > 1 ? { page: to, asOf: filters.values.asOf ?? now } : {});
      body.closest("#screen").scrollTop = 0;
      body.closest("#screen").focus();
    };
    return (
      (page > 1 || hasMore) &&
      h(
        "nav.pager",
        { "aria-label": t("Pages") },
        h("button", { onclick: go(page - 1), disabled: page === 1 }, icon("previous"), t("Newer")),
        h("span.hint", t("Page {}", formatCount(page))),
        h("button", { onclick: go(page + 1), disabled: !hasMore }, t("Older"), icon("next")),
      )
    );
  }

  async function list() {
    const { state } = filters.values;
    const page = Math.max(1, parseInt(filters.values.page) || 1);
    const wanted = wantedOf(filters.values, serverTime());
    const reply = await api(pathWith("api/runs", { ...wanted, state, page }), {
      signal,
      parse: JSON.parse,
    });
    const shown = reply.runs.map((run) => new RunRow(run, reread, refusals[run.trace_id]));
    rows = [...rows.filter((row) => row.element.isConnected), ...shown];
    const counted = { ...wanted, until: Math.min(wanted.until ?? Infinity, reply.now) };
    return [
      reply.unretried > 0 && h("div.row", retryAll(counted, reply.unretried)),
      shown.length
        ? h("ol.runs", { "aria-label": t("Runs") }, ...shown.map((row) => row.element))
        : h("div.empty", { role: "status" }, icon("search"), h("p", t("No run matches."))),
      pager(page, reply),
    ];
  }

  const poll = setInterval(() => {
    const underWay = rows.filter((row) => row.element.isConnected && row.isUnderWay);
    if (underWay.length && !document.hidden) reread(underWay).catch(() => {}); // the next may work
  }, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(poll));

  load();
  return h(
    "div.sheet.console",
    h(
      "header",
      h("h2", t("Runs")),
      h("button.ghost", { onclick: () => filters.set({}) }, icon("rerun"), t("Refresh")),
    ),
    runFilterBar(filters),
    outcome,
    body,
  );
}
