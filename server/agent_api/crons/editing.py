"""What a client may say of a cron, and how that becomes a cron that is ready to fire."""

import time
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field, model_validator

from oxygraph.errors import InvalidRequest
from oxygraph.runtime.runs.input_guards import guard_input
from oxygraph.runtime.threads.multitask import Strategy
from oxygraph.server.agent_api.crons.cron import Cron
from oxygraph.server.agent_api.fields import Id, Json, Payload
from oxygraph.server.agent_api.launch import Launcher
from oxygraph.server.agent_api.run_config import GraphConfig
from oxygraph.server.agent_api.run_request import NewRun, StreamMode
from oxygraph.server.payloads import validated
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import plain

_TIMING = {"schedule", "timezone", "end_time", "enabled"}


class CronChanges(Payload):
    """The fields of a cron. All but the first five are those of the runs that it starts."""

    schedule: str | None = Field(default=None, max_length=200, examples=["0 9 * * 1-5"])
    timezone: str | None = Field(default=None, max_length=100, examples=["Asia/Shanghai"])
    end_time: datetime | Literal[""] | None = Field(
        default=None, description="In UTC, if it has no zone"
    )
    enabled: bool | None = None
    on_run_completed: Literal["delete", "keep"] | None = None

    input: dict[str, Any] | None = None
    metadata: Json = {}
    config: GraphConfig | None = None
    context: dict[str, Any] | None = None
    webhook: str | None = None
    interrupt_before: Literal["*"] | list[str] | None = None
    interrupt_after: Literal["*"] | list[str] | None = None
    multitask_strategy: Strategy | None = None
    stream_mode: StreamMode | list[StreamMode] | None = None
    stream_subgraphs: bool | None = None
    stream_resumable: bool | None = None
    durability: Literal["sync", "async", "exit"] | None = None
    checkpoint_during: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _keep_a_null_end(cls, given: Any) -> Any:
        """Unlike any other null, this one changes something: it takes the end away."""
        has_null_end = isinstance(given, dict) and given.get("end_time", "") is None
        return given | {"end_time": ""} if has_null_end else given


class NewCron(CronChanges):
    """A cron to create."""

    assistant_id: Id
    schedule: str = Field(max_length=200, examples=["0 9 * * 1-5"])
    input: dict[str, Any] = Field(min_length=1)


async def apply_changes(cron: Cron, changes: CronChanges, launcher: Launcher) -> None:
    """Changes a cron, with the checks that a run's request gets. Metadata is added to."""
    given = changes.model_dump(exclude_unset=True)
    if cron.thread_id and changes.on_run_completed == "delete":
        raise InvalidRequest("on_run_completed: only a cron without a thread can delete its runs'.")
    if "end_time" in given:
        given["end_time"] = _seconds(changes.end_time) if changes.end_time else None
    own = {key: given.pop(key) for key in given.keys() & {*_TIMING, "on_run_completed"}}
    vars(cron).update(own, updated=time.time())
    if own.keys() & _TIMING:
        cron.reschedule()
    if given:
        cron.payload |= given | {"metadata": cron.payload.get("metadata", {}) | changes.metadata}
        await _prepare_run(cron, launcher)


async def _prepare_run(cron: Cron, launcher: Launcher) -> None:
    """Checks a cron's run, and stores its spec.

    The hooks are asked now, since a firing has no request that they could judge.
    """
    body = validated(NewRun, cron.payload)
    if not body.input:
        raise InvalidRequest("input: a cron needs the messages that start each of its runs.")
    body.metadata = body.metadata | {"cron_id": cron.cron_id}
    plan = await launcher.plan(body, cron.thread_id, is_streamed=False)
    spec, call = plan.spec, plan.spec.graph
    assert call and call.input
    unguarded = plain(call.input)
    run = RunRecord("", "", 0, plan.thread_id, cron.owner)
    await guard_input(launcher.manager.services, run, spec)
    if spec.blocked:
        raise InvalidRequest(f"input: a guard has blocked it. {spec.blocked}")
    if (guarded := plain(call.input)) != unguarded:  # no table may get what a guard has removed
        cron.payload["input"] |= guarded
    cron.spec = spec.stored()


def _seconds(moment: datetime) -> float:
    if not 1970 < moment.year < 9999:
        raise InvalidRequest("end_time: its year is out of range. For no end, leave it out.")
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
