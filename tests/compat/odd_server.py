"""An MCP server with a banner, a cursor that never changes, and a tool that comes and goes."""

import json
import os
import sys


def send(**message):
    print(json.dumps({"jsonrpc": "2.0"} | message), flush=True)


print("Odd server 1.0\n\nListening on stdio", flush=True)
tools, orders_calls = ["login"], 0
for line in sys.stdin:
    request = json.loads(line)
    params = request.get("params", {})
    match request["method"]:
        case "initialize":
            about = {"serverInfo": {"name": "odd", "version": "1"}, "capabilities": {"tools": {}}}
            send(id=request["id"], result=about | {"protocolVersion": params["protocolVersion"]})
        case "notifications/initialized":
            send(method="notifications/tools/list_changed")
        case "tools/list":
            listed = [{"name": name, "inputSchema": {"type": "object"}} for name in tools]
            send(id=request["id"], result={"tools": listed, "nextCursor": "same"})
        case "tools/call":
            orders_calls += params["name"] == "orders"
            tools = ["login", "orders"] if orders_calls < 2 else ["login"]
            send(method="notifications/tools/list_changed")
            text = f"{params['name']} ran {os.environ.get('GREETING', '')}".strip()
            send(id=request["id"], result={"content": [{"type": "text", "text": text}]})
