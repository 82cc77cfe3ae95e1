// The editor of a live prompt, with its versions.

import { request } from "./api.js";
import { form, h, icon, openDialog, setChildren } from "./dom.js";
import { formatMoment, t } from "./labels.js";
import { block, editor } from "./values.js";

const prompts = async (path, options) =>
  (await (await request(`api/prompts/${path}`, options)).json()).data;

/** By agent, the key of each prompt that this person may edit. */
export async function editablePrompts() {
  const all = await prompts("");
  return new Map(all.flatMap(({ agents, prompt_key }) => agents.map((name) => [name, prompt_key])));
}

function versionRow(version, isCurrent, revert) {
  const { updated_at: when, created_by: who, prompt_content: text } = version;
  return h(
    "details",
    h(
      "summary",
      icon("next"),
      h("strong", t("Version {}", version.version)),
      isCurrent && h("span.tag.COMPLETED", t("in use")),
      version.is_from_code && h("span.tag", t("from the code")),
      h("span.hint.clip", text.slice(0, 200)),
      h("time.hint", [who, when && formatMoment(Date.parse(when) / 1000)].filter(Boolean).join(" · ")),
    ),
    block(text),
    !isCurrent &&
      h(
        "button",
        { type: "button", onclick: revert },
        icon("rerun"),
        t("Revert to version {}", version.version),
      ),
  );
}

export async function openPrompt(agent, key) {
  const path = encodeURIComponent(key);
  const text = editor(t("Prompt"), "");
  const notices = h("div.notices");
  const status = h("span.hint", { role: "status" });
  const saveButton = h("button.primary", t("Save"));
  const versions = h("div.versions");
  let current;

  const isEdited = () => text.value !== current.prompt_content.replace(/\r\n?/g, "\n");
  const update = () => (saveButton.disabled = !isEdited());

  async function load({ keepText = false } = {}) {
    const history = await prompts(`${path}/history`);
    [current] = history;
    if (!keepText) text.value = current.prompt_content;
    status.textContent = t("Version {} is used from the next call on.", current.version);
    setChildren(
      notices,
      current.agents.length > 1 && h("p.hint", t("Shared by {}.", current.agents.join(", "))),
      current.is_code_changed &&
        h("p.PAUSED", t("The prompt in the code has changed since this edit. It is version 1.")),
    );
    setChildren(
      versions,
      history.map((each) => versionRow(each, each === current, () => revert(each.version))),
    );
    update();
  }

  async function save() {
    const body = { prompt_content: text.value, base_version: current.version };
    // If someone else was first, their version appears in the list, and this text stays.
    await prompts(path, { method: "PUT", body }).finally(() => load({ keepText: true }));
  }

  async function revert(version) {
    await prompts(`${path}/revert/${version}`, { method: "POST" });
    await load({ keepText: isEdited() });
    text.focus();
  }

  await load();
  text.addEventListener("input", update);
  const dialog = openDialog(
    t("The prompt of {}", agent),
    form(save, notices, text, h("footer", status, saveButton)),
    h("section", { "aria-label": t("Versions") }, h("h3.caption", t("Versions")), versions),
  );
  dialog.classList.add("large", "prompt");
  // Esc is easily pressed by mistake.
  dialog.addEventListener("cancel", (event) => isEdited() && event.preventDefault());
  text.focus();
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
}
