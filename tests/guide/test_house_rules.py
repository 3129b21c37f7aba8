"""The keys for what publishers ask of a manuscript."""

import pytest

import novelkit
from novelkit.guide.grammar import UNGROUPED_DIGITS
from novelkit.guide.layers import nest


def guide(keys):
    return {"rules": nest(keys)}


def marked(text, keys, **options):
    found = novelkit.analyze(text, guide=guide(keys), min_severity="low", **options).findings
    return [(finding.rule, finding.text) for finding in sorted(found, key=lambda finding: finding.start)]


SPACED, JOINED = ({"spelling.auxiliary_verbs": way} for way in ("spaced", "joined"))
OWN_LINE = {"layout.dialogue_on_own_line": True}
STOP, NO_STOP = ({"punctuation.dialogue_full_stop": way} for way in (True, False))
BREAK = {"layout.scene_break": "* * *"}


@pytest.mark.parametrize(
    ("keys", "text", "result"),
    [
        (SPACED, "밥을 해주고 한번 해봤다. 비가 올듯하다.", "밥을 해 주고 한번 해 봤다. 비가 올 듯하다."),
        (JOINED, "밥을 해 주고 조금 기다려 봤다.", "밥을 해주고 조금 기다려봤다."),
        (JOINED, "책을 읽어 줘 봤다.", "책을 읽어줘 봤다."),
        (OWN_LINE, "문이 열렸다. “가자.” 그가 말했다.", "문이 열렸다.\n“가자.”\n그가 말했다."),
        (OWN_LINE, "밤이다.\r\n\r\n“가자.” 그가 말했다.", "밤이다.\r\n\r\n“가자.”\r\n\r\n그가 말했다."),
        (STOP, "“응”\n“그래. 가자 ”", "“응.”\n“그래. 가자. ”"),
        (NO_STOP, "“그래. 가자.”\n“글쎄…….”", "“그래. 가자”\n“글쎄…….”"),
        ({"punctuation.ellipsis_full_stop": False}, "“글쎄…….”\n음....", "“글쎄……”\n음..."),
        (
            {"punctuation.ellipsis": "……", "punctuation.ellipsis_full_stop": True} | STOP,
            "“그건... 글쎄...”",
            "“그건…… 글쎄…….”",
        ),
        (BREAK, "밤이다.\n\n---\n\n낮이다.\n#\n끝이다.", "밤이다.\n\n* * *\n\n낮이다.\n* * *\n끝이다."),
        ({"layout.indent": False}, "\u3000밤이다.\n\t“가자.”\n  *낮*이다.", "밤이다.\n“가자.”\n*낮*이다."),
        ({"number_format.pattern": UNGROUPED_DIGITS}, "12,000원과 3500원", "12000원과 3500원"),
        ({"layout.blank_lines": 1}, "밤이다.\r\n“가자.”\r\n", "밤이다.\r\n\r\n“가자.”\r\n"),
        ({"layout.max_blank_lines": 2}, "밤이다.\n\n \n\n\n낮이다.", "밤이다.\n\n \n낮이다."),
    ],
)
def test_a_certain_fix_is_made(keys, text, result):
    revision = novelkit.revise(text, guide=guide(keys), select="guideline")
    assert (revision.text, revision.remaining) == (result, ())


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (OWN_LINE, "“가자.” 하고 그가 말했다."),
        (OWN_LINE, "그는 웃으며 “가자.”"),
        (STOP, "“어디 가는 거야”"),
        (BREAK, "밤\n---\n낮이다."),
        ({"layout.indent": True}, "밤이다.\n낮이다.\n끝이다."),
        ({"layout.indent": True}, " 밤이다.\n낮이다.\n“가자.”"),
        ({"layout.blank_lines": 0}, "밤이다.\n끝이다.\n\n낮이다."),
        ({"budget.per_episode": {"그녀": 1}}, "그녀는 그녀의 책을 그녀에게 줬다."),
        ({"budget.per_episode": {"…": 1}}, "“음…… 그게...”"),
        ({"spelling.double_passives": False}, "“벌써 잊혀졌어.”"),
        ({"forbidden.ngrams": ["ㅋㅋ"]}, "“웃기네 ㅋㅋㅋㅋㅋ”"),
    ],
)
def test_one_violation_without_a_certain_fix_is_one_finding(keys, text):
    revision = novelkit.revise(text, guide=guide(keys), select="guideline")
    assert (revision.text, [finding.rule for finding in revision.remaining]) == (text, list(keys))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (SPACED, "그를 도와주고 돌아보았다. 슬퍼하며 멀어졌다. 그럴듯한 말을 잊어버렸다."),
        (JOINED, "공부해 보았다. 먹어도 보았다. 가고 싶다. 올 듯하다. 서 있다. 돌아가 버렸다."),
        (OWN_LINE, "그는 “사랑”이라는 말을 몰랐다. ‘싫다.’ 그는 생각했다.\n“가자.” “응.”\n— 여보세요."),
        (
            STOP,
            "“왜?”\n“그게……”\n“안녕~”\n그는 “가자”라고 했다.\n‘싫다’\n— 여보세요",
        ),
        ({"punctuation.ellipsis_full_stop": True}, "“그건…… 몰라…….”\n“설마……?”\n“글쎄……” 하고 웃었다."),
        (BREAK, "# 1화\n\n---\n\n밤이다.\n\n━━━━\n[레벨 업]\n━━━━\n\n낮이다.\n\n## 2\n\n끝이다.\n\n---\n"),
        (STOP, "그 이름 — “보르트” — 만 남았다."),
        ({"layout.indent": False}, "밤이다.\n[상태창]\n  [근력: 3]"),
        ({"layout.blank_lines": 1}, "# 1화\n밤이다.\n\n[상태창]\n[근력: 3]\n\n낮이다.\n* * *\n끝이다."),
        ({"budget.per_episode": {"!": 1, "그": 1}}, "“그는 그냥 갔어!!”"),
        ({"punctuation.repeated_marks": False, "allow.text": ["?!"]}, "“뭐?!”"),
        ({"forbidden.preferred": {"하였다": "했다", "되었다": "됐다"}}, "일을 했다. 밤이 됐다."),
    ],
)
def test_what_obeys_is_left_alone(keys, text):
    assert marked(text, keys, select="guideline") == []


@pytest.mark.parametrize("profile", ["fiction", "strict"])
@pytest.mark.parametrize("keys", [SPACED, JOINED], ids=["spaced", "joined"])
def test_the_proofreader_follows_the_guide_on_auxiliaries(keys, profile):
    spaced, joined = "책을 읽어 보았다. 길을 알려 주었다.", "책을 읽어보았다. 길을 알려주었다."
    right, wrong = (spaced, joined) if keys == SPACED else (joined, spaced)
    assert marked(right, keys, profile=profile) == []
    assert [rule for rule, _ in marked(wrong, keys, profile=profile)] == ["spelling.auxiliary_verbs"] * 2
    revision = novelkit.revise(f"{wrong} 집에 가고싶다.", guide=guide(keys), profile=profile, unsafe=True)
    assert revision.text == f"{right} 집에 가고 싶다."


@pytest.mark.parametrize(("is_allowed", "rules"), [(False, ["spelling.double_passives"]), (True, [])])
def test_the_guide_has_the_last_word_on_double_passives(is_allowed, rules):
    found = marked("약속은 잊혀졌다.", {"spelling.double_passives": is_allowed})
    assert [rule for rule, _ in found] == rules


@pytest.mark.parametrize(
    ("allowed", "text"),
    [("되었다", "그는 기사가 됬다."), ("하였다", "약속은 잊혀졌다."), ("되었다", "나중에 알게되었다.")],
)
def test_an_allowance_lifts_only_the_rule_about_its_own_form(allowed, text):
    [(_, found)] = marked(text, {"allow.text": [allowed]})
    assert found == text.split()[-1].rstrip(".")


@pytest.mark.parametrize(("title", "count"), [("# 프롤로그", 0), ("외전 1. 봄", 0), ("# 1화", 1)])
def test_an_exempt_episode_may_have_any_length(title, count):
    keys = {"length.episode.characters.min": 5000, "allow.episodes": ["프롤로그", "외전"]}
    assert len(marked(f"{title}\n\n프롤로그가 끝났다.", keys, select="guideline")) == count
