"""Runs a client's `auth`, such as the SDK's OAuth provider, and keeps its tokens out of sight."""

import logging
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from contextvars import ContextVar

import httpx
from mcp.client.auth import OAuthClientProvider, OAuthFlowError

from oxygraph.errors import describe
from oxygraph.nodes.tools.mcp.offer import NotSignedIn
from oxygraph.nodes.tools.secrets import Mask
from oxygraph.storage.documents import Documents
from oxygraph.support.digests import digest

Flow = AsyncGenerator[httpx.Request, httpx.Response]

_NO_HANDLERS = (
    "there is no valid token, and no way to sign in. Have the user sign in, or give the provider a "
    "redirect_handler and a callback_handler"
)
_LONGEST_REFRESH_SECONDS = 20  # after which its process is taken for dead
# True within the tasks of our sessions. A program's own sessions log as before.
_is_ours: ContextVar[bool] = ContextVar("is_ours", default=False)


def _is_no_traceback(record: logging.LogRecord) -> bool:
    """The SDK's tracebacks quote the replies of the token endpoint. The call reports the error."""
    return not (record.exc_info and _is_ours.get())


logging.getLogger("mcp.client.auth.oauth2").addFilter(_is_no_traceback)


class SigningIn(httpx.Auth):
    """Stands around a program's `auth`. Any failure of that becomes `NotSignedIn`."""

    def __init__(
        self, auth: httpx.Auth, mask: Mask, tokens: Mask, refreshes: Documents | None
    ) -> None:
        self._auth, self._mask, self._tokens, self._refreshes = auth, mask, tokens, refreshes
        self._oauth = auth.context if isinstance(auth, OAuthClientProvider) else None

    async def async_auth_flow(self, request: httpx.Request) -> Flow:
        """Runs the flow, and again once a refused token has been marked as expired."""
        _is_ours.set(True)
        oauth, is_closing = self._oauth, request.method == "DELETE"
        # The provider would hold its lock until the reply comes, and so let only one call run.
        if oauth and (oauth.is_token_valid() or is_closing):
            if oauth.current_tokens:
                request.headers["authorization"] = f"Bearer {oauth.current_tokens.access_token}"
            self._note_secrets(request)
            response = yield request
            # Nobody is made to sign in just to listen to a session, or to end it.
            if response.status_code not in (401, 403) or _is_incidental(request):
                return
        try:
            for tries_left in (2, 1, 0):
                request.headers.pop("authorization", None)
                try:
                    async with aclosing(self._once(request, tries_left)) as flow:
                        outgoing = await anext(flow)
                        while True:
                            outgoing = await flow.asend((yield outgoing))
                except StopAsyncIteration:
                    return
                except _TryAgain:
                    continue
        except Exception as error:
            lacks_handler = isinstance(error, OAuthFlowError) and "handler provided" in str(error)
            reason = _NO_HANDLERS if lacks_handler else describe(error).rstrip(".")
            raise NotSignedIn(self._mask(f"Signing in failed: {reason}.")) from None

    async def _once(self, request: httpx.Request, tries_left: int) -> Flow:
        """One run of the flow, which stops short of a new sign-in while a refresh may do.

        A provider does not know when a stored token expires. So it sends that token, and on a 401
        has its user sign in again. Without its `redirect_handler`, it stops just before that, and
        has then found the endpoint to which the refresh token may be sent.
        """
        oauth, handler, is_stopped = self._oauth, None, False
        try:
            async with (
                AsyncExitStack() as refresh,
                aclosing(self._auth.async_auth_flow(request)) as flow,
            ):
                await self._wait_for_others_refresh(refresh)
                outgoing = await anext(flow)
                has_refreshed = outgoing is not request
                while True:
                    self._note_secrets(outgoing)
                    if outgoing is request:
                        await refresh.aclose()
                    response = yield outgoing
                    if oauth and outgoing is request and response.status_code == 401 and tries_left:
                        if has_refreshed and not oauth.current_tokens:
                            raise _TryAgain  # another provider may have stored newer tokens
                        if oauth.can_refresh_token() and not (has_refreshed or is_stopped):
                            handler, oauth.redirect_handler = oauth.redirect_handler, None
                            is_stopped = True
                    outgoing = await flow.asend(response)
        except StopAsyncIteration:
            return
        except OAuthFlowError as error:
            if not (oauth and is_stopped and "handler provided" in str(error)):
                raise
            oauth.token_expiry_time = 1
            raise _TryAgain from None
        finally:
            if oauth and is_stopped:
                oauth.redirect_handler = handler

    async def _wait_for_others_refresh(self, refresh: AsyncExitStack) -> None:
        """Lets only one provider on any worker spend a refresh token. The others take its tokens.

        A server that sees such a token twice may take it for stolen, and sign the user out.
        """
        oauth = self._oauth
        if not (oauth and (old := oauth.current_tokens)) or oauth.is_token_valid():
            return
        if old.refresh_token and self._refreshes:
            turn = self._refreshes.holding(digest(old.refresh_token), _LONGEST_REFRESH_SECONDS)
            await refresh.enter_async_context(turn)
            stored = await oauth.storage.get_tokens()
            if stored and stored.access_token != old.access_token and not oauth.is_token_valid():
                oauth.current_tokens, oauth.token_expiry_time = stored, None

    def _note_secrets(self, request: httpx.Request) -> None:
        tokens = self._oauth and self._oauth.current_tokens
        registration = self._oauth and self._oauth.client_info
        secrets = (
            request.headers.get("authorization", ""),
            (tokens and tokens.refresh_token) or "",
            (registration and registration.client_secret) or "",
        )
        self._mask.add(*secrets)
        self._tokens.add(*secrets)


def _is_incidental(request: httpx.Request) -> bool:
    return request.method != "POST" and "mcp-session-id" in request.headers


class _TryAgain(Exception):
    """The flow is to run again from its start."""
