"""Sends a run's webhook, and tries again until its receiver has taken it."""

import logging
import time

import aiohttp
from yarl import URL

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.network.proxies import UnusableProxy
from oxygraph.nodes.network.sessions import open_session
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import timers_of
from oxygraph.server.agent_api.fields import timestamp
from oxygraph.server.agent_api.outcome import failure_of, final_values, run_view
from oxygraph.server.agent_api.webhooks.pending import next_look_at
from oxygraph.server.agent_api.webhooks.policy import allowed_url, signed_headers
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.timers import Timer
from oxygraph.support.codec import to_json

logger = logging.getLogger("oxygraph")

RETRY_SECONDS = (1, 5, 30, 120, 600, 1800, 7200, 21600)
_TIMEOUT = aiohttp.ClientTimeout(total=10)  # shorter than a timer is held


async def deliver(manager: RunManager, timer: Timer) -> None:
    """Sends the webhook if its run has ended. Then deletes the timer, or sets it for a retry."""
    timers, failures = timers_of(manager), timer.body["failures"]
    run = await manager.storage.runs.get(timer.timer_id)
    if run and run.is_active:
        timer.due = next_look_at(run)
        return await timers.release(timer)
    if run and (trouble := await _send(manager, run, timer.body["url"])):
        if failures < len(RETRY_SECONDS):
            logger.warning("The webhook of the run %s will be sent again. %s", run.run_id, trouble)
            timer.due, timer.body["failures"] = time.time() + RETRY_SECONDS[failures], failures + 1
            return await timers.release(timer)
        logger.error("The webhook of the run %s is given up. %s", run.run_id, trouble)
    return await timers.delete(timer)


async def _send(manager: RunManager, run: RunRecord, address: str) -> str:
    """Sends a webhook, and returns what went wrong, or "".

    That text names only the host, since the URL may hold a token.
    """
    try:
        url = allowed_url(address)  # the operator may have changed the list since
    except InvalidRequest as refusal:
        return str(refusal)
    news = {**run_view(run), "values": await final_values(manager, run)}
    news |= {"run_ended_at": timestamp(run.updated), "webhook_sent_at": timestamp(time.time())}
    if failure := failure_of(run):
        news["error"] = failure
    try:
        status = await _post(url, run.run_id, to_json(news))
    except UnusableProxy as refusal:
        return str(refusal)
    except (aiohttp.ClientError, TimeoutError, UnicodeError) as error:
        return f"{url.raw_host} did not answer: {type(error).__name__}."
    return "" if 200 <= status < 300 else f"{url.raw_host} answered with HTTP {status}."


async def _post(url: URL, webhook_id: str, body: bytes) -> int:
    headers = signed_headers(webhook_id, body)
    async with (
        open_session(timeout=_TIMEOUT) as session,
        # A redirect could lead to a host that is not allowed.
        session.post(url, data=body, headers=headers, allow_redirects=False) as response,
    ):
        return response.status
