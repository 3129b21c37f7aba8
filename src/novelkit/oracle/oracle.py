"""Running the checks over a text and drawing up the report."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING

from novelkit.checks.check import run_check
from novelkit.checks.draft.check import leftovers
from novelkit.checks.registry import build_checks
from novelkit.checks.sense import RULES_BY_KIND
from novelkit.checks.serial.facts import EpisodeFacts, facts_of
from novelkit.checks.serial.rules import RULES as SERIAL_RULES
from novelkit.checks.serial.serial import SerialCheck
from novelkit.checks.style.score import StyleScore, style_score
from novelkit.core.errors import InputError
from novelkit.core.finding import SEVERITY_RANK, Finding, Flag, at_least
from novelkit.core.result import Directive, Report
from novelkit.document.exporting import ExportStyle
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.files.cache import Cache
from novelkit.files.reading import MAX_BYTES
from novelkit.glossary.loading import glossary_of
from novelkit.glossary.model import SpeechLevels
from novelkit.oracle.context import FileContext
from novelkit.oracle.directives import cap_directives, rank_directives
from novelkit.oracle.dismissal import dismissals_of, finding_id, silenced
from novelkit.oracle.locating import Locator
from novelkit.oracle.remarks import Remark, flags_of
from novelkit.oracle.screening import Protection, one_per_fault, outside, outside_serial_nouns
from novelkit.oracle.selection import enabled_rules, known_selectors, require_known, selectors_of
from novelkit.oracle.suppression import Suppressions
from novelkit.oracle.verdict import assess, cause_of, causes_to_revise, in_one_sentence
from novelkit.settings.baseline import Dismissal
from novelkit.settings.model import Settings

if TYPE_CHECKING:
    from novelkit.checks.guideline.allowance import Allowance


@dataclass(frozen=True, slots=True)
class Examination:
    document: Document
    flags: tuple[Flag, ...]
    """All that stand, of every severity, in report order."""
    work: tuple[Finding, ...]
    """The report's findings and, for a REVISE, the lighter ones that stand between it and a PASS."""
    directives: tuple[Directive, ...]
    """All of them, ranked; the report has those of one pass."""
    report: Report
    dismissals: Mapping[Flag, Dismissal]
    """What would silence each flag, in text order; those that are dismissed already too."""


@dataclass(frozen=True, slots=True)
class ChapterResult:
    """What the checks make of a text by itself. This is the slow part, and can be kept."""

    flags: tuple[Flag, ...]
    score: StyleScore


class Oracle:
    """Threads can share one. What it keeps between texts is in its cache."""

    def __init__(
        self, settings: Settings, speech_levels: SpeechLevels | None = None, cache: Cache | None = None
    ) -> None:
        self.cache = cache or Cache()
        self.settings = settings
        guide = None
        self._allowance: Allowance | None = None
        if settings.guide is not None:
            from novelkit.checks.guideline import allowance
            from novelkit.guide.loading import load_guide

            guide = load_guide(settings.guide)
            self._allowance = allowance.Allowance(guide)
        self.guidance: tuple[str, ...] = guide.guidance if guide else ()
        """What the guide says that no rule checks, for a model's prompts."""
        checks = build_checks(settings, guide)
        self.glossary = glossary_of(settings).extended(speech_levels=speech_levels)
        self.rules = {rule.id: rule for check in checks for rule in check.rules}
        self.rules |= {rule.id: rule for rule in (*SERIAL_RULES, *RULES_BY_KIND.values())}
        self.enabled = enabled_rules(self.rules.values(), settings)
        owners = {rule.id: check for check in checks for rule in check.rules}
        self._checks = [
            (check, ids)
            for check in checks
            if (ids := {rule.id for rule in check.rules if owners[rule.id] is check} & self.enabled)
        ]
        self._serial_ids = {rule.id for rule in SERIAL_RULES} & self.enabled
        self.checks_serial = bool(self._serial_ids)
        self._selectors = known_selectors(self.rules.values())
        for selector, origin in self._allowance.selectors() if self._allowance else ():
            require_known([selector], self._selectors, f"{origin}: allow.rules")
        self._terms = Terms(self.glossary.words)
        self._style = ExportStyle(**settings.export.model_dump())
        self._allowed = Terms(settings.allow)
        self._context = FileContext()
        self._remarks: tuple[Remark, ...] = ()

    def for_file(self, context: FileContext) -> "Oracle":
        placed = copy(self)
        placed._context = context
        return placed

    def with_remarks(self, remarks: Iterable[Remark]) -> "Oracle":
        """It also reports what a model noticed, wherever the quotes still stand."""
        told = copy(self)
        told._remarks = (*self._remarks, *(remark for remark in remarks if remark.rule in self.enabled))
        return told

    def parse(self, text: str) -> Document:
        if len(text) > MAX_BYTES:
            raise InputError(f"the text has {len(text):,} characters; the limit is {MAX_BYTES:,}")
        return Document(text, self._terms, self.cache, self._context.cancel, self._style)

    def flags(self, document: Document) -> tuple[Flag, ...]:
        """What the checks find, less what is silenced, protected or repeated; by severity, then position."""
        own, serial = self._raised(document), list(self._serial_flags(document))
        return _standing([*outside_serial_nouns(own, serial), *self._heard(document, own, serial)])

    def examine(self, text: str) -> Examination:
        document = self.parse(text)
        return self.judge(document, self.check_chapter(document), self._serial_flags(document))

    def check_chapter(self, document: Document) -> ChapterResult:
        raised = self._raised(document)
        return ChapterResult(_standing(raised), style_score(document, raised, self.settings))

    def facts(self, document: Document) -> EpisodeFacts:
        return facts_of(document, self.glossary, self._context.attributions)

    def judge(self, document: Document, chapter: ChapterResult, serial_flags: Iterable[Flag]) -> Examination:
        """Needs no morphemes."""
        serial_flags = list(serial_flags)
        serial = self._heard(document, chapter.flags, serial_flags)
        standing = _standing([*outside_serial_nouns(chapter.flags, serial_flags), *serial])
        dismissals = dismissals_of(standing, document)
        dismissed = silenced(dismissals, self._context.dismissed)
        flags = tuple(flag for flag in standing if flag not in dismissed)
        shown = [flag for flag in flags if at_least(flag.severity, self.settings.lowest_shown)]
        locator = Locator(document)
        findings = tuple(locator.finding(flag, finding_id(dismissals[flag])) for flag in shown)
        causes = causes_to_revise(flags, chapter.score)
        unshown = _unshown_work(chapter.score.wear, flags, shown, dismissed) if causes else ()
        work = (*findings, *map(locator.finding, unshown))
        directives = rank_directives(document, work, self.rules, self.settings)
        report = Report(
            verdict="REVISE" if causes else "PASS",
            reason=in_one_sentence(causes),
            reasons=tuple(in_one_sentence([cause]) for cause in causes),
            assessment=assess(document, flags, shown, chapter.score),
            habits=locator.habits(serial),
            segments=locator.segments(),
            findings=findings,
            hidden_findings=len(flags) - len(shown),
            directives=cap_directives(directives, self.settings.max_directives),
            dismissed_findings=len(standing) - len(flags),
        )
        return Examination(document, flags, work, tuple(directives), report, dismissals)

    def _raised(self, document: Document) -> list[Flag]:
        found = (
            flag for check, ids in self._checks for flag in run_check(check, document) if flag.rule in ids
        )
        screened = self._screened(document, found)
        return outside(leftovers(screened), screened)

    def _serial_flags(self, document: Document) -> Iterable[Flag]:
        if not self.checks_serial:
            return ()
        serial, facts = self._context.serial, self.facts(document)
        return serial(facts) if serial else SerialCheck(self.glossary).find([("", facts)], 0)

    def _heard(self, document: Document, own: Iterable[Flag], serial: Iterable[Flag]) -> list[Flag]:
        """The serial's and the model's flags that are neither off, silenced nor protected."""
        wanted = [flag for flag in serial if flag.rule in self._serial_ids]
        wanted += flags_of(self._remarks, document, self.rules)
        return outside(leftovers(own), self._screened(document, wanted)) if wanted else []

    def _screened(self, document: Document, flags: Iterable[Flag]) -> list[Flag]:
        suppressions = Suppressions(document, self._selectors)
        protection = Protection(document, self._allowed)
        heard = (flag for flag in flags if not suppressions.silences(flag.rule, flag.type, flag.start))
        if self._allowance:
            allowed = self._allowance.within(document)
            heard = (flag for flag in heard if not allowed.silences(flag, selectors_of(flag.rule, flag.type)))
        return list(filter(None, map(protection.screen, heard)))


def _standing(raised: Iterable[Flag]) -> tuple[Flag, ...]:
    standing = one_per_fault(flag for flag in raised if not flag.tolerated)
    return tuple(sorted(standing, key=lambda f: (SEVERITY_RANK[f.severity], f.start, f.end, f.rule)))


def _unshown_work(
    wear: Iterable[Flag], flags: Iterable[Flag], shown: Collection[Flag], dismissed: Collection[Flag]
) -> tuple[Flag, ...]:
    """A REVISE needs directives, also where its causes lie below the minimum severity."""
    visible = set(shown)
    worn = [flag for flag in wear if flag not in visible]
    hidden = [] if any(map(cause_of, shown)) else [flag for flag in flags if cause_of(flag)]
    # Dismissing a finding doesn't raise the score, so it may be all that is left to do.
    return _standing(hidden + ([flag for flag in worn if flag not in dismissed] or worn))
