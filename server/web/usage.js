// Cost, failures and time by day, agent and user, for operators: #usage, and #usage/days=7.

import { api } from "./api.js";
import { barTable, columnChart } from "./charts.js";
import { h, icon } from "./dom.js";
import {
  formatCount,
  formatDollars,
  formatPercent,
  formatSeconds,
  formatUsage,
  language,
  t,
} from "./labels.js";
import { loadInto } from "./problems.js";
import { Filters, linkToRuns, pathWith, userLabel } from "./run_filters.js";

const NOTHING = "–";
const PERIODS = ["7", "30", "90", "365"];

const dayFormat = new Intl.DateTimeFormat(language, {
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});

/** The sum of some records of numbers. */
function addUp(records) {
  const sum = {};
  for (const [name, value] of records.flatMap(Object.entries))
    if (typeof value === "number") sum[name] = (sum[name] ?? 0) + value;
  return sum;
}

function totalOf(days) {
  // A day on which no model had a price makes the sum a lower bound.
  const usages = days.map(({ usage }) =>
    usage.usd == null ? { ...usage, unpriced_tokens: usage.total_tokens } : usage,
  );
  return { ...addUp(days), usage: addUp(usages) };
}

/** Where no model has a price, tokens stand in for dollars. */
function measuresOf(total) {
  const isPriced = total.usage.usd != null;
  const tokens = ({ usage }) => usage.total_tokens ?? 0;
  const spent = ({ usage }) => formatUsage(usage) || NOTHING;
  const share = ({ failures, turns }) =>
    turns
      ? t(
          "{} of {} turns ({})",
          ...[failures, turns].map(formatCount),
          formatPercent(failures / turns),
        )
      : NOTHING;
  const mean = ({ seconds, timed }) => (timed ? Math.max(0, seconds / timed) : 0);
  const time = (group) => (group.timed ? formatSeconds(mean(group)) : NOTHING);
  return [
    {
      key: "cost",
      label: isPriced ? t("Cost") : t("Tokens"),
      of: isPriced ? ({ usage }) => usage.usd ?? 0 : tokens,
      format: (group) =>
        isPriced ? formatDollars(group.usage) || NOTHING : formatCount(tokens(group)),
      describe: spent,
      note: (all) =>
        isPriced ? t("{} tokens", formatCount(tokens(all))) : t("No model has a price."),
    },
    {
      key: "failures",
      label: t("Failures"),
      of: (group) => group.failures,
      format: (group) => (group.turns ? formatCount(group.failures) : NOTHING),
      describe: share,
      note: share,
      filters: { state: "FAILED" },
    },
    {
      key: "time",
      label: t("Mean time"),
      of: mean,
      format: time,
      describe: time,
      note: () => t("Of a turn, without its pauses"),
    },
  ];
}

const section = (title, ...content) =>
  h("section.stack", { "aria-label": title }, h("h3.title", title), ...content);

async function charts({ days, user }, signal) {
  const groups = await api(pathWith("api/totals", { days, user }), { signal, parse: JSON.parse });
  const total = totalOf(groups.day);
  if (!groups.user.length)
    return h("div.empty", icon("chart"), h("p", t("No turn has ended in this time.")));
  const measures = measuresOf(total);
  const period = { user, from: groups.day[0].name, to: groups.day.at(-1).name };
  const by = (nameOf, filtersOf, sortedBy) => ({
    nameOf: ({ name }) => nameOf(name),
    linkOf: ({ name }, measure) =>
      linkToRuns({ ...measure?.filters, ...period, ...filtersOf(name) }),
    sortedBy,
  });
  const byDay = by(
    (name) => dayFormat.format(new Date(name)),
    (name) => ({ from: name, to: name }),
  );
  const byAgent = by(String, (agent) => ({ agent }), measures[0]);
  const byUser = by(userLabel, (name) => ({ user: name }), measures[0]);
  return [
    section(
      t("By day, in UTC"),
      h("div.charts", ...measures.map((each) => columnChart(each, groups.day, total, byDay))),
      h(
        "details.more",
        h("summary", icon("next"), t("As a table")),
        barTable(t("Day"), measures, groups.day.toReversed(), byDay),
      ),
    ),
    section(
      t("By agent"),
      barTable(t("Agent"), measures, groups.agent, byAgent),
      h(
        "p.hint",
        t(
          "Cost counts for the agent that called the model, and a turn for the one it was sent to.",
        ),
      ),
    ),
    section(t("By user"), barTable(t("User"), measures, groups.user, byUser)),
  ];
}

export function usageScreen([query], signal) {
  const body = h("div.stack.usage");
  const load = () => loadInto(body, () => charts(filters.values, signal));
  const filters = new Filters("usage", query, load, signal);
  filters.values.days ??= "30";
  const periods = PERIODS.map((n) => [n, t("Last {} days", n)]);
  load();
  return h(
    "div.sheet.console",
    h("header", h("h2", t("Usage"))),
    h(
      "div.filters",
      { role: "search" },
      filters.select("days", t("When"), periods),
      filters.user(),
    ),
    body,
  );
}
