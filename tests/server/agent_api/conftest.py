import pytest
from langgraph_sdk.client import LangGraphClient

from tests.support.shop import Shop


@pytest.fixture
def open_shop(start, connect):
    """`await open_shop(**MAS_fields)` gives a live server, with the real SDK connected to it."""

    async def open_shop(boss=None, **fields):
        shop = Shop()
        shop.mas = await start(*shop.components(**boss or {}), **fields)
        shop.http = await connect(shop.mas)
        shop.url, shop.sdk = str(shop.http.base_url), LangGraphClient(shop.http)
        opened.append(shop)
        return shop

    opened = []
    yield open_shop
    for shop in opened:
        shop.release.set()


@pytest.fixture
async def shop(open_shop):
    return await open_shop()
