"""Lining up the rows of a source, a hypothesis and a gold file."""

from collections.abc import Sequence
from pathlib import Path

from novelkit.core.errors import InputError
from novelkit.correction.table import Table, column_key

# Aligning two unlike texts takes quadratic time.
_LONGEST_ROW = 100_000


def paired_texts(files: Sequence[tuple[Path, Table]], id_column: str) -> list[list[str]]:
    """Each file's sentences in the order of the first: by id if every row has one, else by position."""
    (source, source_table), key = files[0], column_key(id_column)
    texts = [_texts(path, table) for path, table in files]
    if not texts[0]:
        raise InputError(f"{source}: has no rows to score")
    for (path, _), column in zip(files, texts, strict=True):
        if len(column) != len(texts[0]):
            raise InputError(f"{path}: has {len(column):,} rows, but {source} has {len(texts[0]):,}")
    wanted = _ids(source_table, key)
    for index, (path, table) in enumerate(files):
        ids = _ids(table, key)
        if ids and wanted and ids != wanted:
            by_id = dict(zip(ids, texts[index], strict=True))
            if missing := [row_id for row_id in wanted if row_id not in by_id]:
                raise InputError(f"{path}: has no row with {id_column} '{missing[0]}', which {source} has")
            if len(set(wanted)) < len(wanted):
                raise InputError(f"{path}: its rows are in another order than {source}'s, and ids repeat")
            texts[index] = [by_id[row_id] for row_id in wanted]
    return texts


def _texts(path: Path, table: Table) -> list[str]:
    if table.skipped:
        raise InputError(f"{path}: line {table.skipped[0]} has more cells than the header")
    texts = []
    for row in table.rows:
        cell = row.cells.get(table.column)
        if cell is None:
            raise InputError(f"{path}: line {row.line} has no '{table.column}'")
        if len(cell.value) > _LONGEST_ROW:
            raise InputError(f"{path}: line {row.line} is too long; the limit is {_LONGEST_ROW:,} characters")
        texts.append(cell.value)
    return texts


def _ids(table: Table, key: str) -> list[str]:
    ids = [row.cells[key].value.strip() for row in table.rows if key in row.cells]
    return ids if len(ids) == len(table.rows) else []
