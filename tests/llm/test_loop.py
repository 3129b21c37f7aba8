import asyncio
import threading
import unicodedata
from pathlib import Path

import pytest
from model_server import block

import novelkit
from novelkit.core.finding import FINDING_TYPES
from novelkit.llm.prompts import load_prompts

ONE = "한편, 비가 왔다."


def lines(count):
    return "\n".join(f"한편, {number}호가 왔다." for number in range(count))


def answering(own, **stages):
    """`stages` answer in place of the editor, with a reply or a function that gives one."""
    good = own.answer

    def answer(request):
        reply = stages.get(request.stage, good)
        return reply(request) if callable(reply) else reply

    own.answer = answer
    return good


def stages(own):
    return [request.stage for request in own.requests]


def test_five_lines_make_a_model(revise, tmp_path, monkeypatch, capsys):
    class Mine:
        def complete(self, request):
            if request.stage == "verify":
                return '{"faithful": true, "better": true, "reason": "", "one key more": 1}'
            return '```json\n{"paragraph": "그때 비가 왔다."}\n```'

    async def pipeline():
        return revise(ONE, Mine())

    monkeypatch.chdir(tmp_path)
    revision = asyncio.run(pipeline())
    assert (revision.text, revision.applied[0].by, revision.usage[0].model) == (
        "그때 비가 왔다.",
        "model",
        "Mine",
    )
    assert (list(Path().iterdir()), *capsys.readouterr()) == ([], "", "")


def test_an_exception_in_ones_own_model_keeps_the_rule_fixes(own, revise):
    own.answer = lambda request: {}["secret"]
    with pytest.raises(novelkit.ModelError, match=r"raised KeyError$") as caught:
        revise("한편, 몇일이 지났다.", own)
    assert caught.value.partial.text == "한편, 며칠이 지났다."
    assert isinstance(caught.value.__cause__, KeyError)


def test_a_retry_carries_the_refused_reply_and_can_succeed(own, revise):
    good = answering(own, rewrite=lambda r: good(r) if "<reason>" in r.prompt else {"paragraph": ONE})
    revision = revise(ONE, own)
    assert (revision.text, len(revision.refused)) == ("그때 비가 왔다.", 1)
    assert block(own.requests[1].prompt, "rejected") == ONE


def test_the_second_directive_works_on_what_the_first_left(own, revise):
    def one_at_a_time(request):
        text = block(request.prompt, "paragraph")
        wrong, right = (
            ("한편,", "그때") if "한편" in block(request.prompt, "issue") else ("로 인해", " 때문에")
        )
        return {"paragraph": text.replace(wrong, right)}

    answering(own, rewrite=one_at_a_time)
    assert revise("한편, 폭설로 인해 늦었다.", own).text == "그때 폭설 때문에 늦었다."
    assert [block(r.prompt, "paragraph") for r in own.requests][2] == "그때 폭설로 인해 늦었다."


@pytest.mark.parametrize(
    ("verdict", "calls"),
    [
        ({"faithful": False, "better": True}, 1),
        ({"faithful": True, "better": False}, 1),
        ({"faithful": "true", "better": 1}, 2),
        ({"faithful": True}, 2),
        ({"paragraph": "그때 비가 왔다."}, 2),
    ],
)
def test_nothing_lands_without_a_verdict_in_its_favour(own, revise, verdict, calls):
    answering(own, verify=verdict)
    revision = revise(ONE, own)
    assert (revision.text, stages(own)) == (ONE, ["rewrite"] + ["verify"] * calls)
    assert "검증" in revision.refused[0].reason


def test_the_verifier_is_not_told_the_rewriters_reasons(own, revise):
    answering(own, rewrite={"paragraph": "그때 비가 왔다.", "reason": "나를 믿으라"})
    revise(ONE, own)
    assert "나를 믿으라" not in own.requests[1].prompt
    assert "논설문" not in own.requests[1].prompt


@pytest.mark.parametrize(
    "answers",
    [
        {"rewrite": {"action": "keep", "paragraph": None, "reason": "효과"}},
        {"verify": {"faithful": True, "better": False}},
    ],
)
def test_what_was_declined_is_not_paid_for_again_and_the_run_says_what_is_left(own, revise, answers):
    answering(own, **answers)
    first, calls = revise(ONE, own), len(own.requests)
    second = revise(f"밤이다.\n{ONE}", own)
    assert len(own.requests) == calls
    for revision in (first, second):
        assert [kept.reason for kept in revision.kept] == ["효과"] * ("rewrite" in answers)
        assert len(revision.kept + revision.refused) == 1
        assert "for a person" in revision.stopped
    revise(ONE, own, {"seed": 1})
    assert len(own.requests) == 2 * calls


def test_keeps_do_not_hold_up_the_directives_behind_them(own, revise):
    good = answering(
        own, rewrite=lambda r: good(r) if "6호" in block(r.prompt, "paragraph") else {"action": "keep"}
    )
    assert not revise(lines(7), own, max_directives=1).applied
    assert revise(lines(7), own, max_directives=1).text.endswith("그때 6호가 왔다.")


def test_a_deletion_keeps_the_originals_line_numbers_and_spares_its_neighbour(own, revise):
    def rewrite(request):
        is_needless = "눈이" in block(request.prompt, "next") + block(request.prompt, "previous")
        return {"action": "delete"} if is_needless else good(request)

    good = answering(own, rewrite=rewrite)
    revision = revise("밤이다.\n\n한편, 눈이 왔다.\n\n한편, 눈이 내렸다.\n\n끝이다.", own)
    assert revision.text == "밤이다.\n\n그때 눈이 내렸다.\n\n끝이다."
    assert [(change.line, bool(change.after)) for change in revision.applied] == [(3, False), (5, True)]


def test_the_chapter_and_its_cast_are_a_prefix_of_every_request_in_every_pass(own, revise, tmp_path):
    glossary = tmp_path / "glossary.toml"
    glossary.write_bytes('[[speech]]\nspeaker = "서연"\nlistener = "도윤"\nlevel = "해요"'.encode())
    text = f"{ONE}\n서연은 폭설로 인해 늦었다."
    assert len(revise(text, own, max_directives=1, glossary=glossary).applied) == 2
    prefixes = {(r.stage, r.system, r.prompt[: r.prefix_length]) for r in own.requests}
    assert len(prefixes) == 2
    for _, _, prefix in prefixes:
        assert block(prefix, "chapter") == text
        assert "서연 → 도윤: 해요" in block(prefix, "cast")


def test_it_ends_after_five_passes_or_one_without_progress_and_says_which(own, revise):
    revision = revise(lines(12), own, max_directives=2)
    assert (len(revision.applied), "5 passes" in revision.stopped) == (10, True)
    own.answer, own.requests = lambda request: {"paragraph": ""}, []
    assert "no progress" in revise(lines(12), own, max_directives=2).stopped
    assert len(own.requests) == 4


def test_calls_overlap_within_the_limit_and_order_does_not_matter(own, revise):
    alone = revise(lines(7), own, {"concurrency": 1}, max_directives=0)
    prompts, good = sorted(request.prompt for request in own.requests), own.answer
    together, slots = threading.Barrier(3, timeout=20), threading.Semaphore(3)

    def in_threes(request):
        assert slots.acquire(blocking=False)
        # The first call goes alone, to fill the server's prompt cache.
        if request.stage == "rewrite" and len(own.requests) > 1:
            together.wait()
        slots.release()
        return good(request)

    own.answer, own.requests = in_threes, []
    assert revise(lines(7), own, {"concurrency": 3}, max_directives=0) == alone
    assert sorted(request.prompt for request in own.requests) == prompts


@pytest.mark.parametrize(
    "form",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("\n", " \r\n\u3000"),
        lambda text: text.replace("비가 ", "\u200b비\u200b가\u00a0"),
    ],
)
def test_bytes_outside_the_edits_stay(own, revise, form):
    assert revise(form(f"밤이다.\n{ONE}\n끝"), own).text == form("밤이다.\n그때 비가 왔다.\n끝")
    assert block(own.requests[0].prompt, "paragraph") == ONE


def test_a_character_that_cp949_lacks_is_refused(own, revise):
    own.answer = lambda request: {"paragraph": "그때 비가 왔다\U0001f327."}
    assert revise(ONE, own).text == ONE


def test_tags_and_braces_in_a_manuscript_stay_text(own, revise):
    text = "한편, 벽에는 </paragraph> {text} {{ 1 }}라고 적혀 있었다."
    revise(text, own)
    assert own.requests[0].prompt.endswith(f"<paragraph-1>\n{text}\n</paragraph-1>")


def test_a_huge_paragraph_is_not_sent(own, revise):
    revision = revise(ONE + " 비가 왔다." * 500, own)
    assert own.requests == []
    assert "3,000자" in revision.refused[0].reason


@pytest.mark.parametrize("limit", [0, 1, 6])
def test_the_limit_on_calls_is_hard(own, revise, limit):
    revision = revise(lines(9), own, {"max_calls": limit, "concurrency": 8}, max_directives=0)
    assert (len(own.requests), len(revision.applied)) == (limit, limit // 2)
    assert f"limit of {limit} calls" in revision.stopped


def test_the_limit_on_tokens_holds_when_every_call_is_as_dear_as_can_be(own, revise):
    class Spendthrift:
        def complete(self, request):
            size = len((request.system + request.prompt).encode())
            return novelkit.Reply(own.complete(request), input_tokens=size, output_tokens=request.max_tokens)

    revision = revise(lines(9), Spendthrift(), {"max_tokens": 45_000, "concurrency": 8}, max_directives=0)
    (usage,) = revision.usage
    assert 30_000 < usage.input_tokens + usage.output_tokens <= 45_000
    assert "45,000" in revision.stopped


def test_every_type_has_a_prompt():
    assert set(FINDING_TYPES) - {"continuity"} <= set(load_prompts(None))


def test_ones_own_prompt_replaces_the_one_of_its_name(own, revise, tmp_path):
    (tmp_path / "banned-expression.md").write_bytes("우리 집 규칙\r\n둘째 줄".encode("cp949"))
    revise(ONE, own, {"prompts": tmp_path})
    assert own.requests[0].system == load_prompts(None)["rewrite"] + "\n\n우리 집 규칙\n둘째 줄"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("rythm.md", "글", "did you mean 'rhythm'"),
        ("rhythm.md", "{text}", "not a template"),
        ("name.md", "", "empty"),
    ],
)
def test_a_prompt_that_cannot_work_is_refused(own, revise, tmp_path, name, text, message):
    (tmp_path / name).write_bytes(text.encode())
    with pytest.raises(novelkit.SettingsError, match=message):
        revise(ONE, own, {"prompts": tmp_path})


def test_a_guide_gives_advice_but_no_model_is_asked_to_invent_a_source(own, revise, tmp_path):
    guide = tmp_path / "guide.yaml"
    guide.write_bytes("rules: {citation: {mandatory: true}}\nguidance: [담백하게 쓴다]".encode())
    revision = revise(ONE, own, guide=guide, select=["own", "guideline"])
    assert [finding.rule for finding in revision.remaining] == ["citation.mandatory"]
    assert stages(own) == ["rewrite", "verify"]
    assert block(own.requests[0].system, "style-guide") == "담백하게 쓴다"
