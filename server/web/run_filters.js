// The filters of the operators' screens. They are kept in the address, so a view can be sent on.

import { caller } from "./caller.js";
import { h } from "./dom.js";
import { t } from "./labels.js";

const DAY = 86400;
const TYPING_MS = 300;

/** A name that is null is left out. A `user` of "" stands for the program's own turns. */
const queryOf = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, value]) => value != null));

export const pathWith = (path, values) => `${path}?${queryOf(values)}`;
export const linkToRuns = (filters) => `#runs/${queryOf(filters)}`;
export const userLabel = (name) => name || t("The program");

export const stateLabels = () => ({
  FAILED: t("Failed"),
  PAUSED: t("Paused"),
  RUNNING: t("Running"),
  CREATED: t("Queued"),
  COMPLETED: t("Done"),
  SKIPPED: t("Skipped"),
  CANCELED: t("Stopped"),
});

/** `values` has the filters that are set, as texts. A change leads back to the first page. */
export class Filters {
  #screen;
  #onChange;
  #signal;

  constructor(screen, query, onChange, signal) {
    this.#screen = screen;
    this.#onChange = onChange;
    this.#signal = signal;
    this.values = Object.fromEntries(new URLSearchParams(query));
  }

  set(changes) {
    if (this.#signal.aborted) return; // the address is another screen's by now
    Object.assign(this.values, { page: null, asOf: null }, changes);
    history.replaceState(null, "", `#${this.#screen}/${queryOf(this.values)}`);
    this.#onChange();
  }

  /** `options` are pairs of a value and its label. The first stands for no value. */
  select(name, label, options) {
    const value = this.values[name] ?? options[0][0];
    if (!options.some(([known]) => known === value)) options.push([value, value]);
    const select = h(
      "select",
      { "aria-label": label, "onchange": () => this.set({ [name]: select.value || null }) },
      options.map(([each, text]) => h("option", { value: each, selected: each === value }, text)),
    );
    return h("label", h("span", label), select);
  }

  input(name, label, attributes) {
    let timer;
    const oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.set({ [name]: input.value.trim() || null }), TYPING_MS);
    };
    const input = h("input", { type: "search", value: this.values[name], oninput }, attributes);
    return h("label", h("span", label), input);
  }

  user() {
    return this.input("user", t("User"), {
      placeholder: this.values.user === "" ? userLabel("") : t("Anyone"),
      autocapitalize: "off",
      onchange: (event) => (event.target.placeholder = t("Anyone")),
    });
  }
}

/** The list's filters as the server takes them. The days `from` and `to` are in UTC, and count. */
export function wantedOf({ user, agent, cause, hours, from, to, asOf }, now) {
  const midnight = (day) => Date.parse(day) / 1000 || null;
  const ends = [midnight(to) && midnight(to) + DAY, +asOf].filter(Boolean);
  return {
    user,
    agent,
    cause,
    since: +hours ? (+asOf || now) - hours * 3600 : midnight(from),
    until: ends.length ? Math.min(...ends) : null,
  };
}

export function runFilterBar(filters) {
  const { values } = filters;
  if (values.from || values.to) values.hours = "days";
  const days = [
    filters.input("from", t("From (UTC)"), { type: "date" }),
    filters.input("to", t("To (UTC)"), { type: "date" }),
  ];
  const period = filters.select("hours", t("When"), [
    ["", t("Any time")],
    ["1", t("Last hour")],
    ["24", t("Last 24 hours")],
    ["168", t("Last {} days", 7)],
    ["720", t("Last {} days", 30)],
    ["days", t("Choose days")],
  ]);
  const showDays = (isShown) => {
    for (const field of days) field.hidden = !isShown;
    if (isShown) return;
    for (const field of days) field.control.value = "";
    values.from = values.to = null;
  };
  // It captures, so the days are dropped before the list is read.
  period.addEventListener("change", (event) => showDays(event.target.value === "days"), true);
  showDays(values.hours === "days");
  return h(
    "div.filters",
    { role: "search" },
    filters.select("state", t("State"), [["", t("Any state")], ...Object.entries(stateLabels())]),
    period,
    days,
    filters.user(),
    filters.select("agent", t("Agent"), [
      ["", t("Any agent")],
      ...caller.agents.map((name) => [name, name]),
    ]),
    filters.input("cause", t("Cause"), { placeholder: t("Part of the error"), maxlength: 1000 }),
  );
}
