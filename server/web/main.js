import { ServerError, api } from "./api.js";
import { mountBar } from "./bar.js";
import { mountChat } from "./chat.js";
import { mountConversations } from "./conversations.js";
import { toast } from "./dom.js";
import { language } from "./labels.js";
import { mountOrganization } from "./organization.js";
import { editablePrompts } from "./prompts.js";
import { openLocation } from "./state.js";
import { mountTrace } from "./trace.js";

// A failed request that no form reports is told here, in the server's words.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ServerError) toast(event.reason.message);
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
});

const pane = (id) => document.getElementById(id);

document.documentElement.lang = language;
mountBar(pane("bar"));

const readSystem = () =>
  Promise.all([
    ...["get_organization", "get_first_query", "get_welcome_message"].map((path) => api(path)),
    editablePrompts(),
  ]).catch((error) => {
    if (error.status === 401) return readSystem(); // the key prompt was closed, and all needs a key
    toast(error.message);
    return [{ organization: {} }, {}, {}, new Map()];
  });

const [{ organization }, { first_query }, { welcome_message }, promptKeys] = await readSystem();

mountConversations(pane("side"));
mountOrganization(pane("side"), organization, promptKeys);
mountChat(pane("chat"), {
  master: organization.name,
  firstQuery: [first_query].flat()[0], // it may be a list
  welcome: welcome_message,
});
mountTrace(pane("trace"));

addEventListener("hashchange", openLocation);
openLocation();
