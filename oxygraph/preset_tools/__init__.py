"""Ready-made hubs: put `preset_tools.time_tools` in the `oxy_space`, and its name in `tools`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oxygraph.errors import suggest

# Loaded on first use, so that a program imports only what it declares.
_MODULES = {
    "time_tools": "time",
    "file_tools": "files",
    "make_file_tools": "files",
    "document_tools": "documents",
    "make_document_tools": "documents",
    "math_tools": "math",
    "http_tools": "http",
    "make_http_tools": "http",
    "shell_tools": "shell",
    "make_shell_tools": "shell",
    "python_tools": "python",
    "make_python_tools": "python",
    "ssh_tools": "ssh",
    "make_ssh_tools": "ssh",
    "oxy_manage_tools": "organization",
    "make_oxy_manage_tools": "organization",
    "make_search_tools": "search",
    "todo_tools": "todos",
    "make_todo_tools": "todos",
    "memory_tools": "memory",
    "make_memory_tools": "memory",
    "string_tools": "strings",
    "system_tools": "system",
    "image_gen_tools": "images",
    "make_image_gen_tools": "images",
    "workspace_tools": "workspace",
    "make_workspace_tools": "workspace",
}

if TYPE_CHECKING:
    from oxygraph.preset_tools.documents import document_tools as document_tools
    from oxygraph.preset_tools.documents import make_document_tools as make_document_tools
    from oxygraph.preset_tools.files import file_tools as file_tools
    from oxygraph.preset_tools.files import make_file_tools as make_file_tools
    from oxygraph.preset_tools.http import http_tools as http_tools
    from oxygraph.preset_tools.http import make_http_tools as make_http_tools
    from oxygraph.preset_tools.images import image_gen_tools as image_gen_tools
    from oxygraph.preset_tools.images import make_image_gen_tools as make_image_gen_tools
    from oxygraph.preset_tools.math import math_tools as math_tools
    from oxygraph.preset_tools.memory import make_memory_tools as make_memory_tools
    from oxygraph.preset_tools.memory import memory_tools as memory_tools
    from oxygraph.preset_tools.organization import make_oxy_manage_tools as make_oxy_manage_tools
    from oxygraph.preset_tools.organization import oxy_manage_tools as oxy_manage_tools
    from oxygraph.preset_tools.python import make_python_tools as make_python_tools
    from oxygraph.preset_tools.python import python_tools as python_tools
    from oxygraph.preset_tools.search import make_search_tools as make_search_tools
    from oxygraph.preset_tools.shell import make_shell_tools as make_shell_tools
    from oxygraph.preset_tools.shell import shell_tools as shell_tools
    from oxygraph.preset_tools.ssh import make_ssh_tools as make_ssh_tools
    from oxygraph.preset_tools.ssh import ssh_tools as ssh_tools
    from oxygraph.preset_tools.strings import string_tools as string_tools
    from oxygraph.preset_tools.system import system_tools as system_tools
    from oxygraph.preset_tools.time import time_tools as time_tools
    from oxygraph.preset_tools.todos import make_todo_tools as make_todo_tools
    from oxygraph.preset_tools.todos import todo_tools as todo_tools
    from oxygraph.preset_tools.workspace import make_workspace_tools as make_workspace_tools
    from oxygraph.preset_tools.workspace import workspace_tools as workspace_tools
else:

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"preset_tools has no {name!r}. {suggest(name, _MODULES)}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return list(_MODULES)
