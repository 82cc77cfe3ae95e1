// The files of the conversation's workspace, as the last turn on show has left them so far.

import { api, download } from "./api.js";
import { enlarge, formatSize, isPicture, mayBePicture } from "./attachments.js";
import { caller } from "./caller.js";
import { h, icon, keepChildren, openDialog, paced, saveAs } from "./dom.js";
import { formatCount, t } from "./labels.js";
import { on, state, turnPath } from "./state.js";

const MOST_SHOWN = 200;
const REST_MS = 500;

export function workspaceShelf() {
  let turn;
  let version;
  let files = [];
  let rows = new Map(); // by all that one shows, so that one which is as it was keeps its focus

  const count = h("span");
  const list = h("ul.files");
  const rest = h("li.hint");
  const search = h("input", {
    "type": "search",
    "placeholder": t("Search"),
    "aria-label": t("Search the files"),
    "oninput": render,
  });

  async function open(path) {
    const blob = await download(turnPath(turn, `workspace/file?${new URLSearchParams({ path })}`));
    const name = path.split("/").at(-1);
    await (mayBePicture(name) && isPicture(blob) ? enlarge : saveAs)(name, blob);
  }

  const row = ({ path, size }) =>
    h(
      "li",
      h(
        "button",
        { title: path, onclick: () => open(path) },
        icon(mayBePicture(path) ? "picture" : "download"),
        h("span.clip", path),
        h("span.hint", formatSize(size)),
      ),
    );

  function render() {
    shelf.hidden = !files.length;
    count.textContent = formatCount(files.length);
    search.hidden = files.length < 10 && !search.value;
    if (!list.isConnected) return;
    const word = search.value.trim().toLowerCase();
    const found = files.filter(({ path }) => path.toLowerCase().includes(word));
    const keyed = found.slice(0, MOST_SHOWN).map((file) => [JSON.stringify(file), file]);
    rows = new Map(keyed.map(([key, file]) => [key, rows.get(key) ?? row(file)]));
    const more = found.length - rows.size;
    rest.textContent = more ? t("Search for the other {}.", formatCount(more)) : t("Nothing found");
    keepChildren(list, [...rows.values(), ...(more || !found.length ? [rest] : [])]);
  }

  const load = paced(async () => {
    const own = turn;
    // The next change of the turn tries again.
    const listed = own && (await api(turnPath(own, "workspace")).catch(() => ({ files })));
    if (own !== turn) return;
    files = listed?.files ?? [];
    render();
  }, REST_MS);

  function show() {
    search.value = "";
    const about = h("p.hint", t("The files that the agents work on in this conversation."));
    openDialog(t("Workspace"), about, search, list).classList.add("workspace");
    render();
  }

  const shelf = h(
    "div.shelf",
    { hidden: true },
    h("button.ghost", { onclick: show }, icon("folder"), t("Workspace"), count),
  );
  on("path", () => {
    const last = state.path.at(-1);
    const now = `${last?.trace_id} ${last?.updated}`;
    if (!caller.has_workspace || now === version) return;
    if (last?.group_id !== turn?.group_id) files = [];
    [turn, version] = [last, now];
    render();
    load();
  });
  on("progress", (traceId) => traceId === turn?.trace_id && load());
  return shelf;
}
