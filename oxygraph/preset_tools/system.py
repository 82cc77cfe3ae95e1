"""Describes the machine that runs the agent. Each tool answers with JSON."""

import platform
import sys
from pathlib import Path

from oxygraph.errors import needs_extra
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.support.codec import to_text

_CPU_SAMPLE_SECONDS = 0.2

system_tools = FunctionHub(name="system_tools", desc="Describes this machine and its load.")
"""Tools that describe this machine and its load."""


@system_tools.tool
def get_system_info() -> str:
    """Name this machine, its operating system, its processor and its version of Python."""
    facts = platform.uname()._asdict() | {"python_version": platform.python_version()}
    return to_text(facts | {"architecture": "64bit" if sys.maxsize > 2**32 else "32bit"})


@system_tools.tool
def get_system_usage() -> str:
    """Measure how much of the processor, the memory and the working folder's disk is in use."""
    with needs_extra("system", "get_system_usage"):
        import psutil
    memory, disk = psutil.virtual_memory(), psutil.disk_usage(str(Path.cwd()))
    sizes = {"memory_total": memory.total, "memory_available": memory.available}
    sizes |= {"disk_total": disk.total, "disk_used": disk.used, "disk_free": disk.free}
    shares = {"cpu": psutil.cpu_percent(_CPU_SAMPLE_SECONDS)}
    shares |= {"memory": memory.percent, "disk": disk.percent}
    return to_text(
        {f"{name}_percent": share for name, share in shares.items()}
        | {f"{name}_gb": round(size / 2**30, 2) for name, size in sizes.items()}
    )
