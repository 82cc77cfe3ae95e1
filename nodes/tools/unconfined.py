"""Tools that act with all of the program's rights, such as a shell. Users get none by default."""

from typing import Any, Self

from oxygraph.errors import CallFailed
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.tools.function import FunctionHub, FunctionTool
from oxygraph.schemas import OxyRequest, OxyResponse


class Unconfined(Oxy):
    """The base class of components through which a model can do all that the program can."""

    is_open_to_users: bool = False
    """Whether it may run in a user's turn with no approver, as in a container of that user's.

    Otherwise it needs `approvers`, or a system whose users could reach it does not start.
    """


class UnconfinedTool(FunctionTool, Unconfined):
    """One such tool."""

    @property
    def is_closed_to_users(self) -> bool:
        """Without `approvers`, users approve their own calls. A rule may let some calls pass."""
        return not (self.is_open_to_users or (self.approvers and self.needs_approval is True))

    def work_middleware(self) -> list[Middleware]:
        return [self._refuse_users, *super().work_middleware()]

    async def _refuse_users(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """The check at start-up cannot see a turn that code begins, or a call that it makes."""
        if self.is_closed_to_users and request.frame.run.trust.is_user:
            raise CallFailed(
                f"{self.name!r} does not run in a user's turn. The program has to give it "
                "approvers, or is_open_to_users=True."
            )
        return await call_next(request)


class UnconfinedHub(FunctionHub, Unconfined):
    """A set of such tools."""

    def with_fields(self, **fields: Any) -> Self:
        """Returns a new hub with the same tools. Unlike `model_copy`, it checks the fields."""
        own: dict[str, Any] = {
            name: getattr(self, name) for name in self.model_fields_set - {"mas"}
        }
        own["function_tools"] = self.function_tools
        return type(self)(**own | fields)

    def tools(self) -> list[BaseTool]:
        return [
            UnconfinedTool.model_construct(
                tool.model_fields_set, **dict(tool), is_open_to_users=self.is_open_to_users
            )
            for tool in super().tools()
        ]
