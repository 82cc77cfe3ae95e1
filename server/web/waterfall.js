// The call tree beside its timeline. Only the rows in view exist, however long the trace is.

import { h, icon, keepChildren, kindIcon, setChildren } from "./dom.js";
import { fateTag, stateMark } from "./fates.js";
import { formatCount, formatDollars, formatSeconds, t } from "./labels.js";

const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 44 : 30; // as in the CSS
const SPARE_ROWS = 8;

const percent = (share) => `${(Math.max(0, share) * 100).toFixed(2)}%`;

function tagsOf({ retries, isFallback, isSummary, isUndo }) {
  return [
    retries && t("{} tries", retries + 1),
    isFallback && t("fallback"),
    isSummary && t("summary"),
    isUndo && t("undo"),
  ].filter(Boolean);
}

/** Touches a row only if it has moved, so that scrolling lays out none but the new ones. */
function place(row, ...placement) {
  if (row.placement === placement.join()) return;
  row.placement = placement.join();
  const [index, seconds, start, width, isSelected] = placement;
  row.element.style.top = `${index * ROW_HEIGHT}px`;
  row.element.ariaSelected = isSelected;
  row.time.textContent = formatSeconds(seconds);
  row.bar.style.left = `min(${percent(start)}, 100% - 3px)`;
  row.bar.style.width = percent(width);
}

export class Waterfall {
  #onSelect;
  #calls = [];
  #unfolded = []; // the calls that neither a folded caller nor the filter hides
  #matches = null; // the ids that the filter lets through
  #withCallers = null; // the same, and those of their callers
  #folded = new Set();
  #selected = null;
  #rows = new Map(); // by call id
  #now = 0;
  #scale = h("span");
  #canvas = h("div.rows");
  #tree = h("div.tree", { "role": "tree", "tabindex": 0, "aria-label": t("Calls") }, this.#canvas);

  constructor(onSelect) {
    this.#onSelect = onSelect;
    const columns = h(
      "div.columns",
      h("span", t("Call")),
      h("span.tokens", t("Tokens")),
      h("span.dollars", t("Cost")),
      h("span", t("Time")),
      h("span.axis", h("span", "0"), this.#scale),
    );
    this.element = h("div.waterfall", columns, this.#tree);
    this.#tree.addEventListener("scroll", () => this.#draw());
    this.#tree.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#draw()).observe(this.#tree);
  }

  setCalls(calls, now) {
    const tree = this.#tree;
    const isFollowing = this.#calls.some((call) => call.end === null) && !this.#selected;
    const wasAtEnd = tree.scrollHeight - tree.scrollTop - tree.clientHeight < ROW_HEIGHT;
    this.#calls = calls;
    this.#now = now;
    this.element.classList.toggle(
      "priced",
      calls.some((call) => "usd" in call.usage),
    );
    this.#selected = calls.find((call) => call.id === this.#selected?.id) ?? null;
    this.#onSelect(this.#selected);
    this.#unfold();
    if (isFollowing && wasAtEnd) tree.scrollTop = tree.scrollHeight;
  }

  get selected() {
    return this.#selected;
  }

  /** Shows only these calls, under their callers. Null shows all. */
  showOnly(matches) {
    if (!matches && !this.#matches) return;
    const idsUp = (call) => (call ? [call.id, ...idsUp(call.parent)] : []);
    this.#matches = matches && new Set(matches.map((call) => call.id));
    this.#withCallers = matches && new Set(matches.flatMap(idsUp));
    for (const id of this.#withCallers ?? []) this.#folded.delete(id);
    this.#unfold();
  }

  setTime(now) {
    this.#now = now;
    this.#draw();
  }

  /** Selects a call and brings it into view. False if the trace does not have it yet. */
  select(id) {
    const call = (this.#selected = this.#calls.find((call) => call.id === id) ?? null);
    for (let above = call?.parent; above; above = above.parent) this.#folded.delete(above.id);
    this.#onSelect(call);
    this.#unfold();
    if (call) {
      const tree = this.#tree;
      const top = this.#unfolded.indexOf(call) * ROW_HEIGHT;
      tree.scrollTop = Math.min(
        top,
        Math.max(tree.scrollTop, top + ROW_HEIGHT - tree.clientHeight),
      );
    }
    return !!call;
  }

  #toggle(id) {
    if (!this.#folded.delete(id)) this.#folded.add(id);
    this.#unfold();
  }

  #unfold() {
    const isHidden = ({ parent }) => !!parent && (this.#folded.has(parent.id) || isHidden(parent));
    this.#unfolded = this.#calls.filter(
      (call) => !isHidden(call) && (this.#withCallers?.has(call.id) ?? true),
    );
    this.#canvas.style.height = `${this.#unfolded.length * ROW_HEIGHT}px`;
    this.#draw();
  }

  #onKey(event) {
    const [calls, call] = [this.#unfolded, this.#selected];
    const page = Math.floor(this.#tree.clientHeight / ROW_HEIGHT);
    const moveBy = (rows) =>
      this.select(calls[Math.max(0, Math.min(calls.length - 1, calls.indexOf(call) + rows))]?.id);
    const isFolded = this.#folded.has(call?.id);
    const action = {
      ArrowDown: () => moveBy(1),
      ArrowUp: () => moveBy(-1),
      PageDown: () => moveBy(page),
      PageUp: () => moveBy(-page),
      Home: () => moveBy(-Infinity),
      End: () => moveBy(Infinity),
      ArrowRight: () => (isFolded ? this.#toggle(call.id) : call?.hasChildren && moveBy(1)),
      ArrowLeft: () =>
        call?.hasChildren && !isFolded
          ? this.#toggle(call.id)
          : this.select((call?.parent ?? call)?.id),
      Escape: () => this.select(null),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #draw() {
    const { scrollTop, clientHeight } = this.#tree;
    const origin = this.#calls.reduce((earliest, call) => Math.min(earliest, call.start), Infinity);
    const span = this.#calls.reduce(
      (longest, call) => Math.max(longest, (call.end ?? this.#now) - origin),
      0.001,
    );
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const inView = this.#unfolded.slice(
      first,
      Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS,
    );
    const rows = inView.map((call, index) => {
      const row = this.#row(call);
      const seconds = Math.max(0, (call.end ?? this.#now) - call.start);
      place(
        row,
        first + index,
        seconds,
        (call.start - origin) / span,
        seconds / span,
        call === this.#selected,
      );
      return [call.id, row];
    });
    this.#rows = new Map(rows);
    keepChildren(
      this.#canvas,
      rows.map(([, row]) => row.element),
    );
    this.#tree.setAttribute(
      "aria-activedescendant",
      this.#rows.get(this.#selected?.id)?.element.id ?? "",
    );
    const scale = this.#calls.length ? formatSeconds(span) : "";
    if (this.#scale.textContent !== scale) this.#scale.textContent = scale;
  }

  #row(call) {
    const isFolded = this.#folded.has(call.id);
    const isDimmed = !!this.#matches && !this.#matches.has(call.id);
    const tokens = call.usage.total_tokens;
    const looks = [
      call.state,
      tokens,
      call.hasChildren,
      isFolded,
      isDimmed,
      tagsOf(call),
      call.origin,
      call.fate,
    ].join();
    const row = this.#rows.get(call.id) ?? this.#newRow(call);
    if (row.looks === looks) return row;
    row.looks = looks;
    row.element.dataset.state = call.state;
    row.element.ariaExpanded = call.hasChildren ? !isFolded : null;
    row.element.classList.toggle("dimmed", isDimmed);
    row.element.dataset.origin = call.origin ?? "";
    row.element.dataset.fate = call.fate ?? "";
    row.tokens.textContent = tokens ? formatCount(tokens) : "";
    row.dollars.textContent = formatDollars(call.usage);
    // A replayed call took no time in this trace.
    const origin = { edited: t("edited"), reused: t("reused") }[call.origin];
    setChildren(row.duration, origin ? h(`span.tag.${call.origin}`, origin) : row.time);
    setChildren(
      row.mark,
      tagsOf(call).map((tag) => h("span.tag", tag)),
      fateTag(call.fate) ?? (call.state !== "COMPLETED" && stateMark(call.state)),
    );
    return row;
  }

  #newRow({ id, name, kind, depth }) {
    const row = {
      mark: h("span.marks"),
      tokens: h("span.tokens"),
      dollars: h("span.dollars"),
      duration: h("span"),
      time: h("span"),
      bar: h("span.bar"),
    };
    const onclick = (event) => (event.target.closest(".fold") ? this.#toggle(id) : this.select(id));
    row.element = h(
      `div.call.${kind}`,
      {
        "id": `call-${id}`,
        "role": "treeitem",
        "aria-level": depth + 1,
        "title": name,
        onclick,
      },
      h("span.name", h("span.fold", icon("next")), kindIcon(kind), h("span.clip", name), row.mark),
      row.tokens,
      row.dollars,
      row.duration,
      h("span.track", row.bar),
    );
    row.element.style.setProperty("--depth", Math.min(depth, 8));
    return row;
  }
}
