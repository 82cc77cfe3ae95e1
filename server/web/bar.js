// The top bar: which panes show, the theme, the language, and the tools that need no conversation.

import { request } from "./api.js";
import { h, icon, iconButton, saveAs, toast } from "./dom.js";
import { language, switchLanguage, t } from "./labels.js";
import { on } from "./state.js";

const THEME = "oxygraph-theme";
const root = document.documentElement;

function switchTheme() {
  const theme =
    root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = theme === "dark" ? "light" : "dark";
  localStorage.setItem(THEME, root.dataset.theme);
}

async function exportRatings() {
  const lines = await (await request("ratings/export")).blob();
  if (!lines.size) return toast(t("Nothing is rated yet. Use the thumbs under an answer."));
  saveAs("ratings.jsonl", lines);
}

export function mountBar(bar) {
  if (localStorage.getItem(THEME)) root.dataset.theme = localStorage.getItem(THEME);

  // A window that is too narrow for all three panes shows the one that these tabs choose.
  const tabs = Object.entries({ side: t("Browse"), chat: t("Chat"), trace: t("Trace") }).map(
    ([view, label]) => h("button", { value: view, onclick: () => show(view) }, label),
  );
  function show(view) {
    document.body.dataset.view = view;
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === view);
  }

  const traceToggle = h(
    "button.ghost.wide-only",
    { onclick: () => showTrace(document.body.classList.contains("no-trace")) },
    icon("trace"),
    t("Trace"),
  );
  function showTrace(isShown) {
    document.body.classList.toggle("no-trace", !isShown);
    traceToggle.setAttribute("aria-pressed", isShown);
  }

  bar.append(
    h(
      "h1",
      h("img", { src: new URL("logo.svg", import.meta.url), alt: "" }),
      h("span", "oxygraph"),
    ),
    h("nav.tabs", { "aria-label": t("Panes") }, tabs),
    h(
      "div.tools",
      iconButton("download", t("Export rated answers"), exportRatings),
      iconButton("theme", t("Switch between light and dark"), switchTheme),
      language === "en"
        ? h(
            "button.ghost",
            { "lang": "zh-CN", "aria-label": "中文", "onclick": switchLanguage },
            "中",
          )
        : h(
            "button.ghost",
            { "lang": "en", "aria-label": "English", "onclick": switchLanguage },
            "EN",
          ),
      traceToggle,
    ),
  );
  show("chat");
  showTrace(true);
  on("view", show);
  on("inspect", () => {
    show("trace");
    showTrace(true);
  });
}
