"""Refuses a result that is too large to keep, before anything has made a copy of it."""

from oxygraph.config import settings
from oxygraph.errors import CallFailed
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse
from oxygraph.storage.packing import pack


async def size_limit(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that fails a call whose result is too large.

    This layer stands outside the retries, because another try would give the same result.
    """
    response = await call_next(request)
    limit = settings.run.max_result_bytes
    if _is_larger(response.output, limit):
        raise CallFailed(
            f"{request.callee!r} ran, but its result has more than {limit:,} bytes and was "
            "dropped. Return less, such as the path of a file, or raise the limit with "
            "Config.set_run_max_result_bytes."
        )
    return response


def _is_larger(output: object, limit: int) -> bool:
    if isinstance(output, OxyOutput):
        output = output.result
    if isinstance(output, str):
        return len(output) > limit or (not output.isascii() and len(output.encode()) > limit)
    return len(output if isinstance(output, bytes | bytearray) else pack(output)) > limit
