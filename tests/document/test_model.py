import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText, clean
from novelkit.document.model import Document
from novelkit.document.words import Terms

pieces = st.sampled_from(
    ["가", unicodedata.normalize("NFD", "각"), "\r\n", "\n", "\u200b", "\u00a0", "🔥", "\ud800"]
)


@given(st.lists(pieces, max_size=12).map("".join))
def test_every_clean_character_maps_to_its_source(source):
    cleaned = CleanText(source)
    for index, character in enumerate(cleaned.text):
        assert clean(cleaned.source_span(Span(index, index + 1)).of(source)) == character


def test_a_name_is_one_noun_with_any_particle_but_not_inside_a_word():
    document = Document("붉은 달 기사단이 라이에게 라이터를 줬다.", Terms(["붉은 달 기사단", "라이", "달"]))
    nouns = [token.form for token in document.paragraph_tokens[0] if token.tag.startswith("NN")]
    assert nouns == ["붉은 달 기사단", "라이", "라이터"]


def test_names_do_not_leak_into_the_next_document():
    text = "붉은 달이 떴다."
    assert Document(text, Terms(["붉은 달"])).paragraph_tokens[0][0].form == "붉은 달"
    assert Document(text).paragraph_tokens[0][0].form == "붉"


def test_a_very_long_line_is_analysed_to_its_end():
    text = "그는 천천히 걸었다. " * 600 + "1" * 70_000 + " 끝이다."
    tokens = Document(text).paragraph_tokens[0]
    assert sum(token.form == "천천히" for token in tokens) == 600
    assert sum(token.end - token.start for token in tokens if token.tag == "SN") == 70_000
    assert tokens[-1].end == len(text)
