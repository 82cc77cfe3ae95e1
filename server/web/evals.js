// The evals screen: #evals, #evals/reports/ID[/OTHER], #evals/drafts and #evals/cases.

import { caseList } from "./cases.js";
import { h } from "./dom.js";
import { t } from "./labels.js";
import { loadInto } from "./problems.js";
import { draftList } from "./prompt_drafts.js";
import { reportList, reportView } from "./reports.js";
import { on } from "./state.js";

export function evalsScreen([wanted, id, otherId], signal) {
  const body = h("div.stack");
  const reload = () => loadInto(body, () => tabs[tab][1](reload));
  const tabs = {
    reports: [t("Reports"), () => (id ? reportView(id, otherId) : reportList())],
    drafts: [t("Prompt drafts"), draftList],
    cases: [t("Cases"), caseList],
  };
  const tab = Object.hasOwn(tabs, wanted) ? wanted : "reports";
  const links = Object.entries(tabs).map(([name, [label]]) =>
    h(
      "a.button.ghost",
      { "href": `#evals/${name}`, "aria-current": name === tab ? "page" : null },
      label,
    ),
  );
  reload();
  if (tab === "drafts") {
    // A prompt is also changed in its editor, in another tab and on the command line.
    on("prompt", reload, signal);
    addEventListener("focus", reload, { signal });
  }
  return h("div.sheet", h("header", h("h2", t("Evals")), h("nav", links)), body);
}
