// The list of conversations, with search and deletion.

import { api } from "./api.js";
import { form, h, icon, iconButton, openDialog, paced, setChildren } from "./dom.js";
import { formatMoment, t } from "./labels.js";
import { emit, linkTo, on, state } from "./state.js";

const PAGE = 50;

function confirmDeletion(id, title) {
  const remove = async () => {
    if (state.id === id) location.replace(linkTo()); // first, so that nothing goes on reading it
    await api(`api/conversations/${encodeURIComponent(id)}`, { method: "DELETE" });
    dialog.close();
    emit("list");
  };
  const dialog = openDialog(
    t("Delete this conversation?"),
    form(
      remove,
      h("p", t("“{}” will be deleted for good, with its traces, files and ratings.", title)),
      h(
        "footer",
        h(
          "button",
          { type: "button", autofocus: true, onclick: () => dialog.close() },
          t("Cancel"),
        ),
        h("button.danger", t("Delete")),
      ),
    ),
  );
}

const showChat = () => emit("view", "chat");

function row({ group_id: id, title, agent, updated }) {
  title ||= agent;
  return h(
    "li",
    h(
      "a",
      { "href": linkTo(id), title, "data-id": id, "onclick": showChat },
      h("span.clip", title),
      h("time", formatMoment(updated)),
    ),
    iconButton("delete", t("Delete “{}”", title), () => confirmDeletion(id, title)),
  );
}

export function mountConversations(side) {
  const list = h("ul.conversations");
  const search = h("input", {
    "type": "search",
    "placeholder": t("Search"),
    "aria-label": t("Search conversations"),
  });

  function markOpen() {
    for (const link of list.querySelectorAll("a"))
      link.ariaCurrent = link.dataset.id === state.id ? "page" : null;
  }

  async function page(offset) {
    const query = new URLSearchParams({ search: search.value.trim(), offset, limit: PAGE });
    const { conversations, has_more } = await api(`api/conversations?${query}`);
    const loadMore = async () => {
      more.firstChild.disabled = true;
      more.replaceWith(...(await page(offset + PAGE)));
      markOpen();
    };
    const more = h("li", h("button.ghost", { onclick: loadMore }, t("Show more")));
    return [...conversations.map(row), ...(has_more ? [more] : [])];
  }

  const load = paced(async () => {
    const rows = await page(0);
    setChildren(
      list,
      rows.length ? rows : h("li.hint", search.value ? t("Nothing found") : t("None yet")),
    );
    markOpen();
  }, 150);

  side.append(
    h(
      "nav",
      { "aria-label": t("Conversations") },
      h("a.button", { href: linkTo(), onclick: showChat }, icon("add"), t("New conversation")),
      h("label.search", icon("search"), search),
      list,
    ),
  );
  search.addEventListener("input", load);
  on("list", load);
  on("path", markOpen);
  load();
}
