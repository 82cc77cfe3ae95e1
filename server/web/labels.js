// The page's language. A label is named by its English text, in which {} stands for a value.

import { CHINESE } from "./chinese.js";

const LANGUAGE = "oxygraph-language";

export const language = (localStorage.getItem(LANGUAGE) ?? navigator.language).startsWith("zh")
  ? "zh-CN"
  : "en";

export function switchLanguage() {
  localStorage.setItem(LANGUAGE, language === "en" ? "zh-CN" : "en");
  location.reload();
}

export function t(text, ...values) {
  return ((language === "zh-CN" && CHINESE[text]) || text).replaceAll("{}", () => values.shift());
}

export const formatCount = new Intl.NumberFormat(language).format;

/** A usage's price, if it has one. It is a lower bound if some of its models have none. */
export function formatDollars({ usd, unpriced_tokens: unpriced, estimated_tokens: estimated }) {
  if (usd == null) return "";
  const digits = usd >= 1 || !+usd ? 2 : usd >= 0.001 ? 4 : 6;
  return `${unpriced ? "≥ " : estimated ? "≈ " : ""}$${usd.toFixed(digits)}`;
}

export const formatPercent = new Intl.NumberFormat(language, {
  style: "percent",
  maximumFractionDigits: 1,
}).format;

export const formatList = (names, type = "conjunction") =>
  new Intl.ListFormat(language, { type }).format(names);

/** Tokens and dollars. */
export const formatUsage = (usage) =>
  dotted(
    usage.total_tokens && t("{} tokens", formatCount(usage.total_tokens)),
    formatDollars(usage),
  );

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

export const secondsOf = (timestamp) => Date.parse(timestamp) / 1000;

export function formatSeconds(seconds) {
  if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}m ${whole % 60}s`;
}

/** A moment to come. It has its seconds if it `isSoon`. */
export const formatDue = (moment, isSoon = false) =>
  new Date(moment).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: isSoon ? "medium" : "short",
    hourCycle: "h23",
  });

/** By the name of a field of `Limits`. */
export const limitName = (limit) =>
  ({
    tokens: t("tokens"),
    model_calls: t("model calls"),
    tool_calls: t("tool calls"),
    seconds: t("time"),
    usd: t("cost"),
  })[limit];

export const dailyLimitText = ({ limit, resets_at: resets }) =>
  t("The daily limit on {} is used up. It resets on {}.", limitName(limit), formatDue(resets));

/** The time of day for today, and else the date. */
export function formatMoment(seconds) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  const parts = isToday
    ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }
    : { month: "short", day: "numeric" };
  return date.toLocaleString(language, parts);
}
