"""Sends every route what its OpenAPI description allows, and what it does not."""

import asyncio
import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.errors import FailureGroup

from oxygraph import Config
from tests.support.serving import echo

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 3))  # for each operation and mode
ENDLESS = {"/threads/{thread_id}/stream", "/threads/{thread_id}/stream/events"}


def problems_of(operation, mode, known, session):
    problems = []

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        check(case)
        if aim_at(known, case):
            check(case)

    def check(case):
        reply = case.call(timeout=60, session=session)
        if reply.status_code >= 500:
            problems.append(f"{reply.status_code}: {case.as_curl_command()}")
        try:
            operation.validate_response(reply, case=case)
        except (AssertionError, FailureGroup) as failure:
            problems.append(f"{operation.label}: {str(failure)[:300]}")

    try:
        send()
    except Unsatisfiable:
        assert mode is GenerationMode.NEGATIVE, operation.label  # it takes nothing to get wrong
    return problems


def aim_at(known, case):
    """Random ids end in a 404, so this puts real ones in their place. False if it has none."""
    places = [part for part in (case.path_parameters, case.query, case.body) if type(part) is dict]
    found = [(part, name) for part in places for name in known.keys() & part.keys()]
    for part, name in found:
        part[name] = known[name]
    return bool(found)


def fuzz(url, known):
    schema = schemathesis.openapi.from_url(f"{url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [operation for operation in operations if operation.path not in ENDLESS]
    operations.sort(key=lambda operation: operation.method == "delete")
    assert len(operations) > 20
    modes = (GenerationMode.POSITIVE, GenerationMode.NEGATIVE)
    with requests.Session() as session:
        session.trust_env = False
        runs = (problems_of(each, mode, known, session) for each in operations for mode in modes)
        return [problem for run in runs for problem in run]


@pytest.mark.sqlite_only
async def test_no_request_gets_a_500_or_an_undescribed_reply(start, serve):
    Config.set_log_level("ERROR")
    mas = await start(*echo())
    first = (await mas.chat_with_agent({"query": "hi"})).oxy_request
    known = dict.fromkeys(("trace_id", "run_id", "item_id", "channel_id"), first.current_trace_id)
    known |= dict.fromkeys(("assistant_id", "graph_id", "callee", "model"), "bot")
    known["thread_id"] = first.group_id
    url = await serve(mas, enable_mcp_server=True)
    problems = await asyncio.to_thread(fuzz, url, known)
    assert not problems, "\n".join(problems)
