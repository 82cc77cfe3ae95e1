// Forms, and dialogs that ask before an action.

import { h, openDialog, setChildren } from "./dom.js";
import { blockUntil, settle } from "./gestures.js";
import { t } from "./labels.js";
import { explanation } from "./problems.js";

/** A form that shows the error of `submit`, and cannot be sent twice at once. */
export function form(submit, ...content) {
  const problem = h("div.problem", { role: "alert" });
  let isBusy = false;
  const run = async (choice) => submit(choice);
  const onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    setChildren(problem);
    await blockUntil(run(event.submitter?.value), element.querySelectorAll("button")).catch(
      (error) => setChildren(problem, explanation(error)),
    );
    isBusy = false;
  };
  const element = h(
    "form",
    { onsubmit },
    h("fieldset", ...content.slice(0, -1), problem, content.at(-1)),
  );
  return element;
}

/** Says that a dialog's boxes hold a draft, if they do, and offers to drop it. */
export function restoredNote(typed) {
  const onclick = () => {
    typed.discard();
    note.remove();
  };
  const note = h(
    "p.hint.restored",
    t("This is your earlier edit, which was not sent."),
    h("button.ghost", { type: "button", onclick }, t("Discard it")),
  );
  return typed.isChanged && note;
}

/** Enter submits the box's form, but not with Shift, nor while an input method is composing. */
export function submitOnEnter(event) {
  // Safari ends the composition before this event, and leaves only the key code 229 to tell by.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  if (!event.repeat) event.target.form.requestSubmit();
}

export function confirmAction({ title, text, label, act }) {
  const cancel = { type: "button", autofocus: true, onclick: () => dialog.close() };
  const button = h("button.danger", label);
  const submit = async () => {
    await act();
    dialog.close();
  };
  const dialog = openDialog(
    title,
    form(submit, h("p", text), h("footer", h("button", cancel, t("Cancel")), button)),
  );
  settle(button);
}
