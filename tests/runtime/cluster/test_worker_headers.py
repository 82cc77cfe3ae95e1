"""A user's credential on a worker that has never seen the request."""

from oxygraph import OxyResponse, OxyState, oxy


class Echo(oxy.RemoteAgent):
    async def exchange(self, visit):
        return OxyResponse(state=OxyState.COMPLETED, output=visit.headers["x-token"])


def by_user(request):
    return request and {"X-Token": f"of-{request.user}"}


def by_request(request):
    return request and request.get_shared_data("_headers", {"X-Token": "of-the-service"})


async def test_a_worker_looks_a_token_up_and_never_takes_the_service_s_for_a_lost_one(join):
    def agents():
        hooks = (by_user, by_request)
        return [Echo(name=f.__name__, server_url="http://127.0.0.1", headers=f) for f in hooks]

    await join(*agents(), works=True)
    server = await join(*agents(), works=False)
    payload = {"query": "Hi.", "shared_data": {"_headers": {"x-token": "sent-by-ann"}}}
    found = await server.chat_with_agent(payload | {"callee": "by_user"}, user="ann")
    assert found.output == "of-ann"
    lost = await server.chat_with_agent(payload | {"callee": "by_request"}, user="ann")
    assert lost.state is OxyState.FAILED
    assert "has lost its user's headers (x-token)" in lost.output
