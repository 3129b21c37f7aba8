"""Whether text that is no rule may limit one, by data/guide/exceptions.yaml."""

from collections.abc import Iterable

from novelkit.guide.reading.setting import PERSONAL, Setting
from novelkit.guide.reading.vocabulary import compiled, pattern, read_data, says


def limits_its_item(text: str, setting: Setting) -> bool:
    """For a part of the rule's own item, or an item under it."""
    if _has(text, setting, "honoured") or says("inclusive", text):
        return False
    if _has(text, setting, "unsettled") or says("withdrawal", text) or says("hedge", text):
        return True
    if says("own_subject", text) and not says("scoped", text) and topic_of(setting) not in topics_in(text):
        return False
    if says("exception", text) or says("place" if says("reason", text) else "restriction", text):
        return True
    is_on_another_topic = bool(topics_in(text)) and topic_of(setting) not in topics_in(text)
    return setting.key.startswith((*PERSONAL, "budget.")) and not (
        says("supporting", text) or is_on_another_topic
    )


def stops_the_rule(text: str, setting: Setting) -> bool:
    """For an exception in another item. 프롤로그는 예외 names no topic, and so fits any rule before it."""
    topics = topics_in(text)
    is_about_it = not topics or topic_of(setting) in topics
    return is_about_it and not setting.key.startswith("allow.") and not _has(text, setting, "honoured")


def exempt_episodes(texts: Iterable[str]) -> list[Setting]:
    """The kinds of episode that these exceptions free from the length."""
    named = " ".join(match[0] for text in texts for match in pattern("macros", "exempted").finditer(text))
    kinds = dict.fromkeys(pattern("macros", "special_episode").findall(named))
    return [Setting("allow.episodes", kind) for kind in kinds]


def topic_of(setting: Setting) -> str:
    if setting.key.startswith(("forbidden.", "budget.")):
        return str(setting.value[0] if isinstance(setting.value, tuple) else setting.value)
    return _entry_of(setting)


def topics_in(text: str) -> set[str]:
    entries = read_data("exceptions").items()
    return (
        {name for name, entry in entries if "about" in entry and compiled(entry["about"]).search(text)}
        | {cited[1:-1] for cited in pattern("macros", "quoted").findall(text)}
        | {mark for mark in "!?…—~;" if pattern("words", f"mark={mark}").search(text)}
    )


def _entry_of(setting: Setting) -> str:
    return next((name for name in read_data("exceptions") if setting.key.startswith(name)), setting.key)


def _has(text: str, setting: Setting, field: str) -> bool:
    source = read_data("exceptions").get(_entry_of(setting), {}).get(field)
    return source is not None and compiled(source).search(text) is not None
