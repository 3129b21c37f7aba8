import pytest

from novelkit.korean.particles import agree, noun_tail


@pytest.mark.parametrize(
    ("noun", "tail", "right"),
    [
        ("검", "를", "을"),
        ("케이크", "이", "가"),
        ("칼", "으로는", "로는"),
        ("검", "로", "으로"),
        ("도넛", "였다", "이었다"),
        ("도넛", "다", "이다"),
        ("케이크", "이다", "이다"),
        ("케이크", "에서", "에서"),
        ("HP", "를", "를"),
    ],
)
def test_particle_agrees_with_its_noun(noun, tail, right):
    assert agree(noun, tail) == right


@pytest.mark.parametrize(
    ("word", "tail"), [("라이", ""), ("라이에게서는", "에게서는"), ("라이였다", "였다"), ("라이터", None)]
)
def test_a_noun_carries_only_particles(word, tail):
    assert noun_tail(word + " 왔다", 2) == tail
