// Signing in. An API key is kept until the tab closes, or the person signs out. A cookie is the
// business of the site around this page, which can only ask the person to go and get one.

import { h, openDialog } from "./dom.js";
import { form } from "./forms.js";
import { t } from "./labels.js";

export const BASE = new URL("../", import.meta.url);
const KEY = `oxygraph-key ${BASE.pathname}`;

let hasAsked = false;

export const currentKey = () => sessionStorage.getItem(KEY);
export const forgetKey = () => sessionStorage.removeItem(KEY);

/** No route redirects, so a redirect leads to the site's own sign-in. */
const leadsToSignIn = (response) => response.type === "opaqueredirect";
export const asksForSignIn = (response) => response.status === 401 || leadsToSignIn(response);

function ownSignIn(refusal) {
  const link = { href: new URL("api/caller", BASE), target: "_blank" };
  return [
    h(
      "p",
      t(
        "You are not signed in, or your session has ended. Sign in from another tab, then continue here.",
      ),
    ),
    leadsToSignIn(refusal) && h("a.button", link, t("Open the sign-in page")),
  ];
}

/** Resolves once it is worth asking again. Nothing works till then, so the dialog cannot be left. */
export function askToSignIn(refusal) {
  const needsKey = refusal.headers.get("X-Sign-In") === "key";
  const problem = currentKey()
    ? t("The server refused that key.")
    : hasAsked && t("You are still not signed in.");
  return new Promise((resolve) => {
    const input = h("input", {
      type: "password",
      autocomplete: needsKey ? "current-password" : "off",
      required: needsKey,
      autofocus: true,
      pattern: "[ -~]+",
    });
    const save = () => {
      if (input.value.trim()) sessionStorage.setItem(KEY, input.value.trim());
      else forgetKey();
      hasAsked = true;
      dialog.close("saved");
    };
    const dialog = openDialog(
      needsKey ? t("This server needs a key") : t("Sign in"),
      form(
        save,
        !needsKey && ownSignIn(refusal),
        h("label", needsKey ? t("API key") : t("API key or token, if you have one"), input),
        problem && h("p.problem", problem),
        h(
          "footer",
          h("span.hint", t("It is kept until you close this tab.")),
          h("button.primary", t("Continue")),
        ),
      ),
    );
    dialog.querySelector("header button").remove();
    dialog.addEventListener("close", () => resolve(dialog.returnValue || askToSignIn(refusal)));
  });
}
