"""What an eval found. A report is plain JSON, in a file or in the database."""

import os
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Any, Self
from urllib.parse import quote
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, ValidationError, computed_field, model_validator

from oxygraph.errors import InvalidRequest
from oxygraph.evals import statistics
from oxygraph.evals.files import check_replaceable, write_whole
from oxygraph.nodes.observing.usage import add_up
from oxygraph.support.codec import to_text
from oxygraph.support.phrases import shortened

SIGNIFICANT = 0.05


def new_id() -> str:
    """A short id for a report or a draft."""
    return uuid4().hex[:8]


class Record(BaseModel):
    """The base class of reports, drafts and their parts. A notebook shows one as its `str`."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


class Check(Record):
    """One scorer's verdict on one turn."""

    name: str
    """Such as `equals`, `tools`, `judge`, or the name of the user's function."""
    score: float
    """From 0 to 1."""
    reason: str = ""
    """What was wrong, or what the judge said."""
    turn: int = 1
    """The turn's place in its case, from 1."""


class Trial(Record):
    """One run of one case."""

    group_id: str = ""
    """Its conversation."""
    trace_ids: list[str] = []
    """The trace of each turn that began."""
    output: Any = None
    """The last answer."""
    outputs: list[Any] = []
    """The answer of each turn that gave one."""
    checks: list[Check] = []
    """The verdicts on all its turns."""
    error: str = ""
    """Why it could not be run or scored to its end, if it could not."""
    error_turn: int = 0
    """The place of the turn that had that error, from 1."""
    model_calls: int = 0
    """How many it made, the judge's included."""
    usage: dict[str, Any] = {}
    """The tokens and dollars of those calls."""
    seconds: float = 0
    """How long it took."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def score(self) -> float:
        """The score of its worst check, or 0 after an error."""
        return 0.0 if self.error else min((check.score for check in self.checks), default=0.0)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def turn(self) -> int:
        """The place of the turn that has cost it the most, from 1, or else of its last turn."""
        last = len(self.trace_ids) or 1
        if self.error:
            return self.error_turn or last
        faulty = [(check.score, check.turn) for check in self.checks if check.score < 1]
        return min(faulty)[1] if faulty else last

    @computed_field  # type: ignore[prop-decorator]
    @property
    def link(self) -> str:
        """Where the web page shows the trace of that turn, below the server's address."""
        ids = [quote(id, safe="") for id in (self.group_id, *self.trace_ids[: self.turn][-1:])]
        return f"#/{'/'.join(ids)}" if self.trace_ids else ""

    @property
    def faults(self) -> list[str]:
        """The reasons why it did not get a full score."""
        is_long = len(self.trace_ids) > 1
        failed = [f"turn {c.turn}: " * is_long + c.reason for c in self.checks if c.score < 1]
        return [*failed, self.error] if self.error else failed


class AskedTurn(Record):
    """One turn of a case, as a report shows it."""

    query: Any = None
    """What the user said."""
    expected: Any = None
    """The right answer, if the turn has one."""


class CaseResult(Record):
    """One case, and each time that it was run."""

    id: str
    """The case's id."""
    query: Any
    """Its first query."""
    expected: Any = None
    """What its last turn expected."""
    note: str = ""
    """The case's note."""
    trials: list[Trial] = Field(min_length=1)
    """One for each repeat."""
    turns: list[AskedTurn] = []
    """All of its turns, in order."""

    @model_validator(mode="after")
    def _with_turns(self) -> Self:
        """A report that was stored without `turns` knows the first query and the last answer."""
        if not self.turns:
            count = max(1, *(len(trial.trace_ids) for trial in self.trials))
            self.turns = [AskedTurn() for _ in range(count)]
            self.turns[0].query, self.turns[-1].expected = self.query, self.expected
        return self

    @computed_field  # type: ignore[prop-decorator]
    @property
    def title(self) -> str:
        """Its queries, in short. The last is always there, since cases may begin alike."""
        *earlier, last = ("…" if turn.query is None else to_text(turn.query) for turn in self.turns)
        earlier[1:] = ["…"] if len(earlier) > 2 else earlier[1:]
        return " → ".join([*(shortened(query, 30) for query in earlier), shortened(last, 120)])

    @computed_field  # type: ignore[prop-decorator]
    @property
    def score(self) -> float:
        """The mean of its trials' scores."""
        return fmean(trial.score for trial in self.trials)


class Change(Record):
    """A case whose score differs between two reports."""

    id: str
    """The case's id."""
    query: Any
    """Its first query."""
    title: str
    """Its queries, in short."""
    before: float
    """Its earlier score."""
    after: float
    """Its later score."""


class Comparison(Record):
    """Two reports, case by case. The scores are those of the cases that both have."""

    earlier: str
    """The earlier report's id."""
    shared: int
    """How many cases both have."""
    before: float | None
    """Their earlier score."""
    after: float | None
    """Their later score."""
    better: list[Change]
    """The cases whose score rose."""
    worse: list[Change]
    """The cases whose score fell."""
    added: list[str]
    """The ids that only the later report has."""
    removed: list[str]
    """The ids that only the earlier report has."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def p_value(self) -> float:
        """How often chance alone gives so uneven a count of better and worse, by the sign test."""
        return statistics.sign_test(len(self.better), len(self.worse))

    def __str__(self) -> str:
        from oxygraph.evals.wording import comparison_text

        return comparison_text(self)


class Report(Record):
    """The result of an eval. `print` it for the summary and the failures."""

    id: str = Field(default_factory=new_id)
    """Its id in the database."""
    name: str = ""
    """What it is listed as: by default, the name of the file of cases."""
    agent: str
    """The agent that was called."""
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    """When it ended."""
    seconds: float = 0
    """How long it took."""
    is_replay: bool = False
    """Whether a tape answered for the models, so that its usage was not spent again."""
    cases: list[CaseResult] = Field(min_length=1, repr=False)
    """In the order in which they were given."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def score(self) -> float:
        """The mean of the cases' scores, from 0 to 1."""
        return fmean(case.score for case in self.cases)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float]:
        """The score's 95% confidence interval."""
        return statistics.interval(self.score, len(self.cases))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def counts(self) -> dict[str, int]:
        """How many `cases` there are, how many `passed` each time, and how many had `errors`."""
        errors = sum(any(trial.error for trial in case.trials) for case in self.cases)
        total = len(self.cases)
        return {"cases": total, "passed": total - len(self.failures), "errors": errors}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def model_calls(self) -> int:
        """How many the cases and their judge made."""
        return sum(trial.model_calls for case in self.cases for trial in case.trials)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def usage(self) -> dict[str, Any]:
        """The tokens and, where the price is known, the `usd` of those calls."""
        return add_up(trial.usage for case in self.cases for trial in case.trials)

    @property
    def failures(self) -> list[CaseResult]:
        """The cases that fell short of a full score."""
        return [case for case in self.cases if case.score < 1]

    def compare(self, earlier: "Report") -> Comparison:
        """Returns what has changed since an earlier report."""
        old, new = ({case.id: case for case in report.cases} for report in (earlier, self))
        pairs = [
            Change(
                id=id, query=case.query, title=case.title, before=old[id].score, after=case.score
            )
            for id, case in new.items()
            if id in old
        ]
        return Comparison(
            earlier=earlier.id,
            shared=len(pairs),
            before=fmean(pair.before for pair in pairs) if pairs else None,
            after=fmean(pair.after for pair in pairs) if pairs else None,
            better=[pair for pair in pairs if pair.after > pair.before + 1e-9],
            worse=[pair for pair in pairs if pair.after < pair.before - 1e-9],
            added=[id for id in new if id not in old],
            removed=[id for id in old if id not in new],
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes it as JSON. It replaces an earlier report, and no other file."""
        check_replaceable(Path(path), "report", Report.load)
        write_whole(Path(path), f"{self.model_dump_json(indent=2)}\n")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads what `save` wrote."""
        try:
            return cls.model_validate_json(Path(path).read_bytes())
        except OSError as error:
            raise InvalidRequest(f"The report {path} cannot be read: {error.strerror}.") from None
        except ValidationError:
            raise InvalidRequest(f"{path} is not the report of an eval.") from None

    def __str__(self) -> str:
        from oxygraph.evals.wording import report_text

        return report_text(self)
