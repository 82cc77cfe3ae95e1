// Whose conversation it is, for an operator or an editor who reads one that is not their own.

import { caller } from "./caller.js";
import { h } from "./dom.js";
import { t } from "./labels.js";
import { on, state } from "./state.js";

/** The program's own conversations, whose user is "", are no one else's. */
export const isAnothers = (user) => !!user && user !== caller.name;

function whose({ user, is_eval: isEval } = {}) {
  if (isEval) return t("This conversation is an eval's, and can only be read.");
  return isAnothers(user) ? t("This conversation belongs to {}, who sees what you add.", user) : "";
}

export function mountOwnership(pane) {
  const line = h("p.ownership", { hidden: true });
  pane.prepend(line);
  on("path", () => {
    line.textContent = whose(state.path[0]);
    line.hidden = !line.textContent;
  });
}
