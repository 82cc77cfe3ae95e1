// Charts in plain SVG. Lengths are percentages, so they fit any width, and no text is stretched.
//
// A measure has a `label`, a number `of(group)`, and the texts `format(group)`, `describe(group)`
// and `note(total)`. Its `filters` narrow the runs that it links to.

import { REPEATS, h, svg } from "./dom.js";
import { formatCount, t } from "./labels.js";

const ROWS_AT_FIRST = 8;
const MORE_ROWS = 50;
const GAP = 0.2; // of a column's slot

const percent = (share) => `${100 * share}%`;

/** A value above zero never vanishes. */
const shareOf = (value, most) => (value > 0 ? Math.max(value / most, 0.015) : 0);

const largest = (groups, measure) =>
  groups.reduce((most, group) => Math.max(most, measure.of(group)), 0);

/** One stop for Tab. The arrows, Home and End move among the columns. */
function moveAmong(columns, event) {
  const place = columns.indexOf(event.target);
  const to = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: columns.length - 1 };
  if (!(event.key in to) || event.altKey || event.metaKey) return;
  event.preventDefault();
  columns[to[event.key]]?.focus();
}

/** A column for each group. The line above names the one under the pointer or the keyboard. */
export function columnChart(measure, groups, total, { nameOf, linkOf }) {
  const most = largest(groups, measure);
  const said = (group) => `${nameOf(group)}: ${measure.describe(group)}`;
  const readout = h("p.hint.clip", { "aria-hidden": true });
  const read = (group) => (readout.textContent = group ? said(group) : measure.note(total));
  const slot = 1 / groups.length;
  let isTouched = false;

  const columns = groups.map((group, index) => {
    const height = shareOf(measure.of(group), most);
    const onfocus = ({ target }) => {
      for (const column of columns) column.setAttribute("tabindex", column === target ? 0 : -1);
      read(group);
    };
    return svg(
      "a",
      {
        "href": linkOf(group, measure),
        "aria-label": said(group),
        "tabindex": index === groups.length - 1 ? 0 : -1,
        "onpointerenter": () => read(group),
        // A finger cannot aim at a column, so a tap only reads it. The table has the same links.
        "onpointerdown": ({ pointerType }) => (isTouched = pointerType === "touch"),
        "onclick": (event) => isTouched && event.detail > 0 && event.preventDefault(),
        onfocus,
      },
      svg("rect.slot", { x: percent(index * slot), width: percent(slot), height: "100%" }),
      svg("rect.amount", {
        x: percent((index + GAP / 2) * slot),
        y: percent(1 - height),
        width: percent((1 - GAP) * slot),
        height: percent(height),
        rx: 1.5,
      }),
    );
  });

  read(null);
  return h(
    `figure.chart.${measure.key}`,
    {
      onpointerleave: ({ pointerType }) => pointerType === "touch" || read(null),
      onfocusout: () => read(null),
      onkeydown: (event) => moveAmong(columns, event),
    },
    h("figcaption", h("span.caption", measure.label), h("strong", measure.format(total)), readout),
    h("span.scale", most > 0 && measure.format(groups.find((each) => measure.of(each) === most))),
    svg(
      "svg",
      { "role": "group", "aria-label": t("{} by day", measure.label) },
      [0, 0.5, 1].map((y) => svg("line", { x2: "100%", y1: percent(y), y2: percent(y) })),
      columns,
    ),
    h(
      "div.ends",
      { "aria-hidden": true },
      [groups[0], groups.at(-1)].map((each) => h("span", nameOf(each))),
    ),
  );
}

function barCell(measure, group, most, link) {
  const value = measure.format(group);
  return h(
    `td.${measure.key}`,
    { title: measure.describe(group) },
    link ? h("a", { "href": link, "aria-label": `${measure.label}: ${value}` }, value) : value,
    svg(
      "svg",
      { "aria-hidden": true },
      svg("rect.whole", { width: "100%", height: "100%", rx: 2 }),
      svg("rect.amount", {
        width: percent(shareOf(measure.of(group), most)),
        height: "100%",
        rx: 2,
      }),
    ),
  );
}

/** A row for each group, with a bar for each measure. A heading sorts by its measure. */
export function barTable(title, measures, groups, { nameOf, linkOf, sortedBy }) {
  const rows = h("tbody");
  const mosts = measures.map((measure) => largest(groups, measure));
  let count = ROWS_AT_FIRST;

  const row = (group) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        group.turns > 0 ? h("a", { href: linkOf(group) }, nameOf(group)) : nameOf(group),
        h("span.hint", group.turns > 0 && t("Turns: {}", formatCount(group.turns))),
      ),
      measures.map((measure, index) => {
        const isLinked = measure.filters && measure.of(group) > 0;
        return barCell(measure, group, mosts[index], isLinked && linkOf(group, measure));
      }),
    );

  function show(measure, wanted) {
    [sortedBy, count] = [measure, wanted];
    const sorted = measure ? groups.toSorted((a, b) => measure.of(b) - measure.of(a)) : groups;
    rows.replaceChildren(...sorted.slice(0, count).map(row));
    headings.forEach(
      (th, index) => (th.ariaSort = measures[index] === measure ? "descending" : null),
    );
    more.hidden = groups.length <= count;
  }

  const headings = measures.map((measure) =>
    h(
      "th",
      { scope: "col" },
      h("button.ghost", { onclick: () => show(measure, count) }, measure.label),
    ),
  );
  const more = h(
    "button.ghost",
    { onclick: () => show(sortedBy, count + MORE_ROWS), ...REPEATS },
    t("Show more"),
  );
  show(sortedBy, count);
  const head = h("thead", h("tr", h("th", { scope: "col" }, title), headings));
  return h("div.table.bars", h("table", { "aria-label": title }, head, rows), more);
}
