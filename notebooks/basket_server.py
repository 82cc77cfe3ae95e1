"""The MCP server of the quick start. Its basket lasts as long as its process."""

from mcp.server.fastmcp import FastMCP

server = FastMCP("basket", log_level="WARNING")
basket = []


@server.tool()
def add_to_basket(item: str) -> str:
    """Adds an item to the basket."""
    basket.append(item)
    return f"Added {item}."


@server.tool()
def list_basket() -> str:
    """Lists what is in the basket."""
    return ", ".join(basket) or "The basket is empty."


if __name__ == "__main__":
    server.run()
