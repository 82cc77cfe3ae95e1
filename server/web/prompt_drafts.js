// Prompts that `oxygraph optimize` has proposed: the diff, the scores, and Publish.

import { api } from "./api.js";
import { h, icon } from "./dom.js";
import { confirmAction, form } from "./forms.js";
import { dotted, formatCount, formatMoment, secondsOf, t } from "./labels.js";
import { chanceText, linkToReport, nothingYet, score } from "./reports.js";
import { block } from "./values.js";

/** A unified diff, without the two lines that name its files. */
function diff(text) {
  const line = (content) =>
    h({ "+": "ins", "-": "del", "@": "span.hint" }[content[0]] ?? "span", content);
  return h("pre.value.diff", text.split("\n").slice(2).map(line));
}

async function publish(draft, reload) {
  const send = async (force) => {
    await api(`api/drafts/${draft.id}/publish?force=${force}`, { method: "POST" });
    await reload();
  };
  await send(false).catch((error) => {
    if (error.status !== 409) throw error;
    confirmAction({
      title: t("Replace a newer prompt?"),
      text: t(
        "The prompt of {} has changed since this draft was measured against it. Publishing replaces that change.",
        draft.agent,
      ),
      label: t("Publish anyway"),
      act: () => send(true),
    });
  });
}

function draftCard(draft, inUse, reload) {
  const { before, after, cases, p_value: p } = draft.scores;
  const version = draft.published_as;
  const isInUse = inUse?.prompt_content === draft.content;
  const action = !inUse
    ? h("p.hint", t("To publish this, set use_live_prompt on {}.", draft.agent))
    : !isInUse &&
      form(() => publish(draft, reload), h("footer", h("button.primary", t("Publish"))));
  return h(
    "section.entry",
    { "aria-label": t("The prompt of {}", draft.agent) },
    h(
      "header",
      h("h4", t("The prompt of {}", draft.agent)),
      version && h("span.tag", t("Published as version {}", version)),
      isInUse ? h("span.tag.COMPLETED", t("in use")) : version && h("span.tag", t("no longer used")),
      h("span.hint", dotted(draft.method, formatMoment(secondsOf(draft.created)))),
    ),
    h("div.scores", score(t("Before"), before), icon("arrow"), score(t("With this draft"), after)),
    h(
      "p",
      `${t("Measured on {} held-out cases.", formatCount(cases))} ${chanceText(p)} `,
      h("a", { href: linkToReport(after.report, before.report) }, t("Compare the reports")),
    ),
    diff(draft.diff),
    h("details.more", h("summary", icon("next"), t("The whole draft")), block(draft.content)),
    action,
  );
}

export async function draftList(reload) {
  const [drafts, prompts] = await Promise.all([api("api/drafts"), api("api/prompts/")]);
  if (!drafts.length)
    return nothingYet(
      t("There are no drafts yet. This command proposes one:"),
      "oxygraph optimize APP CASES",
    );
  const inUse = (draft) => prompts.find((prompt) => prompt.prompt_key === draft.prompt_key);
  return drafts.map((draft) => draftCard(draft, inUse(draft), reload));
}
