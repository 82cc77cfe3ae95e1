"""Saves the files that a turn has delivered."""

import re
from itertools import count
from pathlib import Path

from oxygraph.schemas import OxyResponse
from oxygraph.storage.database import Database
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.uploads import read_delivered
from oxygraph.terminal.screen import Screen

FOLDER = Path("downloads")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # on Windows


async def save_files(
    database: Database, run: RunRecord, response: OxyResponse, screen: Screen
) -> None:
    """Saves each file in `FOLDER`, and says where. It names those that were left out too."""
    for file in response.extra.get("undelivered_files", ()):
        screen.line(f"{file['file_name']} could not be delivered. {file['reason']}", "red")
    async for upload, data in read_delivered(database, run, response):
        try:
            screen.line(f"Saved {_save(upload.file_name, data)} ({len(data):,} bytes)", "green")
        except OSError as error:
            screen.line(f"{upload.name} could not be saved in {FOLDER}: {error.strerror}.", "red")


def _save(file_name: str, data: bytes) -> Path:
    """Takes the first free name, or one that has these bytes. A stored name has no folders."""
    FOLDER.mkdir(exist_ok=True)
    path = first = FOLDER / (f"_{file_name}" if _DEVICE.match(file_name) else file_name)
    for number in count(2):
        try:
            with path.open("xb") as file:  # which follows no link
                file.write(data)
            break
        except FileExistsError:
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                break
        path = first.with_stem(f"{first.stem}-{number}")
    return path
