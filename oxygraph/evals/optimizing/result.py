"""What a search found."""

from typing import Any

from oxygraph.evals.drafts import Draft
from oxygraph.evals.report import Record, Report
from oxygraph.evals.wording import chance_text, cost_text, score_text
from oxygraph.support.phrases import counted


class Optimization(Record):
    """The result of `optimize`. `print` it for the scores, the verdict and the diff."""

    agent: str
    """Whose prompt it tried to improve."""
    before: Report
    """The current prompt on the held-out cases."""
    after: Report | None
    """The best candidate on the same cases. None if none beat the current prompt in validation."""
    draft: Draft | None
    """The best candidate, if it scored higher on the held-out cases."""
    candidates: int
    """How many prompts were scored on all validation cases, besides the current one."""
    is_out_of_budget: bool
    """Whether the budget is what ended the search."""
    model_calls: int
    """How many it made in all, also before an interruption."""
    usage: dict[str, Any]
    """The tokens and dollars of those calls."""

    @property
    def gain(self) -> float:
        """By how much the held-out score rose, from -1 to 1."""
        return self.after.score - self.before.score if self.after else 0.0

    def __str__(self) -> str:
        ending = ", until the budget was spent" if self.is_out_of_budget else ""
        lines = [f"{self.draft.diff}\n"] if self.draft else []
        lines.append(f"Tried {counted(self.candidates, 'prompt')} for {self.agent!r}{ending}")
        lines.append(cost_text(self.model_calls, self.usage))
        lines.append(f"On {counted(len(self.before.cases), 'case')} that the search never saw:")
        for name, report in (("current", self.before), ("best   ", self.after)):
            if report:
                errors = report.counts["errors"]
                trouble = f", {errors} ended in an error" if errors else ""
                lines.append(f"  {name} {score_text(report)}{trouble}")
        return "\n".join([*lines, self._verdict()])

    def _verdict(self) -> str:
        if self.is_out_of_budget and not self.candidates:
            return "No gain: the budget ran out before any new prompt was scored. Raise it."
        if self.after is None:
            return "No gain: no prompt beat the current one in the search. There is no draft."
        chance = chance_text(self.after.compare(self.before))
        if self.draft is None:
            return f"No gain: the search's best did not hold up ({chance}). There is no draft."
        return (
            f"A gain of {100 * self.gain:.1f} points: {chance}\n"
            f"It is the draft {self.draft.id}, and is not in use until it is published."
        )
