// Eval reports: their list, one with its failed cases, and what has changed since another.

import { api } from "./api.js";
import { h, icon } from "./dom.js";
import {
  dotted,
  formatCount,
  formatMoment,
  formatPercent,
  formatSeconds,
  formatUsage,
  secondsOf,
  t,
} from "./labels.js";
import { details } from "./problems.js";
import { definitions, table } from "./values.js";

const SIGNIFICANT = 0.05;
const CASES_AT_ONCE = 50;

export const linkToReport = (...ids) => `#evals/reports/${ids.filter(Boolean).join("/")}`;

export const nothingYet = (text, command) =>
  h("div.empty", icon("chart"), h("p", text), command && h("code", command));

const titleOf = (report) => report.name || report.id;
const passedOf = ({ counts }) =>
  t("{} of {} passed", formatCount(counts.passed), formatCount(counts.cases));

export function score(label, { score: value, interval }) {
  const range =
    interval && t("95% interval: {} to {}", ...interval.map((end) => formatPercent(end)));
  return h(
    "div.score",
    h("span.caption", label),
    h("strong", formatPercent(value)),
    h("span.hint", range),
  );
}

export function chanceText(p) {
  const shown = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  return p < SIGNIFICANT
    ? t("Unlikely to be chance ({}).", shown)
    : t("This may be chance ({}).", shown);
}

export async function reportList() {
  const reports = await api("api/evals");
  if (!reports.length)
    return nothingYet(
      t("There are no reports yet. This command makes one:"),
      "oxygraph eval APP CASES",
    );
  const row = (report) =>
    h(
      "tr",
      h(
        "td",
        h("a", { href: linkToReport(report.id) }, titleOf(report)),
        h("p.hint", dotted(report.agent, formatMoment(secondsOf(report.created)))),
      ),
      h("td", h("strong", formatPercent(report.score)), h("p.hint", passedOf(report))),
      h("td.hint", formatUsage(report.usage)),
    );
  return table([t("Report"), t("Score"), t("Cost")], reports.map(row));
}

const worstTrial = ({ trials }) =>
  trials.reduce((worst, trial) => (trial.score < worst.score ? trial : worst));

const traceLink = ({ link }, label = t("Open the trace")) => link && h("a", { href: link }, label);

/** What one turn of a case expected, beside what that same turn answered. */
function turnOf(result, trial, index) {
  const [place, { query, expected }] = [index + 1, result.turns[index]];
  const isLast = place === result.turns.length;
  const faults = trial.checks
    .filter((check) => check.turn === place && check.score < 1)
    .map((check) => `${check.name}: ${check.reason}`);
  const pairs = [
    [t("Turn {}", place), result.turns.length > 1 ? (query ?? "…") : null],
    [t("Expected"), expected],
    [t("Answered"), isLast && !trial.error ? trial.output : trial.outputs[index]],
    [t("Checks"), faults.join("\n") || null],
  ].filter(([, value]) => value != null);
  const error = trial.error && trial.turn === place;
  return h(
    faults.length || error ? "div.asked.faulty" : "div.asked",
    definitions(pairs),
    error &&
      h("div.problem", h("p", t("This case could not be run to its end.")), details(trial.error)),
  );
}

function caseCard(result) {
  const trial = worstTrial(result);
  const state = result.score < 1 ? "FAILED" : "COMPLETED";
  return h(
    "section.entry",
    h(
      "header",
      h("h4", result.title),
      h(`span.tag.${state}`, formatPercent(result.score)),
      traceLink(trial),
    ),
    result.turns.map((_, index) => turnOf(result, trial, index)),
    result.note && definitions([[t("Note"), result.note]]),
  );
}

/** A long list is built as it is asked for. */
export function inPortions(items, build) {
  const rest = items.slice(CASES_AT_ONCE);
  const more = h(
    "button",
    { onclick: () => more.replaceWith(...inPortions(rest, build)) },
    t("Show more"),
  );
  return [...items.slice(0, CASES_AT_ONCE).map(build), ...(rest.length ? [more] : [])];
}

async function comparison(shown, otherId) {
  const pair = [await api(`api/evals/${otherId}`), shown];
  const [earlier, report] = pair.sort((a, b) => secondsOf(a.created) - secondsOf(b.created));
  const changes = await api(`api/evals/${report.id}/compare/${earlier.id}`);
  if (!changes.shared) return h("p", t("These reports have no case in common."));
  const linkIn = ({ cases }, id, value) => {
    const label = formatPercent(value);
    return traceLink(worstTrial(cases.find((each) => each.id === id)), label) || label;
  };
  const row = (state, label) => (change) =>
    h(
      "tr",
      h("td", change.title),
      h("td", linkIn(earlier, change.id, change.before)),
      h("td", linkIn(report, change.id, change.after)),
      h("td", h(`span.tag.${state}`, label)),
    );
  const { better, worse, added, removed } = changes;
  const rows = [
    ...worse.map(row("FAILED", t("worse"))),
    ...better.map(row("COMPLETED", t("better"))),
  ];
  const sentences = [
    t(
      "On {} shared cases: from {} to {}.",
      formatCount(changes.shared),
      formatPercent(changes.before),
      formatPercent(changes.after),
    ),
    t("{} better, {} worse.", formatCount(better.length), formatCount(worse.length)),
    rows.length > 0 && chanceText(changes.p_value),
    added.length + removed.length > 0 &&
      t(
        "Not compared: {} new, {} removed.",
        formatCount(added.length),
        formatCount(removed.length),
      ),
  ];
  return h(
    "section.stack",
    { "aria-label": t("Comparison") },
    h("p", sentences.filter(Boolean).join(" ")),
    rows.length > 0 && table([t("Case"), t("Before"), t("After"), t("Change")], rows),
  );
}

function comparer(report, others, otherId) {
  const option = (other) =>
    h(
      "option",
      { value: other.id, selected: other.id === otherId },
      dotted(titleOf(other), formatMoment(secondsOf(other.created)), formatPercent(other.score)),
    );
  const onchange = ({ target }) => (location.hash = linkToReport(report.id, target.value));
  const select = h(
    "select",
    { onchange },
    h("option", { value: "" }, t("No other report")),
    others.map(option),
  );
  return others.length > 0 && h("label.inline", h("span", t("Compare with")), select);
}

export async function reportView(id, otherId) {
  const [report, all] = await Promise.all([api(`api/evals/${id}`), api("api/evals")]);
  const { true: failed = [], false: passed = [] } = Object.groupBy(
    report.cases,
    (each) => each.score < 1,
  );
  const facts = dotted(
    report.agent,
    formatMoment(secondsOf(report.created)),
    passedOf(report),
    formatSeconds(report.seconds),
    formatUsage(report.usage),
    report.is_replay && t("replayed from a tape"),
  );
  return [
    h("div", h("h3.title", titleOf(report)), h("p.hint", facts)),
    score(t("Score"), report),
    comparer(
      report,
      all.filter((other) => other.id !== report.id),
      otherId,
    ),
    otherId && (await comparison(report, otherId)),
    failed.length > 0 &&
      h(
        "section.stack",
        { "aria-label": t("Failed cases") },
        h("h3.caption", t("Failed cases")),
        inPortions(failed, caseCard),
      ),
    passed.length > 0 &&
      h(
        "details.more",
        h("summary", icon("next"), t("Passed cases"), h("span.tag", formatCount(passed.length))),
        h("div.stack", inPortions(passed, caseCard)),
      ),
  ];
}
