import pytest

from novelkit.core.edit import apply_edits


def story(name):
    topic, subject = ("은", "이") if (ord(name[-1]) - ord("가")) % 28 else ("는", "가")
    return f"{name}{topic} 고개를 들었다. {name}{subject} 말했다. {name}의 눈이 빛났다. " * 2


def texts_of(found):
    return [text for _, text, _ in found]


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("강도윤", "강도운은 웃었다.", "강도윤은 웃었다."),
        ("강도윤", "도운이 고개를 저었다.", "도윤이 고개를 저었다."),
        ("강도윤", "\n“도운아, 일어나.”", "\n“도윤아, 일어나.”"),
        ("강도윤", "도운이 문을 열었다.", "도윤이 문을 열었다."),
        ("강도윤", "강도유는 웃었다.", "강도윤은 웃었다."),
        ("한서아", "한서안에게 갔다.", "한서아에게 갔다."),
        ("카르딘", "카르덴의 검이었다.", "카르딘의 검이었다."),
        ("세르피나", "세피르나는 웃었다.", "세르피나는 웃었다."),
    ],
)
def test_a_typo_gets_an_unsafe_fix_with_its_particle(judge, name, wrong, right):
    text = story(name) + wrong
    ((_, _, flag),) = judge([text])
    assert (flag.fix.safety, apply_edits(text, flag.fix.edits)) == ("unsafe", story(name) + right)


def test_a_typo_is_found_by_the_other_episodes(judge):
    assert texts_of(judge([story("강도윤"), "비가 왔다. 강도운은 우산을 폈다."])) == ["강도운"]


def test_a_typo_is_found_by_the_glossary_alone(judge):
    assert texts_of(judge(["강도운은 우산을 폈다."], characters={"강도윤": []})) == ["강도운"]


@pytest.mark.parametrize(
    "other",
    [
        "동생 강도준은 집에 있었다.",
        "강도윤과 강도준은 형제였다.",
        "강도준이라는 사내가 찾아왔다.",
        "“도준아, 밥 먹어.” 도윤이 말했다.",
        "\n\n* * *\n\n강도준은 집에 있었다. 강도준이 창을 열었다.",
        "김도준은 문을 열었다. 도준이 웃었다.",
        "그를 도운 사람은 없었다.",
        "도윤뿐이었다. 도윤이는 혼자였다.",
    ],
)
def test_somebody_or_something_else_is_no_typo(judge, other):
    assert judge([story("강도윤") * 3 + other], "name") == []


def test_two_similar_names_with_scenes_of_their_own(judge):
    assert judge([story("남궁선") * 20, story("남궁성"), story("남궁선") + "남궁성이 웃었다."], "name") == []


def test_a_sibling_shown_in_one_episode_is_known_in_the_others(judge):
    texts = [story("강도윤") * 4 + "강도연은 웃었다.", "강도윤은 강도연의 손을 잡았다."]
    assert texts_of(judge(texts[:1], "name")) == ["강도연"]
    assert judge(texts, "name") == []


def test_a_listed_twin_is_no_typo(judge):
    assert judge([story("강도윤") + "강도운은 웃었다."], characters={"강도운": []}) == []


ORDER = "붉은 달 기사단이 왔다. 붉은 달 기사단은 강했다. 붉은 달 기사단을 따랐다. "


@pytest.mark.parametrize("variant", ["붉은달 기사단", "붉은 달기사단", "붉은달기사단"])
def test_a_term_spaced_another_way(judge, variant):
    text = f"{variant}의 깃발이었다."
    for texts, glossary in (([ORDER, text], {}), ([text], {"terms": ["붉은 달 기사단"]})):
        flag = max((flag for _, _, flag in judge(texts, **glossary)), key=lambda flag: flag.end - flag.start)
        assert apply_edits(text, flag.fix.edits) == "붉은 달 기사단의 깃발이었다."


def test_the_glossary_outranks_the_commoner_spacing(judge):
    assert set(texts_of(judge([ORDER], terms=["붉은달 기사단"]))) == {"붉은 달 기사단"}


def test_ordinary_words_spaced_two_ways_are_not_terms(judge):
    assert judge(["비명소리가 났다. " * 6 + "비명 소리가 그쳤다."]) == []
    assert judge(["회복마법을 걸었다. " * 6 + "회복 마법이 끝났다."]) == []
