// The list of conversations, with search and deletion.

import { api } from "./api.js";
import { h, icon, iconButton, keepChildren, paced, poll } from "./dom.js";
import { confirmAction } from "./forms.js";
import { formatMoment, t } from "./labels.js";
import { isAnothers } from "./ownership.js";
import { retryNotice } from "./problems.js";
import { emit, linkTo, on, state } from "./state.js";

const PAGE = 50;
const MOST_AT_ONCE = 200; // the server's limit
const POLL_MS = 5000;

function confirmDeletion(id, title) {
  confirmAction({
    title: t("Delete this conversation?"),
    text: t("“{}” will be deleted for good, with its traces, files and ratings.", title),
    label: t("Delete"),
    act: async () => {
      if (state.id === id) location.replace(linkTo()); // first, so that nothing goes on reading it
      await api(`api/conversations/${encodeURIComponent(id)}`, { method: "DELETE" });
      emit("list");
    },
  });
}

const showChat = () => emit("view", "chat");

function statusMark(status) {
  const [name, label] = {
    approval: ["shield", t("Waits for an approval")],
    question: ["note", t("Waits for an answer")],
    held: ["alert", t("Has stopped half-way")],
    waiting: ["clock", t("Waits for a time or an event")],
    running: [null, t("Running")],
  }[status];
  return h(
    `span.mark.${status}`,
    { "role": "img", "title": label, "aria-label": label },
    name ? icon(name) : h("span.spinner"),
  );
}

function row({ group_id: id, title, user, updated, status }) {
  title ||= t("Untitled");
  return h(
    "li",
    h(
      "a",
      { "href": linkTo(id), title, "data-id": id, "onclick": showChat },
      isAnothers(user) && h("span.tag.clip", user),
      h("span.clip", title),
      status && statusMark(status),
      h("time", formatMoment(updated)),
    ),
    iconButton("delete", t("Delete “{}”", title), () => confirmDeletion(id, title)),
  );
}

/** However long the list is, Tab stops at one row of it. The arrow keys move among the rows. */
function stopAt(list, link) {
  for (const control of list.querySelectorAll("a, a + button"))
    control.tabIndex = control.parentElement === link?.parentElement ? 0 : -1;
}

function moveByKey(event) {
  const links = [...event.currentTarget.querySelectorAll("a")];
  const place = links.findIndex((link) => link.parentElement.contains(event.target));
  const to = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: links.length - 1 }[
    event.key
  ];
  if (!links[to]) return;
  event.preventDefault();
  stopAt(event.currentTarget, links[to]);
  links[to].focus();
}

async function readList(search, count) {
  const found = [];
  let hasMore = true;
  while (hasMore && found.length < count) {
    const limit = Math.min(count - found.length, MOST_AT_ONCE);
    const page = await api(
      `api/conversations?${new URLSearchParams({ search, offset: found.length, limit })}`,
    );
    found.push(...page.conversations);
    hasMore = page.has_more;
  }
  return [found, hasMore];
}

export function mountConversations(side) {
  const list = h("ul.conversations", { onkeydown: moveByKey });
  const search = h("input", {
    "type": "search",
    "placeholder": t("Search"),
    "aria-label": t("Search conversations"),
  });
  let count = PAGE;
  let rows = new Map(); // by all that one shows, so that one which is as it was keeps its focus

  function markOpen() {
    const links = [...list.querySelectorAll("a")];
    for (const link of links) link.ariaCurrent = link.dataset.id === state.id ? "page" : null;
    const focused = links.find((link) => link.parentElement.contains(document.activeElement));
    stopAt(list, focused ?? links.find((link) => link.ariaCurrent) ?? links[0]);
  }

  const load = paced(async () => {
    try {
      const [found, hasMore] = await readList(search.value.trim(), count);
      const keyed = found.map((each) => [JSON.stringify(each), each]);
      rows = new Map(keyed.map(([key, each]) => [key, rows.get(key) ?? row(each)]));
      const none = h("li.hint", search.value ? t("Nothing found") : t("None yet"));
      keepChildren(list, rows.size ? [...rows.values(), ...(hasMore ? [more] : [])] : [none]);
      markOpen();
    } catch (error) {
      keepChildren(list, [h("li", retryNotice(error, load)), ...rows.values()]);
    }
  }, 150);

  function show(wanted) {
    count = wanted;
    load();
  }

  const more = h("li", h("button.ghost", { onclick: () => show(count + PAGE) }, t("Show more")));
  side.append(
    h(
      "nav",
      { "aria-label": t("Conversations") },
      h("a.button", { href: linkTo(), onclick: showChat }, icon("add"), t("New conversation")),
      h("label.search", icon("search"), search),
      list,
    ),
  );
  search.addEventListener("input", () => show(PAGE));
  on("list", load);
  on("path", markOpen);
  poll(load, POLL_MS);
  load();
}
