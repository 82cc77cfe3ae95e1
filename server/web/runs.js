// Everyone's turns, for operators: #runs, and #runs/state=FAILED&user=acme with filters.
//
// The list changes only when it is asked to, so no row moves from under a click. Rows that are
// under way are brought up to date where they stand.

import { api } from "./api.js";
import { h, icon, setChildren } from "./dom.js";
import { faultText } from "./faults.js";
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

const reasonOf = ({ message, faults }) => faults.map(faultText).join(" ") || message;

function outcomeOf({ started, refused }) {
  const [begun, reasons] = [Object.keys(started), Object.values(refused).map(reasonOf)];
  const text = dotted(
    t("Retries started: {}", formatCount(begun.length)),
    reasons.length && t("Refused: {}", formatCount(reasons.length)),
  );
  return notice("plain", h("p", text), details(reasons.join("\n")));
}

const noRuns = ({ user }) =>
  h(
    "div.empty",
    { role: "status" },
    icon("search"),
    h("p", t("No run matches.")),
    !!user && h("p", t("A user is found only by their exact name.")),
  );

export function runsScreen([query], signal) {
  const outcome = h("div");
  const body = h("div.stack");
  let rows = [];
  let lastRead; // replies may overtake each other
  let refusals = {};
  let unretried; // what “Retry all” would take: the filters, and the count that is on show
  const count = h("span.tag");
  const retryButton = h("button", { onclick: retryAll }, icon("rerun"), t("Retry all"), count);

  const load = () => loadInto(body, list);
  const refresh = () => {
    setChildren(outcome);
    return load();
  };
  const filters = new Filters("runs", query, refresh, signal);

  function retryAll() {
    const { wanted, total } = unretried;
    const act = async () => {
      const reply = await api(pathWith("api/runs/retry", wanted), { method: "POST" });
      refusals = reply.refused;
      setChildren(outcome, outcomeOf(reply));
      await load();
    };
    const text = t(
      "Failures that match the filters and have no retry: {}. Each goes on from the call that failed, unless that is unsafe.",
      formatCount(total),
    );
    confirmAction({ title: t("Retry these failures?"), text, label: t("Retry all"), act });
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

  /** Reads a page, and with it the count on “Retry all”. */
  async function read(page) {
    const own = (lastRead = Symbol());
    const { state } = filters.values;
    const wanted = wantedOf(filters.values, serverTime());
    const reply = await api(pathWith("api/runs", { ...wanted, state, page }), {
      signal,
      parse: JSON.parse,
    });
    if (own !== lastRead) return reply;
    const until = Math.min(wanted.until ?? Infinity, reply.now);
    unretried = { wanted: { ...wanted, until }, total: reply.unretried };
    count.textContent = formatCount(reply.unretried);
    retryButton.disabled = !reply.unretried;
    return reply;
  }

  /** A retry that begins is one failure less to retry, and one that fails is one more. */
  async function update(some) {
    const before = some.map(({ run }) => run);
    await reread(some);
    const isChanged = some.some(({ run }, i) => run.retry_state !== before[i].retry_state);
    if (isChanged && retryButton.isConnected) await read(1);
  }

  async function list() {
    const page = Math.max(1, parseInt(filters.values.page) || 1);
    const reply = await read(page);
    const whyRefused = ({ trace_id: id }) => refusals[id] && reasonOf(refusals[id]);
    const shown = reply.runs.map((run) => new RunRow(run, update, whyRefused(run)));
    rows = [...rows.filter((row) => row.element.isConnected), ...shown];
    return [
      filters.values.state === "FAILED" && shown.length > 0 && h("div.row", retryButton),
      shown.length
        ? h("ol.runs", { "aria-label": t("Runs") }, ...shown.map((row) => row.element))
        : noRuns(filters.values),
      pager(page, reply),
    ];
  }

  const poll = setInterval(() => {
    const underWay = rows.filter((row) => row.element.isConnected && row.isUnderWay);
    if (underWay.length && !document.hidden) update(underWay).catch(() => {}); // the next may work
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
