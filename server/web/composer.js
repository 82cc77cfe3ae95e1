// The message box, with attachments. It begins a turn, or speaks to the one that is under way.

import { upload } from "./attachments.js";
import { caller } from "./caller.js";
import { h, icon, iconButton, setChildren } from "./dom.js";
import { Draft } from "./drafts.js";
import { inPlainWords } from "./file_reasons.js";
import { hasKeyboard } from "./focus.js";
import { submitOnEnter } from "./forms.js";
import { settle } from "./gestures.js";
import { dailyLimitText, formatList, t } from "./labels.js";
import { Problem, toast } from "./problems.js";
import { cancel, isOver, on, send, state, steer } from "./state.js";
import { isAsking, isWait } from "./wait.js";

/** A spreadsheet or an editor also offers a picture of what was copied. Its text is what is meant. */
function pastedFiles(clipboard) {
  const text = clipboard.getData("text/plain");
  const isNamed = ({ name }) => [name, encodeURI(name)].some((each) => text.includes(each));
  const isPictureOfText = (file) => text.trim() && file.type.startsWith("image/") && !isNamed(file);
  return [...clipboard.files].filter((file) => !isPictureOfText(file));
}

function warningOf({ label, warning, isPartial }) {
  const what = isPartial
    ? t("The model will not get all of “{}”.", label)
    : t("The model will get nothing of “{}”.", label);
  return h("p.warning", { role: "status" }, h("strong", what), " ", inPlainWords(warning));
}

const openTurn = () => state.path.slice(-1).find((turn) => !isOver(turn));
const mayAttach = () => state.path.at(-1)?.may.attach ?? true;

/** Those who are to decide, if the turn asks nothing of this person. */
function decidersOf({ interrupts, deciders }) {
  const lists = interrupts.filter(({ value }) => !isWait(value)).map(({ id }) => deciders[id]);
  const isOthers = lists.length > 0 && lists.every(Boolean);
  return isOthers && formatList([...new Set(lists.flat())], "disjunction");
}

/** What the box says while the last turn takes no message. */
function obstacle() {
  const turn = openTurn();
  if (caller.daily_limit) return t("Wait until the limit resets");
  if (!turn) return state.path.at(-1)?.is_held && t("Try again or undo first");
  if (isAsking(turn))
    return decidersOf(turn) ? t("Waiting for {}", decidersOf(turn)) : t("Answer above first");
  return !turn.may.steer && t("Wait for this turn, or stop it");
}

export function createComposer(firstQuery) {
  const drafts = new Map(); // by conversation. An upload or a send may outlast the visit.
  let draft = new Draft("");
  let conversation;
  let refusals = []; // of the files that were last picked

  const input = h("textarea", {
    "rows": 1,
    "aria-label": t("Message"),
    "onkeydown": submitOnEnter,
    "onbeforeinput": ({ inputType }) => {
      const isOverAll = input.selectionEnd - input.selectionStart === input.value.length;
      if (isOverAll && inputType.startsWith("insert") && draft.setAside()) showDraft();
    },
    "oninput": () => {
      draft.text = input.value;
      update();
      draft.save();
    },
    "onpaste": (event) => {
      const files = pastedFiles(event.clipboardData);
      if (!files.length) return;
      event.preventDefault(); // the text is only their names
      attachAll(files);
    },
  });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  const unsent = h("ul.unsent");
  const chips = h("div.chips");
  const spent = h("p.warning", { role: "status" });
  const submitButton = (kind, label) =>
    h(`button.primary.${kind}`, { "aria-label": label, "title": label }, icon("send"));
  const sendButton = submitButton("round", t("Send"));
  const steerButton = submitButton("steer", t("Add to the running turn"));
  const stopButton = h(
    "button.stop",
    { type: "button", hidden: true, onclick: () => cancel(state.path.at(-1)) },
    icon("stop"),
    t("Stop"),
  );

  const isReady = () =>
    !draft.outgoing &&
    draft.files.every((file) => file.name) &&
    !!(input.value.trim() || draft.files.length);

  function update() {
    const turn = openTurn();
    if (turn && stopButton.hidden) settle(stopButton); // it is where Send was
    if (!turn && sendButton.hidden) settle(sendButton);
    stopButton.hidden = !turn;
    sendButton.hidden = !!turn;
    sendButton.disabled = !!turn || !!obstacle() || !isReady();
    steerButton.hidden = !turn || !!obstacle() || !isReady();
    attachButton.hidden = !mayAttach();
    input.placeholder = obstacle() || (turn ? t("Add to this turn…") : t("Write a message…"));
    element.hidden = !!state.path.at(-1)?.is_eval;
    const limit = caller.daily_limit ? dailyLimitText(caller.daily_limit) : "";
    if (spent.textContent !== limit) spent.textContent = limit; // or it would be read out again
    spent.hidden = !limit;
  }

  function drop(owner, file) {
    owner.files = owner.files.filter((each) => each !== file);
  }

  /** A change of the draft that the person has asked for. */
  const change = (act) => () => {
    draft.text = input.value;
    act();
    draft.save();
    input.value = draft.text;
    showDraft();
  };

  const chip = (file) =>
    h(
      "span.chip",
      { title: file.label },
      file.name ? icon("attach") : h("span.spinner"),
      h("span.clip", file.label),
      iconButton(
        "close",
        t("Remove {}", file.label),
        change(() => drop(draft, file)),
      ),
    );

  function unsentRow(message) {
    const said = message.text.trim() || formatList(message.files.map((file) => file.label));
    return h(
      "li",
      h("span.tag.FAILED", t("Not sent")),
      h("span.clip", { title: said }, said),
      iconButton("rerun", t("Send again"), () => draft.outgoing || deliver(message)),
      iconButton(
        "edit",
        t("Put back in the box"),
        change(() => draft.bringBack(message)),
      ),
      iconButton(
        "close",
        t("Discard"),
        change(() => draft.discard(message)),
      ),
    );
  }

  function showDraft() {
    setChildren(unsent, draft.unsent.map(unsentRow));
    setChildren(
      chips,
      draft.files.map(chip),
      draft.files.filter((file) => file.warning).map(warningOf),
      refusals,
    );
    update();
  }

  async function attach(blob) {
    const [own, file] = [draft, { label: blob.name }];
    own.files.push(file);
    showDraft();
    try {
      Object.assign(file, await upload(blob));
    } catch (error) {
      drop(own, file);
      if (own !== draft || !(error instanceof Problem)) throw error;
      const what = h("strong", t("“{}” was not attached.", file.label));
      refusals.push(h("p.warning.refused", { role: "alert" }, what, " ", error.message));
    } finally {
      own.save();
      showDraft();
    }
  }

  function attachAll(blobs) {
    if (!mayAttach()) return toast(t("Only the owner of a conversation can attach files to it."));
    refusals = [];
    draft.text = input.value;
    [...blobs].forEach(attach);
  }

  /** Sends what is in the box, or else an earlier message that failed. */
  async function deliver(earlier) {
    const turn = openTurn();
    if (caller.daily_limit) throw new Problem(dailyLimitText(caller.daily_limit));
    if (turn && isAsking(turn) && decidersOf(turn))
      throw new Problem(t("This turn waits for {} to decide. Wait, or stop it.", decidersOf(turn)));
    if (turn && isAsking(turn))
      throw new Problem(t("This turn waits for an answer. Give it above, or stop the turn."));
    if (turn && !turn.may.steer)
      throw new Problem(t("This turn would not read a message. Wait until it ends, or stop it."));
    if (state.path.at(-1)?.is_held)
      throw new Problem(t("The last turn has stopped half-way. Try it again, or stop it."));
    if (turn && (earlier ?? draft).files.length)
      throw new Problem(t("Files cannot join a turn that is under way. Send them once it ends."));
    const own = Object.assign(draft, { text: input.value });
    const { text, files, traceId } = own.takeOut(earlier);
    const names = files.map((file) => file.name);
    input.value = own.text;
    input.focus(); // now, since a question may take the keyboard before the reply is here
    refusals = [];
    showDraft();
    try {
      await (turn ? steer(turn, text.trim(), traceId) : send(text.trim(), names, traceId));
      own.confirm();
    } catch (error) {
      own.takeBack();
      if (own === draft && input.value !== own.text) {
        input.value = own.text;
        input.select(); // so that the next message is not typed onto its end
      }
      throw error;
    } finally {
      showDraft();
    }
  }

  function focus() {
    if (hasKeyboard()) input.focus();
  }

  function open(id) {
    conversation = id;
    if (!drafts.has(id)) drafts.set(id, new Draft(id));
    draft = drafts.get(id);
    draft.dropArrived(state.turns);
    // The first query is offered in a new conversation, until the person writes their own.
    input.value = draft.text || (id || draft.outgoing ? "" : (firstQuery ?? ""));
    if (draft.holdsLastTry) input.select();
    refusals = [];
    showDraft();
    focus(); // only now is the box on show
  }

  picker.addEventListener("change", () => {
    attachAll(picker.files);
    picker.value = "";
  });
  // Left alone, a browser would leave the page to show a dropped file.
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    attachAll(event.dataTransfer.files);
  });
  on("renamed", (id) => {
    drafts.delete(conversation);
    drafts.set((conversation = id), draft);
    draft.moveTo(id);
    showDraft();
  });
  on("path", () => {
    if (conversation !== state.id) return open(state.id);
    if (!draft.dropArrived(state.turns)) return update();
    input.value = draft.text;
    showDraft();
  });
  on("caller", () => conversation === undefined || update());
  on("view", (view) => view === "chat" && focus());

  const onsubmit = (event) => {
    event.preventDefault();
    if (isReady()) deliver();
  };
  const attachButton = iconButton("attach", t("Attach a file"), () => picker.click());
  const element = h(
    "form.composer",
    { onsubmit, hidden: true },
    spent,
    unsent,
    chips,
    h("div", attachButton, picker, input, steerButton, sendButton, stopButton),
  );
  return element;
}
