-- Add this to init.lua. `novelkit` must be on the PATH.
vim.lsp.config("novelkit", {
  cmd = { "novelkit", "lsp" },
  filetypes = { "markdown", "text" },
  root_markers = { "novelkit.toml" },
})
vim.lsp.enable("novelkit")
