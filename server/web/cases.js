// Turns that are kept as cases for an eval: adding one, their list, and the file of them.

import { api } from "./api.js";
import { h, icon, iconButton, openDialog, saveAs, setChildren } from "./dom.js";
import { Typed } from "./drafts.js";
import { valueEditor } from "./edit_output.js";
import { confirmAction, form } from "./forms.js";
import { formatCount, t } from "./labels.js";
import { Problem, toast } from "./problems.js";
import { inPortions, nothingYet } from "./reports.js";
import { asText, definitions, preview, resultOf } from "./values.js";

const lastTurnOf = (row) => row.then?.at(-1) ?? row;

export async function addToCases(turn) {
  const readSaved = () => api(`api/cases/of/${encodeURIComponent(turn.trace_id)}`);
  let saved = await readSaved();
  const isRight = turn.state === "COMPLETED" && turn.rating !== "dislike";
  const expected = valueEditor(
    t("The right answer"),
    saved.case ? lastTurnOf(saved.case).expected : isRight ? resultOf(turn) : "",
  );
  const note = h("input", { maxlength: 500, value: saved.case?.note });
  const typed = new Typed(["case", turn.trace_id, saved.version], expected.box, note);
  const [earlier, button] = [h("div"), h("button.primary", t("Add"))];
  const showSaved = () => {
    if (!saved.case) return;
    const pairs = [
      [t("Saved answer"), asText(lastTurnOf(saved.case).expected)],
      [t("Note"), saved.case.note],
    ].filter(([, text]) => text);
    const notice = h("p.PAUSED", t("This turn is a case already."));
    setChildren(earlier, h("section.entry", notice, definitions(pairs)));
    button.textContent = t("Replace");
  };
  showSaved();
  const submit = async () => {
    const body = { trace_id: turn.trace_id, expected: expected.read(), note: note.value };
    if ([null, ""].includes(body.expected)) throw new Problem(t("Write the right answer first."));
    await api("api/cases", { body: { ...body, replaces: saved.version } }).catch(async (error) => {
      if (error.status !== 409) throw error;
      saved = await readSaved();
      showSaved();
      throw new Problem(t("Someone has just saved another answer. Read it before you replace it."));
    });
    typed.clear();
    dialog.close();
    toast(h("a", { href: "#evals/cases" }, t("Added. Show the cases"))).classList.add("good");
  };
  const dialog = openDialog(
    t("Add to cases"),
    form(
      submit,
      h(
        "p.hint",
        t("An eval will send this turn and those before it again, and check the answer."),
      ),
      earlier,
      h("label", t("The right answer"), expected.box),
      h("label", t("Note"), note),
      h("footer", expected.asJson, button),
    ),
  );
  dialog.classList.add("large");
  expected.box.focus();
}

function caseCard(row, reload) {
  const turns = [row, ...(row.then ?? [])];
  const title = preview(turns.at(-1).query);
  const remove = () =>
    confirmAction({
      title: t("Remove this case?"),
      text: title,
      label: t("Remove"),
      act: () => api(`api/cases/${encodeURIComponent(row.id)}`, { method: "DELETE" }).then(reload),
    });
  const pairs = [
    [
      t("Earlier turns"),
      turns
        .slice(0, -1)
        .map((turn) => preview(turn.query))
        .join("\n"),
    ],
    [t("Expected"), asText(turns.at(-1).expected)],
    [t("Note"), row.note],
  ].filter(([, text]) => text);
  return h(
    "section.entry",
    h("header", h("h4", title), iconButton("delete", t("Remove {}", title), remove)),
    definitions(pairs),
  );
}

export async function caseList(reload) {
  const { cases } = await api("api/cases");
  if (!cases.length)
    return nothingYet(t("There are no cases yet. Use “Add to cases” under an answer."));
  const save = () =>
    saveAs("cases.jsonl", new Blob(cases.map((row) => `${JSON.stringify(row)}\n`)));
  return [
    h(
      "div.row",
      h(
        "button",
        { onclick: save },
        icon("download"),
        t("Download the cases"),
        h("span.tag", formatCount(cases.length)),
      ),
      h("code.hint", "oxygraph eval APP cases.jsonl"),
    ),
    ...inPortions(cases, (row) => caseCard(row, reload)),
  ];
}
