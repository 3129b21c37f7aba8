"""What shows that a draft is unfinished or damaged: notes, placeholders, duplicates, a cut-off ending."""
