"""Which model, and how freely, repairs each type of finding."""

from dataclasses import replace

from novelkit.core.finding import FindingType
from novelkit.core.result import Route
from novelkit.settings.model import Settings

_ROUTES: dict[FindingType, Route] = {
    "proofreading": Route("haiku", 0.2, "low"),
    "name": Route("haiku", 0.2, "low"),
    "draft": Route("sonnet", 0.3, "low"),
    "sense": Route("sonnet", 0.2, "high"),
    "continuity": Route("sonnet", 0.2, "medium"),
    "honorific": Route("sonnet", 0.3, "low"),
    "guideline": Route("sonnet", 0.3, "low"),
    "banned-expression": Route("sonnet", 0.4, "low"),
    "translationese": Route("sonnet", 0.4, "medium"),
    "filter-word": Route("sonnet", 0.4, "medium"),
    "rhythm": Route("opus", 0.6, "medium"),
    "repetition": Route("opus", 0.7, "high"),
}


def route_for(finding_type: FindingType, settings: Settings) -> Route:
    own = settings.routes.get(finding_type)
    return replace(_ROUTES[finding_type], **(own.model_dump(exclude_none=True) if own else {}))
