import pytest

from oxygraph.errors import ConfigError
from oxygraph.runtime.runs.chat import start_chat
from tests.support.services import PgBouncer

pytestmark = pytest.mark.skipif(bool(PgBouncer.missing()), reason="PgBouncer is not installed")


@pytest.mark.parametrize("round_robin", [0, 1])
async def test_only_session_mode_is_accepted(postgres, postgres_url, join, round_robin):
    with PgBouncer(postgres, postgres_url, server_round_robin=round_robin) as pooler:
        for mode in ("transaction", "statement"):
            with pytest.raises(ConfigError, match=r"transaction mode.*PgBouncer.*session mode"):
                await join(works=True, storage=pooler.url(mode))
        worker = await join(works=True, storage=pooler.url("session"))
        server = await join(works=False, storage=pooler.url("session"))
        run = await start_chat(server.manager, {"query": "do a"})
        assert (await server.manager.wait(run)).state.name == "COMPLETED"
        await server.close()
        await worker.close()
