from novelkit.korean.hangul import join_syllable, split_syllable


def test_syllables_split_and_join():
    assert split_syllable("닭") == ("ㄷ", "ㅏ", "ㄺ")
    assert join_syllable("ㄷ", "ㅙ", "ㅆ") == "됐"
