// The editor of a live prompt, with its versions.

import { api } from "./api.js";
import { h, icon, openDialog, setChildren } from "./dom.js";
import { Slot } from "./drafts.js";
import { form } from "./forms.js";
import { dotted, formatList, formatMoment, secondsOf, t } from "./labels.js";
import { Problem } from "./problems.js";
import { emit } from "./state.js";
import { block, editor } from "./values.js";

/** By agent, the key of each prompt that this person may edit. */
export async function editablePrompts() {
  const all = await api("api/prompts/");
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
      h("time.hint", dotted(who, when && formatMoment(secondsOf(when)))),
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
  const path = (rest = "") =>
    `api/prompts/${encodeURIComponent(key)}${rest}?${new URLSearchParams({ agent })}`;
  const text = editor(t("Prompt"), "");
  const notices = h("div.notices");
  const status = h("span.hint", { role: "status" });
  const saveButton = h("button.primary", t("Save"));
  const discardButton = h("button", { type: "button", onclick: () => load() }, t("Discard"));
  const versions = h("div.versions");
  let current;

  const isEdited = () => text.value !== current.prompt_content.replace(/\r\n?/g, "\n");
  // The draft names the version that it began from, so that a later save is seen as a conflict.
  const draft = new Slot(["prompt", key]);
  let base;
  const update = () => {
    saveButton.disabled = discardButton.hidden = !isEdited();
    status.textContent = isEdited()
      ? t("This text is not saved. Version {} is in use.", current.version)
      : t("Version {} is used from the next call on.", current.version);
    if (isEdited()) draft.write({ text: text.value, base });
    else draft.clear();
  };

  async function load({ keepText = false } = {}) {
    const history = await api(path("/history"));
    [current] = history;
    base = current.version;
    if (!keepText) text.value = current.prompt_content;
    setChildren(
      notices,
      current.agents.length > 1 && h("p.hint", t("Shared by {}.", formatList(current.agents))),
      current.differs_in_code.length > 0 &&
        h(
          "p.PAUSED",
          t(
            "The code gives {} another prompt. An edit replaces that one too.",
            formatList(current.differs_in_code),
          ),
        ),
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
    const body = { prompt_content: text.value, base_version: base };
    try {
      await api(path(), { method: "PUT", body });
    } catch (error) {
      if (error.status !== 409) throw error;
      await load({ keepText: true });
      const advice = t(
        "Someone has saved a newer version. Read it below, then save again to replace it.",
      );
      throw new Problem(advice, error.detail);
    }
    emit("prompt");
    await load({ keepText: true });
  }

  async function revert(version) {
    await api(path(`/revert/${version}`), { method: "POST" });
    emit("prompt");
    await load({ keepText: isEdited() });
    text.focus();
  }

  const unsaved = draft.read();
  await load();
  if (unsaved) [text.value, base] = [unsaved.text, unsaved.base];
  update();
  text.addEventListener("input", update);
  const dialog = openDialog(
    t("The prompt of {}", agent),
    form(save, notices, text, h("footer", status, discardButton, saveButton)),
    h("section", { "aria-label": t("Versions") }, h("h3.caption", t("Versions")), versions),
  );
  dialog.classList.add("large", "prompt");
  text.focus();
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
}
