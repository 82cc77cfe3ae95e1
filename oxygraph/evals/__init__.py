"""Measures an agent, replays it for free, and improves its prompt from its own traces."""

from oxygraph.evals.archive import delete_report, get_report, list_reports
from oxygraph.evals.cases import Case, read_cases
from oxygraph.evals.checks import Outcome
from oxygraph.evals.drafts import Draft, get_draft, list_drafts, publish, revert
from oxygraph.evals.evaluation import evaluate
from oxygraph.evals.export import export_cases, export_chats
from oxygraph.evals.optimizing.optimization import optimize
from oxygraph.evals.optimizing.result import Optimization
from oxygraph.evals.rated_turns import rate
from oxygraph.evals.report import Comparison, Report
from oxygraph.evals.tapes.tape import NotOnTape, Tape

__all__ = [
    "Case",
    "Comparison",
    "Draft",
    "NotOnTape",
    "Optimization",
    "Outcome",
    "Report",
    "Tape",
    "delete_report",
    "evaluate",
    "export_cases",
    "export_chats",
    "get_draft",
    "get_report",
    "list_drafts",
    "list_reports",
    "optimize",
    "publish",
    "rate",
    "read_cases",
    "revert",
]
