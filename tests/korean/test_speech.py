import pytest

from novelkit.document.model import Document
from novelkit.korean.speech import speech_level, tense

LEVELS = {
    "하십시오": "곧 갑니다. / 가십니까? / 들어가십시오. / 하소서. / 그러하옵니다. / 고맙습니다, 선배님.",
    "해요": "같이 가요. / 저도요. / 왜요? / 학생이에요. / 가시죠. / 했는데요. / 아뇨. / “제가 갈게요!”",
    "하오": "어서 가시오. / 밥은 먹었소? / 날이 좋구려. / 내가 가리다. / 그렇소이다. / 같이 갑시다.",
    "하게": "어서 오게. / 자네 왔나? / 그건 내 것일세. / 거기 앉게나. / 내가 함세. / 그렇다네.",
    "해라": "그는 문을 열었다. / 어서 가라. / 같이 가자. / 어디 가니? / 어디 가느냐? / 날이 좋구나.",
    "해": "벌써 갔어. / 가지 마. / 말했잖아. / 내가 갈게. / 이게 뭐야? / 알았어, 형. / 같이 갈래?",
    None: "붉은 달. / 응. / 왜? / 그런가? / 문을 열고, / 피를 마이 흘렸노. / 그가 왔다는 것을.",
}
TENSES = {
    "past": "그는 가고 있었다. / 벌써 갔어요. / 갔었다. / 학생이었습니다. / 갔겠지. / 먹었어, 아까.",
    "non-past": "먹은 밥이 맛있다. / 그는 간다. / 곧 갈 것이다. / 가겠습니다. / 갔지만 없다.",
    None: "붉은 달. / 갔던 것이다. / 갔기 때문이다. / 먹었나 보다. / 저도요. / 좋더라.",
}


def cases(table):
    return [(sentence, value) for value, line in table.items() for sentence in line.split(" / ")]


def tokens_of(sentence):
    return Document(sentence).paragraph_tokens[0]


@pytest.mark.parametrize(("sentence", "level"), cases(LEVELS))
def test_level_is_read_from_the_ending(sentence, level):
    assert speech_level(tokens_of(sentence)) == level


@pytest.mark.parametrize(("sentence", "expected"), cases(TENSES))
def test_tense_is_that_of_the_last_predicate(sentence, expected):
    assert tense(tokens_of(sentence)) == expected


def test_a_quotation_lends_nothing_to_the_sentence_around_it():
    tokens = tokens_of("그녀는 “지금 가요.”라고 속삭였다.")
    assert (speech_level(tokens), tense(tokens)) == ("해라", "past")


def test_no_tokens():
    assert (speech_level([]), tense([])) == (None, None)
