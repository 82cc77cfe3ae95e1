"""What all runs of one MAS share."""

from dataclasses import dataclass
from typing import Any

from oxygraph.nodes.oxy import Hook
from oxygraph.runtime.global_data import GlobalData
from oxygraph.runtime.registry import Registry
from oxygraph.runtime.turn import Turns
from oxygraph.storage.backend import Storage


@dataclass(slots=True)
class Services:
    mas: Any  # handed to components as `oxy_request.mas`
    registry: Registry
    storage: Storage
    turns: Turns
    global_data: GlobalData
    func_process_message: Hook | None
