"""The MCP server: `Project` as tools for an agent."""
