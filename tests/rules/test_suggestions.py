import pytest

import novelkit


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("그는 방으로 들어갔다, 그리고 불을 켰다.", "들어갔다. 그리고"),
        ("“저도 몰라요, 그러나 가야 해요.”", "몰라요. 그러나"),
        ("사과, 그리고 배를 샀다.", "사과 그리고"),
    ],
)
def test_a_comma_after_a_finished_sentence_becomes_a_full_stop(text, suggestion):
    (finding,) = novelkit.analyze(text, select=["punctuation"]).findings
    assert finding.suggestions == (suggestion,)
