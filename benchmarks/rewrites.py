"""Measures how well a model rewrites and proofreads. It makes real calls, which Claude charges for.

python benchmarks/rewrites.py [CHAPTER...] [--settings novelkit.toml] [--max-calls N]
"""

import argparse
from collections import Counter
from pathlib import Path

from novelkit.core.errors import NovelkitError
from novelkit.files.reading import read_manuscript
from novelkit.llm.connecting import connect
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Oracle
from novelkit.report.usage import usage_lines
from novelkit.settings.loading import load_settings, override
from novelkit.settings.model import Settings
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.model_path import Surgery, proofread_items
from novelkit.surgeon.rule_path import apply_rule_fixes

EXAMPLES = Path(__file__).parents[1] / "examples"
# A sentence with one error, and that error's correction.
ERRORS = [
    ("감기가 다 낳으면 바다에 가자.", "낳으면", "나으면"),
    ("노인은 지팡이로 산 너머를 가르켰다.", "가르켰다", "가리켰다"),
    ("하도 어의가 없어서 웃음만 나왔다.", "어의", "어이"),
    ("그는 기사로써 마지막 명령을 따랐다.", "로써", "로서"),
    ("남든지 떠나던지 네가 정해.", "던지", "든지"),
    ("약속은 반듯이 지키겠다고 했다.", "반듯이", "반드시"),
    ("마차가 빗속에서 담벼락에 부딪쳐 바퀴가 부숴졌다.", "부숴", "부서"),
    ("그녀는 편지를 붙이러 우체국에 갔다.", "붙이러", "부치러"),
    ("숨소리 조차 들리지 않았다.", "소리 조차", "소리조차"),
    ("고향을 떠난지 삼 년이 지났다.", "떠난지", "떠난 지"),
]
# Right as they are, though they tempt a corrector.
CORRECT = [
    "얼굴이 많이 안돼서 마음이 쓰였다.",
    "그는 우는 아이를 꼭 안았다.",
    "상자를 열어보니 낡은 반지가 있었다.",
    "“아이고, 밥은 묵고 댕기나?”",
    "“그, 그게 아니라…… 나는 그냥.”",
    "임금은 급히 어의를 불렀다.",
    "그는 침상에 반듯이 누웠다.",
    "얼마나 춥던지 입김마저 얼었다.",
    "별수 없이 왔던 길을 되짚었다.",
    "누가 먼저 왔는지 아무도 몰랐다.",
]


def measure_rewrites(chapters: list[Path], oracle: Oracle, session: Session) -> None:
    for path in chapters:
        ruled = apply_rule_fixes(Draft.of(read_manuscript(path).text, oracle))
        revised = Surgery(ruled, session).run()
        accepted = [change for change in revised.applied if change.by == "model"]
        refused = [refusal for refusal in revised.refused if refusal.by == "model"]
        before, after = ruled.examination.report, revised.examination.report
        print(
            f"{path.name}: {len(accepted)} replies accepted, {len(refused)} refused;"
            f" findings {len(before.findings)} -> {len(after.findings)};"
            f" style score {before.assessment.style_score} -> {after.assessment.style_score}"
        )
        for change in accepted:
            print(f"  {', '.join(change.rules)}\n    - {change.before}\n    + {change.after}")
        for reason, count in Counter(refusal.reason for refusal in refused).most_common():
            print(f"  refused {count}: {reason}")


def measure_proofreading(oracle: Oracle, session: Session) -> None:
    sources = [source for source, _, _ in ERRORS] + CORRECT
    wanted = [source.replace(wrong, right) for source, wrong, right in ERRORS] + CORRECT
    results = proofread_items(sources, oracle, session)
    right = [result == gold for result, gold in zip(results, wanted, strict=True)]
    print(f"panel: {sum(right[: len(ERRORS)])} of {len(ERRORS)} errors mended exactly;", end=" ")
    print(f"{right[len(ERRORS) :].count(False)} of {len(CORRECT)} correct sentences changed")
    for result, gold in zip(results, wanted, strict=True):
        if result != gold:
            print(f"  got {result}  wanted {gold}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=Path, help="default: the example chapters")
    parser.add_argument("--settings", type=Path)
    parser.add_argument("--max-calls", type=int, default=300)
    arguments = parser.parse_args()
    chapters = arguments.chapters or [EXAMPLES / f"{name}.md" for name in ("hunter", "romance", "literary")]
    settings = load_settings(arguments.settings) if arguments.settings else Settings()
    settings = override(settings, {"llm": {"max_calls": arguments.max_calls}}, "option")
    oracle, session = Oracle(settings), Session(connect(settings.llm), settings.llm)
    measure_rewrites(chapters, oracle, session)
    measure_proofreading(oracle, session)
    print(*usage_lines(session.meter, Counter()), sep="\n")
    if session.meter.stop:
        raise NovelkitError(f"these figures are incomplete: {session.meter.stop}")


if __name__ == "__main__":
    try:
        main()
    except NovelkitError as error:
        raise SystemExit(str(error)) from None
