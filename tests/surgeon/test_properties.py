import unicodedata

from hypothesis import given
from hypothesis import strategies as st

import novelkit
from novelkit.document.cleaning import clean

WRONG = ["몇일", "할수있다", "안되요", "됬다", "말하였다.", "검를", "사과, 그리고", "케잌을"]
OTHER = [
    "그는",
    "비가 왔다.",
    "“",
    "”",
    '"',
    "[",
    "]",
    "# ",
    "<!--",
    "-->",
    "🔥",
    "**",
    "_",
    "\u200b",
    "\n",
    "\r\n",
    " ",
    " ",
]
chapters = st.lists(st.sampled_from(WRONG + OTHER), max_size=14).map("".join)


@given(chapters | st.text(max_size=30))
def test_segments_join_back_to_the_input(text):
    assert "".join(text[s.start : s.end] for s in novelkit.analyze(text).segments) == text


@given(chapters, st.booleans())
def test_only_the_edits_change_and_none_is_in_system_or_markup(text, unsafe):
    revision = novelkit.revise(text, unsafe=unsafe)
    rebuilt = text
    for edit in reversed(revision.edits):
        rebuilt = rebuilt[: edit.start] + edit.text + rebuilt[edit.end :]
    assert rebuilt == revision.text
    if not unsafe:
        fixed = [segment for segment in revision.before.segments if segment.voice in ("system", "markup")]
        assert not any(edit.overlaps(segment) for edit in revision.edits for segment in fixed)


@given(chapters, st.booleans())
def test_revising_twice_equals_revising_once(text, unsafe):
    once = novelkit.revise(text, unsafe=unsafe).text
    assert novelkit.revise(once, unsafe=unsafe).edits == ()


@given(chapters)
def test_decomposed_text_is_revised_alike_and_stays_decomposed(text):
    revised = novelkit.revise(unicodedata.normalize("NFD", text)).text
    assert unicodedata.is_normalized("NFD", revised)
    assert clean(revised) == clean(novelkit.revise(text).text)
