"""OAuth, and servers whose tools differ between users."""

import asyncio
import logging
from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from mcp.client.auth import OAuthClientProvider
from mcp.shared.auth import OAuthClientMetadata

from oxygraph import OxyState, oxy
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.written import all_that_was_written

TOKEN = "t0ken-"  # each of the server's tokens begins so


class Account:
    """One user's store of tokens, and their browser."""

    def __init__(self):
        self.tokens = self.client_info = self._redirect = None
        self.sign_ins = 0

    async def get_tokens(self):
        return self.tokens

    async def set_tokens(self, tokens):
        self.tokens = tokens

    async def get_client_info(self):
        return self.client_info

    async def set_client_info(self, client_info):
        self.client_info = client_info

    async def visit(self, url):
        self.sign_ins += 1
        async with httpx.AsyncClient(trust_env=False, verify=False) as browser:
            self._redirect = parse_qs(urlsplit((await browser.get(url)).headers["location"]).query)

    async def come_back(self):
        return self._redirect["code"][0], self._redirect["state"][0]


class Users:
    def __init__(self, url):
        self.url, self.accounts, self.away = url, defaultdict(Account), {"stranger"}

    def provider(self, name):
        account = self.accounts[name]
        about = OAuthClientMetadata(client_name=name, redirect_uris=["http://127.0.0.1/back"])
        handlers = () if name in self.away else (account.visit, account.come_back)
        return OAuthClientProvider(self.url, about, account, *handlers)

    def auth(self, request):
        return self.provider(request.user) if request else None

    def client(self, **fields):
        return oxy.StreamableMCPClient(name="desk", server_url=self.url, **fields)


@pytest.fixture
def users(desk):
    return Users(f"{desk.url}/mcp")


def model(messages):
    """Calls the tool that the query names, and answers with the result."""
    last = messages[-1]["content"]
    if last.startswith("Tool"):
        return last
    return tool_call(last, **({"name": "Ann"} if last == "book" else {}))


async def test_each_user_has_their_own_token_session_and_tools(start, users, caplog):
    caplog.set_level(logging.DEBUG, "oxygraph")
    llm = ScriptedLLM(replies=model)
    agent = oxy.ReActAgent(name="clerk", tools=["desk"], except_tools=["expire"])
    mas = await start(llm, agent, users.client(auth=users.auth, needs_approval=["pay"]))

    async def ask(user, query):
        return await mas.chat_with_agent({"query": query}, user=user)

    ann, bob = await asyncio.gather(ask("ann", "whoami"), ask("bob", "whoami"))
    (*_, first, one_session, token), (*_, second, other, _) = ann.output.split(), bob.output.split()
    assert (first, second, token) == ("ann", "bob", "***")
    assert one_session != other

    assert "audited" in (await ask("ann", "audit")).output
    prompt = llm.requests[-1][0]["content"]
    assert "Only ann is offered this" in prompt
    assert "Book before noon." in prompt
    assert "expire" not in prompt
    assert "There is no tool 'audit'" in (await ask("bob", "audit")).output
    assert "audit" not in llm.requests[-1][0]["content"]
    assert "action_requests" in (await ask("bob", "pay")).extra["interrupts"][0]["value"]

    assert "There is no tool" in (await ask("stranger", "whoami")).output
    assert "Have the user sign in" in llm.requests[-1][0]["content"]
    assert [users.accounts[name].sign_ins for name in ("ann", "bob")] == [1, 1]
    assert TOKEN not in caplog.text + str(llm.requests) + repr(mas.oxy_name_to_oxy)
    await mas.close()
    assert TOKEN.encode() not in all_that_was_written()


async def test_a_turn_under_a_deleted_turn_s_id_has_its_own_user_s_tools(start, users):
    llm, agent = ScriptedLLM(replies=["Hi.", "Hi."]), oxy.ReActAgent(name="clerk", tools=["desk"])
    mas = await start(llm, agent, users.client(auth=users.auth), storage="memory")
    for user in ("ann", "bob"):
        turn = await mas.chat_with_agent({"query": "Hi.", "current_trace_id": "one"}, user=user)
        await mas.delete_conversation(turn.oxy_request.group_id)
    assert ["Only ann" in sent[0]["content"] for sent in llm.requests] == [True, False]


async def test_a_user_s_tools_and_question_outlast_a_restart(start, users):
    async def system():
        agent = oxy.ReActAgent(name="clerk", tools=["desk.book"])
        return await start(ScriptedLLM(replies=model), agent, users.client(auth=users.auth))

    async def answer(mas, paused, given):
        (question,) = paused.extra["interrupts"]
        return await mas.resume(paused.oxy_request.current_trace_id, {question["id"]: given})

    mas, four = await system(), {"action": "accept", "content": {"guests": 4}}
    held, lost = [await mas.chat_with_agent({"query": "book"}, user="ann") for _ in range(2)]
    assert (await answer(mas, held, four)).output.endswith("Ann: 4")
    await mas.close()
    mas = await system()
    users.away.add("ann")
    tokens, users.accounts["ann"].tokens = users.accounts["ann"].tokens, None
    stopped = await answer(mas, lost, four)
    assert stopped.state is OxyState.FAILED
    assert "Have the user sign in" in stopped.output
    users.accounts["ann"].tokens = tokens
    again = await mas.resume(lost.oxy_request.current_trace_id)  # her answer has been kept
    done = await answer(mas, again, {"decisions": [{"type": "approve"}]})
    assert done.output.endswith("Ann: 4")


async def test_a_stored_token_that_has_expired_is_refreshed(start, users):
    mas, worker = [await start(users.client(auth=users.auth)) for _ in range(2)]
    await mas.call("desk.expire", {}, user="ann")
    calls = [each.call("desk.whoami", {}, user="ann") for each in (mas, worker, mas)]
    at_once = await asyncio.gather(*calls)
    assert all(each.startswith("ann ") for each in at_once)
    assert users.accounts["ann"].sign_ins == 1
    await mas.call("desk.expire", {"for_good": True}, user="ann")
    assert (await mas.call("desk.whoami", {}, user="ann")).startswith("ann ")
    assert users.accounts["ann"].sign_ins == 2
    with pytest.raises(CallFailed, match=r"401.*Have the user sign in"):
        await mas.call("desk.whoami", {}, user="stranger")


async def test_one_provider_serves_all_and_a_failed_sign_in_fails_one_call(start, users):
    provider = users.provider("service")
    mas = await start(users.client(auth=provider), storage="memory")
    same = await mas.call("whoami", {}, user="ann")
    await mas.call("expire", {"for_good": True})
    visit, provider.context.redirect_handler = provider.context.redirect_handler, None
    refused = await mas.chat_with_agent({"callee": "whoami"})
    assert (refused.state, refused.extra.get("outcome")) == (OxyState.FAILED, None)
    assert "Signing in failed" in refused.output
    provider.context.redirect_handler = visit
    assert await mas.call("whoami", {}, user="bob") == same


async def test_a_headers_function_lists_the_tools_with_its_user_s_token(start, users):
    await start(users.client(auth=users.provider("ann")), storage="memory")
    ann = {"Authorization": f"Bearer {users.accounts['ann'].tokens.access_token}"}

    def headers(request):
        return {"ann": ann, "bob": {"Authorization": "Bearer made-up-token"}}[request.user]

    with pytest.raises(ConfigError, match="Have it return None there"):
        await start(users.client(headers=headers))
    mas = await start(users.client(headers=headers, is_listed_per_user=True), storage="memory")
    assert await mas.call("desk.audit", {}, user="ann") == "audited"
    assert (await mas.call("desk.whoami", {}, user="ann")).endswith(" ***")  # its token
    with pytest.raises(CallFailed, match=r"401.*did not accept the credentials.*expired"):
        await mas.call("desk.audit", {}, user="bob")
    with pytest.raises(CallFailed, match="headers or auth function has failed with KeyError: 'cy'"):
        await mas.call("desk.audit", {}, user="cy")


async def test_a_client_without_the_right_credentials_is_told_the_fix(start, users):
    with pytest.raises(ConfigError, match=r"401.*It uses OAuth: give the client auth="):
        await start(users.client())
    with pytest.raises(ConfigError, match=r"auth: give an httpx\.Auth") as failure:
        users.client(auth="a-secret-key")
    assert "a-secret-key" not in str(failure.value)
    with pytest.raises(ConfigError, match=r"auth function of 'desk' must return an httpx\.Auth"):
        await start(users.client(auth=lambda request: "key"))
    with pytest.raises(ConfigError, match="is_listed_per_user needs a function"):
        users.client(is_listed_per_user=True)
    with pytest.raises(ConfigError, match=r"write 'desk\.book'"):
        agent = oxy.ReActAgent(name="clerk", tools=["book"])
        await start(ScriptedLLM(replies=[]), agent, users.client(auth=users.auth))
