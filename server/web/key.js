// The API key. It is kept until the tab closes, or the person signs out.

import { h, openDialog } from "./dom.js";
import { form } from "./forms.js";
import { t } from "./labels.js";

export const BASE = new URL("../", import.meta.url);
const KEY = `oxygraph-key ${BASE.pathname}`;

export const currentKey = () => sessionStorage.getItem(KEY);
export const forgetKey = () => sessionStorage.removeItem(KEY);

/** Resolves once a key is entered. Nothing works without one, so the dialog cannot be left. */
export function askForKey(wasRefused) {
  return new Promise((resolve) => {
    const input = h("input", {
      type: "password",
      autocomplete: "current-password",
      required: true,
      autofocus: true,
      pattern: "[ -~]+",
    });
    const save = () => {
      sessionStorage.setItem(KEY, input.value.trim());
      dialog.close("saved");
    };
    const dialog = openDialog(
      t("This server needs a key"),
      form(
        save,
        h("label", t("API key"), input),
        wasRefused && h("p.problem", t("The server refused that key.")),
        h(
          "footer",
          h("span.hint", t("It is kept until you close this tab.")),
          h("button.primary", t("Continue")),
        ),
      ),
    );
    dialog.querySelector("header button").remove();
    dialog.addEventListener("close", () => resolve(dialog.returnValue || askForKey(wasRefused)));
  });
}
