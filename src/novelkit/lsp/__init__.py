"""The language server: `Project` for the buffers of a code editor."""
