import { api } from "./api.js";
import { mountBar } from "./bar.js";
import { signIn } from "./caller.js";
import { mountChat } from "./chat.js";
import { mountConversations } from "./conversations.js";
import { h } from "./dom.js";
import { keepFocus } from "./focus.js";
import { guardGestures } from "./gestures.js";
import { language, t } from "./labels.js";
import { mountOrganization } from "./organization.js";
import { mountOwnership } from "./ownership.js";
import { Problem, explanation, notice, retryNotice, toast } from "./problems.js";
import { editablePrompts } from "./prompts.js";
import { keepRightsFresh } from "./rights.js";
import { followAddress } from "./screens.js";
import { mountSideTools } from "./side_tools.js";
import { mountTrace } from "./trace.js";

// A failed request that no form reports is told here.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) toast(explanation(event.reason));
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
});

const pane = (id) => document.getElementById(id);

async function start() {
  await signIn();
  const [{ trees }, { first_query }, { welcome_message }, promptKeys] = await Promise.all([
    ...["api/organization", "get_first_query", "get_welcome_message"].map((path) => api(path)),
    editablePrompts(),
  ]);
  mountConversations(pane("side"));
  mountOrganization(pane("side"), trees, promptKeys);
  mountSideTools(pane("side"));
  mountChat(pane("chat"), {
    master: trees[0]?.name,
    firstQuery: [first_query].flat()[0], // it may be a list
    welcome: welcome_message,
  });
  mountOwnership(pane("chat"));
  mountTrace(pane("trace"));
  keepRightsFresh();
  followAddress(pane("screen"));
}

document.documentElement.lang = language;
guardGestures();
keepFocus();
mountBar(pane("bar"));
document.body.append(
  h("p.connection", { role: "status" }, t("The server does not answer. Trying again…")),
);

const showInChat = (element) => pane("chat").replaceChildren(h("div.turns", element));

if (JSON.rawJSON) {
  await start().catch((error) => {
    if (!(error instanceof Problem)) throw error;
    showInChat(retryNotice(error, () => location.reload()));
  });
} else {
  showInChat(
    notice("bad", t("This browser is too old to keep long numbers exact. Please update it.")),
  );
}
