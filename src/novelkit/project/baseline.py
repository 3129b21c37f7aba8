"""Making a baseline of the findings that files have now."""

from collections import defaultdict
from pathlib import Path

from novelkit.core.errors import InputError
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.project.batch import Batch
from novelkit.settings.baseline import Dismissal, baseline_file, replace_dismissals

FileDismissals = dict[Path, tuple[Dismissal, ...]]


def dismiss_all(batch: Batch) -> dict[Path, FileDismissals]:
    """Dismisses every finding that the files have now. Gives what each baseline file got."""
    if STDIN in batch.names:
        raise InputError("a baseline is kept by file, so standard input can't have one")
    found: dict[Path, FileDismissals] = defaultdict(dict)

    def collect(manuscript: Manuscript) -> None:
        examination = batch.snapshot.oracle(manuscript.path).examine(manuscript.text)
        found[baseline_file(manuscript.path)][manuscript.path] = tuple(examination.dismissals.values())

    batch.run(collect, "analyzing")
    for path, dismissals in found.items():
        replace_dismissals(path, dismissals)
    return found
