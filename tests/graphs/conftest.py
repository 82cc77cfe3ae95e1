import pytest


@pytest.fixture
def speakers():
    """The agents that have called a model, in order, in a MAS from `watched`."""
    return []


@pytest.fixture
def watched(start, speakers):
    async def note(request, call_next):
        if request.callee_category == "llm":
            speakers.append(request.caller)
        return await call_next(request)

    return lambda *oxy_space: start(*oxy_space, node_middleware=[note])
