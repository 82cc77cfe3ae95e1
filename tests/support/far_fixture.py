"""A live remote system, as the fixture `far`."""

from functools import partial

import pytest

from tests.support.far_side import FarSide


@pytest.fixture
async def far(start, serve):
    far = FarSide()
    far.mas = await start(*far.oxy_space, storage="memory")
    far.serve = partial(serve, far.mas, enable_a2a_server=True)
    far.url = await far.serve()
    yield far
    far.release.set()
