"""Search of a folder of documents, by keywords and, with `MAS(embeddings=)`, by meaning too."""

import os
from pathlib import Path
from typing import Annotated, Any

from langchain_core.embeddings import Embeddings
from pydantic import Field, PrivateAttr

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.function import FunctionTool
from oxygraph.preset_tools.own_files import OwnFiles
from oxygraph.preset_tools.search.library import Library
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.digests import digest

_INDEX_VERSION = "1"  # raise it when passages or terms change, so that folders are indexed anew
_LONGEST_WAIT = 30  # seconds, for the index
_ABOUT = (
    "Search the documents. Gives the best passages, each with its file and its page, sheet or "
    "line. If they do not answer the question, search again with other words."
)


def make_search_tools(
    folder: str | os.PathLike[str], top_k: int = 5, **fields: Any
) -> ToolProvider:
    """The tool `search_documents`, which gives the `top_k` best passages of a folder's documents.

    `fields` are the hub's, such as `name`. A `desc` tells the model what the documents are about.
    """
    path = Path(folder).expanduser().absolute()
    fields = {"name": "search_tools"} | fields
    return SearchTools(**fields, folder=path, top_k=top_k)


class SearchTools(ToolProvider):
    """The hub that `make_search_tools` gives."""

    folder: Path
    """The folder that is searched, with those below it."""
    top_k: int = Field(default=5, ge=1, le=100)
    """How many passages a search gives."""

    _libraries: dict[MAS, Library] = PrivateAttr(default_factory=dict)

    async def init(self) -> None:
        folder, embeddings = self.folder.resolve(), self.mas.embeddings
        if not folder.is_dir():
            raise ConfigError(
                f"{self.name!r} searches {self.folder}, which is no folder. "
                "Create it, or give make_search_tools another."
            )
        what = OwnFiles(folder).describe(folder)
        if what or folder == Path(settings.tool.user_files_dir).resolve():
            raise ConfigError(
                f"{self.name!r} may not search {self.folder}, which is "
                f"{what or 'where all users have their own files'}. Give it another folder."
            )
        if not isinstance(embeddings, Embeddings | None):
            raise ConfigError(
                "embeddings of the MAS must be a LangChain Embeddings, such as OpenAIEmbeddings(), "
                f"not a {type(embeddings).__name__}."
            )

    def tools(self) -> list[BaseTool]:
        about = f"{_ABOUT} {self.desc}".strip()
        return [FunctionTool(name="search_documents", desc=about, func_process=self._search)]

    async def _search(
        self, query: Annotated[str, Field(min_length=1, max_length=1000)], request: OxyRequest
    ) -> dict[str, Any]:
        patience = min((self.timeout or _LONGEST_WAIT * 2) / 2, _LONGEST_WAIT)
        return await self._library_of(request.mas).search(query, self.top_k, patience)

    def _library_of(self, mas: MAS) -> Library:
        """Several systems may share the hub. Each has a library, from its first search on."""
        if mas not in self._libraries:
            folder = self.folder.resolve()
            name = digest(_INDEX_VERSION, mas.name, os.fsencode(folder))
            cache = Path(settings.cache.save_dir, "search", f"{name}.db").absolute()
            may_write = mas.storage_url != "memory"
            self._libraries[mas] = Library(folder, cache if may_write else None, mas.embeddings)
            mas.resources.push_async_callback(lambda: self._libraries.pop(mas).close())
        return self._libraries[mas]
