"""Measuring a writer's own chapters, so that style is judged against their voice."""

from pathlib import Path

from novelkit.checks.style.checks import StyleCheck
from novelkit.checks.style.rates import calibration_of, load_calibration
from novelkit.checks.style.tally import Tally
from novelkit.core.errors import InputError, SettingsError
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.files.atomic import write_atomically
from novelkit.files.manuscript import Manuscript
from novelkit.project.batch import Batch
from novelkit.settings.model import Settings

_FEWEST_CHARACTERS = 5000


def calibrate(batch: Batch, settings: Settings, target: Path) -> tuple[int, int]:
    """Writes `target`. Gives the number of files and of characters that were measured."""
    if target.exists():
        try:
            load_calibration(target)
        except SettingsError:
            raise InputError(
                f"{target}: not a calibration that this novelkit reads, so it is left as it is"
            ) from None

    check, terms, tally = StyleCheck(settings.profile, {}), Terms(settings.names), Tally()

    def count(manuscript: Manuscript) -> None:
        document = Document(manuscript.text, terms)
        tally.add(document, check.hits(document))

    files = len(batch.run(count))
    characters = tally.characters.total()
    if characters < _FEWEST_CHARACTERS:
        raise InputError(
            f"calibrating takes {_FEWEST_CHARACTERS:,} characters of story; there are {characters:,}"
        )
    calibration = calibration_of(tally, (rule.id for rule in check.rules))
    write_atomically(target, (calibration.model_dump_json(indent=1) + "\n").encode())
    return files, characters
