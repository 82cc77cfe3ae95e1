// The foot of the side pane: the screens, the export of ratings, and who is signed in.

import { download } from "./api.js";
import { caller, signOut } from "./caller.js";
import { h, icon, iconButton, saveAs } from "./dom.js";
import { currentKey } from "./key.js";
import { t } from "./labels.js";
import { toast } from "./problems.js";
import { mayOpen } from "./screens.js";
import { on } from "./state.js";

async function exportRatings() {
  const lines = await download("ratings/export");
  if (!lines.size) return toast(t("Nothing is rated yet. Use the thumbs under an answer."));
  saveAs("ratings.jsonl", lines);
}

function screenLinks() {
  const links = [
    ["runs", "pulse", t("Runs")],
    ["usage", "chart", t("Usage")],
    ["evals", "target", t("Evals")],
  ]
    .filter(([name]) => mayOpen(name))
    .map(([name, picture, label]) =>
      h("a.button.ghost", { href: `#${name}` }, icon(picture), label),
    );
  on("screen", (name) => {
    for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  });
  return (
    links.length > 0 &&
    h("div.screens", { "role": "navigation", "aria-label": t("Screens") }, links)
  );
}

export function mountSideTools(side) {
  const label = t("Export rated answers");
  side.append(
    h(
      "footer",
      screenLinks(),
      iconButton("download", label, exportRatings, !caller.name && label),
      h("span.hint.clip", { title: caller.name }, caller.name),
      currentKey() && iconButton("leave", t("Sign out"), signOut),
    ),
  );
}
