// The message box, with attachments, and Send or Stop.

import { api } from "./api.js";
import { h, icon, iconButton, setChildren } from "./dom.js";
import { t } from "./labels.js";
import { cancel, isActive, on, send, state } from "./state.js";

const DRAFT = `oxygraph-draft ${location.pathname}`;

/** Enter submits the box's form, but not with Shift, nor while an input method is composing. */
export function submitOnEnter(event) {
  // Safari ends the composition before this event, and leaves only the key code 229 to tell by.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  event.target.form.requestSubmit();
}

export function createComposer(firstQuery) {
  const files = new Set(); // of {label, name}; it has a name once it is uploaded
  let isSending = false;

  const saveDraft = () => sessionStorage.setItem(DRAFT, input.value);
  const input = h("textarea", {
    "rows": 1,
    "aria-label": t("Message"),
    "onkeydown": submitOnEnter,
    "oninput": () => (saveDraft(), update()),
    "onpaste": ({ clipboardData }) => [...clipboardData.files].forEach(attach),
  });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  const chips = h("div.chips");
  const sendButton = h(
    "button.primary.round",
    { "aria-label": t("Send"), "title": t("Send") },
    icon("send"),
  );
  const stopButton = h(
    "button.stop",
    { type: "button", hidden: true, onclick: () => cancel(state.path.at(-1)) },
    icon("stop"),
    t("Stop"),
  );

  function update() {
    const last = state.path.at(-1);
    const isBusy = isActive(last) || last?.state === "PAUSED";
    const isUploading = [...files].some((file) => !file.name);
    stopButton.hidden = !isBusy;
    sendButton.hidden = isBusy;
    const isEmpty = !input.value.trim() && !files.size;
    sendButton.disabled = isBusy || isSending || isUploading || isEmpty;
    input.placeholder = last?.state === "PAUSED" ? t("Answer above first") : t("Write a message…");
  }

  function showFiles() {
    const chip = (file) =>
      h(
        "span.chip",
        file.name ? icon("attach") : h("span.spinner"),
        h("span.clip", file.label),
        iconButton("close", t("Remove {}", file.label), () => (files.delete(file), showFiles())),
      );
    setChildren(chips, [...files].map(chip));
    update();
  }

  async function attach(blob) {
    const file = { label: blob.name };
    const body = new FormData();
    body.append("file", blob);
    files.add(file);
    showFiles();
    try {
      file.name = (await api("upload", { body })).file_name;
    } finally {
      if (!file.name) files.delete(file);
      showFiles();
    }
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (sendButton.disabled) return;
    const [text, sent] = [input.value, [...files]];
    isSending = true;
    input.value = "";
    input.focus(); // now, since a question may take the keyboard before the reply is here
    update();
    try {
      await send(
        text.trim(),
        sent.map((file) => file.name),
      );
      for (const file of sent) files.delete(file);
    } catch (error) {
      input.value = text + input.value;
      throw error;
    } finally {
      isSending = false;
      saveDraft();
      showFiles();
    }
  }

  picker.addEventListener("change", () => {
    [...picker.files].forEach(attach);
    picker.value = "";
  });
  // Left alone, a browser would leave the page to show a dropped file.
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (hasFiles(event)) event.preventDefault();
    [...event.dataTransfer.files].forEach(attach);
  });
  input.value = sessionStorage.getItem(DRAFT) ?? "";
  let conversation;
  on("path", () => {
    if (conversation !== state.id) {
      // The first query is offered in a new conversation, until the person writes their own.
      if (!sessionStorage.getItem(DRAFT)) input.value = state.id ? "" : (firstQuery ?? "");
      if (matchMedia("(hover: hover)").matches) input.focus(); // a phone would open its keyboard
    }
    conversation = state.id;
    update();
  });

  const attachButton = iconButton("attach", t("Attach a file"), () => picker.click());
  return h(
    "form.composer",
    { onsubmit },
    chips,
    h("div", attachButton, picker, input, sendButton, stopButton),
  );
}
