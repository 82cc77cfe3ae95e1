// The top bar: which panes show, the theme, the language, and the approvals that wait.

import { REPEATS, h, icon, iconButton } from "./dom.js";
import { inboxLink } from "./inbox.js";
import { language, switchLanguage, t } from "./labels.js";
import { closeScreen } from "./screens.js";
import { on } from "./state.js";

const THEME = "oxygraph-theme";
const root = document.documentElement;

function switchTheme() {
  const theme =
    root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = theme === "dark" ? "light" : "dark";
  localStorage.setItem(THEME, root.dataset.theme);
}

export function mountBar(bar) {
  if (localStorage.getItem(THEME)) root.dataset.theme = localStorage.getItem(THEME);

  // A window that is too narrow for all three panes shows the one that these tabs choose.
  const tabs = Object.entries({ side: t("Browse"), chat: t("Chat"), trace: t("Trace") }).map(
    ([view, label]) =>
      h("button", { value: view, onclick: () => (closeScreen(), show(view)) }, label),
  );
  function show(view) {
    document.body.dataset.view = view;
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === view);
  }

  const traceToggle = h(
    "button.ghost.trace-toggle",
    { onclick: () => showTrace(document.body.classList.contains("no-trace")), ...REPEATS },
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
      inboxLink(),
      iconButton("theme", t("Switch between light and dark"), switchTheme, REPEATS),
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
