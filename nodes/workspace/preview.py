"""What a model is shown of an attachment if its agent can read the rest by tool."""

from typing import Any, TypedDict

from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.schemas import OxyRequest
from oxygraph.storage.uploads import Upload

PATHS = "workspace_paths"
"""The key in a model call's `extra` that gives, by name, each `Place` that the model was told."""

SHOWN_WHOLE = 2_000  # characters
_PREVIEW = 800
_PREVIEW_LINES = 5
_TABLES = (".csv", ".tsv")


class Place(TypedDict):
    """Where an agent finds an attachment, and whether it can run code on it."""

    path: str
    runs_code: bool


async def place_for_agent(request: OxyRequest, upload: Upload) -> Place | None:
    """Returns an attachment's place, if the agent that is asking its model has workspace tools."""
    agent = request.frame.speaker.parent if request.frame is not None else None
    if agent is None or not has_workspace(agent.oxy.callees.values()):
        return None
    if not (path := await agent.run.workspace.admit(upload)):
        return None
    place = Place(path=path, runs_code="run_python" in agent.oxy.callees)
    told: Any = request.frame.speaker.recorder.remarks.setdefault(PATHS, {})
    told[upload.name] = place
    return place


def place_note(upload: Upload, path: str) -> str:
    """Tells the model where the file is."""
    return f"[It is in the workspace as {path!r} ({upload.size:,} bytes).]"


def preview(upload: Upload, place: Place) -> str:
    """Returns the first lines of a long text, and for a file with no text only its place."""
    path = place["path"]
    if upload.text is None:
        return f"{upload.name} ({upload.mime_type}): {place_note(upload, path)}"
    lines = upload.text[:_PREVIEW].lstrip().split("\n")[:_PREVIEW_LINES]
    advice = "Read the rest with your tools."
    if place["runs_code"]:
        advice = (
            f"For any count or total, call run_python now, with code that opens {path!r} "
            "and prints only the result."
        )
        if path.lower().endswith(_TABLES):  # shown rows, a small model takes them for the table
            return (
                f"[The table is in the workspace as {path!r} ({upload.size:,} bytes). "
                f"Its first line is {lines[0].strip()!r}. {advice}]"
            )
    beginning = "\n".join(lines)
    return (
        f"[The file is in the workspace as {path!r} ({upload.size:,} bytes). "
        "These are only its first lines:]\n"
        f'<file name="{upload.name}">\n{beginning}\n…\n</file>\n[{advice}]'
    )
