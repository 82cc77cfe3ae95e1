// A turn's to-do lists, one for each agent that keeps one, as they were last written.

import { h, icon, setChildren } from "./dom.js";
import { t } from "./labels.js";
import { asText } from "./values.js";

function item(todo) {
  const labels = { completed: t("Done"), in_progress: t("In progress"), pending: t("To do") };
  const status = Object.hasOwn(labels, todo?.status) ? todo.status : "pending";
  const mark = { "role": "img", "aria-label": labels[status] };
  return h(
    `li.${status}`,
    h("span.box", mark, status === "completed" && icon("check")),
    h("span", asText(todo?.content)),
  );
}

export class Todos {
  element = h("div.todo-lists");
  #lists = new Map(); // by agent

  /** Returns whether the event was a to-do list. */
  take(event) {
    const { todos, agent } = event?.content ?? {};
    if (event?.type !== "todos" || !Array.isArray(todos)) return false;
    if (todos.length) this.#lists.set(agent, todos);
    else this.#lists.delete(agent);
    setChildren(this.element, [...this.#lists].map(this.#list));
    return true;
  }

  #list = ([agent, todos]) => {
    const title = this.#lists.size > 1 ? t("To-do list of {}", agent) : t("To-do list");
    const done = todos.filter((todo) => todo?.status === "completed").length;
    return h(
      "section.todos",
      { "aria-label": title },
      h("h3", h("span.clip", title), h("span.hint", t("{} of {} done", done, todos.length))),
      h("ol", todos.map(item)),
    );
  };
}
