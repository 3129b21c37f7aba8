"""Reading an item of a guide: its words, its clauses, and the forms that they fit."""
