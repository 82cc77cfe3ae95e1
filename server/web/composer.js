// The message box, with attachments, and Send or Stop.

import { api } from "./api.js";
import { h, icon, iconButton, setChildren } from "./dom.js";
import { Draft } from "./drafts.js";
import { hasKeyboard } from "./focus.js";
import { submitOnEnter } from "./forms.js";
import { settle } from "./gestures.js";
import { isOnlyWaiting } from "./interrupts.js";
import { t } from "./labels.js";
import { details } from "./problems.js";
import { cancel, isOver, on, send, state } from "./state.js";

export function createComposer(firstQuery) {
  const drafts = new Map(); // by conversation. An upload or a send may outlast the visit.
  let draft = new Draft("", state.turns);
  let conversation;

  const input = h("textarea", {
    "rows": 1,
    "aria-label": t("Message"),
    "onkeydown": submitOnEnter,
    "oninput": () => {
      draft.text = input.value;
      update();
      draft.save();
    },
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
    const isBusy = !!last && !isOver(last);
    const isUploading = draft.files.some((file) => !file.name);
    if (isBusy && stopButton.hidden) settle(stopButton); // it is where Send was
    if (!isBusy && sendButton.hidden) settle(sendButton);
    stopButton.hidden = !isBusy;
    sendButton.hidden = isBusy;
    const isEmpty = !input.value.trim() && !draft.files.length;
    sendButton.disabled = isBusy || !!draft.outgoing || isUploading || isEmpty;
    const isAsking = last?.state === "PAUSED" && !isOnlyWaiting(last);
    input.placeholder = isAsking ? t("Answer above first") : t("Write a message…");
    element.hidden = !!last?.is_eval;
  }

  function drop(owner, file) {
    owner.files = owner.files.filter((each) => each !== file);
  }

  function showFiles() {
    const remove = (file) => {
      drop(draft, file);
      draft.save();
      showFiles();
    };
    const chip = (file) =>
      h(
        "span.chip",
        { title: file.label },
        file.name ? icon("attach") : h("span.spinner"),
        h("span.clip", file.label),
        iconButton("close", t("Remove {}", file.label), () => remove(file)),
      );
    const warning = (file) =>
      h(
        "div.warning",
        h("p", t("The model will not get all of “{}”.", file.label)),
        details(file.warning),
      );
    setChildren(
      chips,
      draft.files.map(chip),
      draft.files.filter((file) => file.warning).map(warning),
    );
    update();
  }

  async function attach(blob) {
    const [own, file, body] = [draft, { label: blob.name }, new FormData()];
    body.append("file", blob);
    own.files.push(file);
    showFiles();
    try {
      ({ file_name: file.name, warning: file.warning } = await api("upload", { body }));
    } finally {
      if (!file.name) drop(own, file);
      own.save();
      showFiles();
    }
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (sendButton.disabled) return;
    const own = Object.assign(draft, { text: input.value });
    const { text, files, traceId } = own.takeOut();
    input.value = "";
    input.focus(); // now, since a question may take the keyboard before the reply is here
    showFiles();
    try {
      await send(
        text.trim(),
        files.map((file) => file.name),
        traceId,
      );
      own.confirm();
    } catch (error) {
      own.takeBack();
      if (own === draft) input.value = own.text;
      throw error;
    } finally {
      showFiles();
    }
  }

  function open(id) {
    conversation = id;
    if (!drafts.has(id)) drafts.set(id, new Draft(id, state.turns));
    draft = drafts.get(id);
    // The first query is offered in a new conversation, until the person writes their own.
    input.value = draft.text || (id || draft.outgoing ? "" : (firstQuery ?? ""));
    if (hasKeyboard()) input.focus();
    showFiles();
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
  on("begun", (id) => {
    drafts.delete("");
    drafts.set((conversation = id), draft);
    draft.moveTo(id);
  });
  on("path", () => (conversation === state.id ? update() : open(state.id)));

  const attachButton = iconButton("attach", t("Attach a file"), () => picker.click());
  const element = h(
    "form.composer",
    { onsubmit, hidden: true },
    chips,
    h("div", attachButton, picker, input, sendButton, stopButton),
  );
  return element;
}
