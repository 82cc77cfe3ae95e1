"""Looks in the file for the memo, since a model may say that it has saved what it has not."""

import re
from datetime import datetime, timedelta

_STAMP = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d)")
_SHARE_OF_WORDS = 0.75  # a model may reword a memo a little


def what_went_wrong(memo: str, before: str, after: str, began: datetime) -> str | None:
    """Says why the memo is not saved, or returns None if the file has it with the real time."""
    added = [line for line in after.removeprefix(before).splitlines() if line.strip()]
    if not added:
        return "The model wrote nothing to the file."
    if not (found := [line for line in added if is_memo(line, memo)]):
        return f"The model wrote {added[-1]!r}, which is not the memo."
    if not any(_is_stamped_since(line, began) for line in found):
        return f"The model wrote {found[-1]!r}, which does not have the real time."
    return None


def is_memo(line: str, memo: str) -> bool:
    """Returns whether a line of the file holds that memo."""
    words = _words(memo)
    return len(words & _words(line)) >= _SHARE_OF_WORDS * len(words)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\d+|[^\W\d]+", text.lower()))


def _is_stamped_since(line: str, began: datetime) -> bool:
    first, last = (f"{t:%Y-%m-%d %H:%M}" for t in (began - timedelta(minutes=1), datetime.now()))
    return any(first <= " ".join(stamp) <= last for stamp in _STAMP.findall(line))
