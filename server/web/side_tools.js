// The foot of the side pane: evals, the export of ratings, and who is signed in.

import { download } from "./api.js";
import { caller, signOut } from "./caller.js";
import { h, icon, iconButton, saveAs } from "./dom.js";
import { currentKey } from "./key.js";
import { t } from "./labels.js";
import { toast } from "./problems.js";

async function exportRatings() {
  const lines = await download("ratings/export");
  if (!lines.size) return toast(t("Nothing is rated yet. Use the thumbs under an answer."));
  saveAs("ratings.jsonl", lines);
}

export function mountSideTools(side) {
  side.append(
    h(
      "footer",
      caller.may_edit && h("a.button.ghost", { href: "#evals" }, icon("chart"), t("Evals")),
      iconButton("download", t("Export rated answers"), exportRatings),
      h("span.hint.clip", { title: caller.name }, caller.name),
      currentKey() && iconButton("leave", t("Sign out"), signOut),
    ),
  );
}
