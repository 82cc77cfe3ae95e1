"""Reports and comparisons as people read them."""

from collections.abc import Mapping
from textwrap import indent

from oxygraph.config import settings
from oxygraph.evals.report import SIGNIFICANT, CaseResult, Comparison, Report
from oxygraph.nodes.observing.usage import usage_text
from oxygraph.support.phrases import counted

_MAX_LISTED = 20


def score_text(report: Report) -> str:
    """Formats a score, such as "80.0% (95% interval 49.0% to 94.3%)"."""
    low, high = report.interval
    return f"{report.score:.1%} (95% interval {low:.1%} to {high:.1%})"


def cost_text(model_calls: int, usage: Mapping[str, object]) -> str:
    """The calls, their tokens and their dollars."""
    unpriced = " · no price known" if model_calls and "usd" not in usage else ""
    return f"{counted(model_calls, 'model call')} · {usage_text(usage)}{unpriced}"


def chance_text(comparison: Comparison) -> str:
    """How many cases changed, and whether that is more than chance gives."""
    text = f"{len(comparison.better)} better, {len(comparison.worse)} worse"
    if not comparison.better and not comparison.worse:
        return text
    p = comparison.p_value
    verdict = "unlikely to be chance" if p < SIGNIFICANT else "this may be chance"
    return f"{text}; {verdict} (sign test, {'p < 0.001' if p < 0.001 else f'p = {p:.3f}'})"


def report_text(report: Report, *, with_links: bool = True) -> str:
    """The failures, and then the totals."""
    counts, repeats = report.counts, len(report.cases[0].trials)
    lines = _some([_failure_text(case, with_links) for case in report.failures])
    passed = f"{counts['passed']} of {counted(counts['cases'], 'case')} passed"
    passed += f" all {repeats} runs" if repeats > 1 else ""
    passed += f", {counts['errors']} ended in an error" if counts["errors"] else ""
    cost = cost_text(report.model_calls, report.usage)
    cost += " (as recorded; nothing was spent)" if report.is_replay else ""
    totals = [f"Score {score_text(report)}: {passed}", f"{cost} · {report.seconds:.1f} s"]
    return "\n".join([*lines, *([""] if lines else []), *totals])


def _failure_text(case: CaseResult, with_link: bool) -> str:
    worst = min(case.trials, key=lambda trial: trial.score)
    lines = [*worst.faults, *([f"note: {case.note}"] if case.note else [])]
    if with_link and worst.link:
        lines.append(f"http://127.0.0.1:{settings.server.port}/{worst.link}")
    head = f"{'ERROR' if worst.error else 'FAIL'} {case.id} {case.title!r}"
    head += f" scored {case.score:.0%}" if case.score else ""
    return "\n".join([head, *(indent(line, "    ") for line in lines)])


def comparison_text(comparison: Comparison) -> str:
    """The cases that changed, and then the totals."""
    c = comparison
    if c.before is None or c.after is None:
        return f"The report {c.earlier} has none of these cases."
    lines = [
        line
        for word, changes in (("WORSE", c.worse), ("BETTER", c.better))
        for line in _some(
            [f"{word} {x.id} {x.title!r} {x.before:.0%} -> {x.after:.0%}" for x in changes]
        )
    ]
    lines.append(
        f"Since {c.earlier}, on {counted(c.shared, 'shared case')}: "
        f"{c.before:.1%} -> {c.after:.1%}, {chance_text(c)}"
    )
    if c.added or c.removed:
        lines.append(f"Not compared: {len(c.added)} new, {len(c.removed)} removed")
    return "\n".join(lines)


def _some(lines: list[str]) -> list[str]:
    rest = len(lines) - _MAX_LISTED
    return [*lines[:_MAX_LISTED], f"… and {rest} more"] if rest > 0 else lines
