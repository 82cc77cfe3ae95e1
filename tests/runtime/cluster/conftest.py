import pytest

from oxygraph import Config
from tests.support.cluster import app
from tests.support.services import Redis


@pytest.fixture
def database_kind():
    return "postgres"


@pytest.fixture
def postgres_url(postgres):
    """A new database, since these tests add triggers and change its settings."""
    url = postgres.create_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture
def redis():
    if reason := Redis.missing():
        pytest.skip(reason)
    with Redis() as server:
        yield server


@pytest.fixture
def join(start):
    """`await join(works=...)` gives a MAS that is a server of the cluster, within this process."""

    async def join(*extra, works, **fields):
        mas = await start(*app.components(), *extra, **fields)
        Config.set_run_worker(works)
        await mas.manager.recover()
        return mas

    return join
