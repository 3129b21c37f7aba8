"""Markdown to grammar."""

import runpy
from pathlib import Path

import pytest
import yaml

from novelkit.core.resources import GRAMMARS
from novelkit.guide.loading import load_guide, pack_names

GUIDES = Path(__file__).parent / "guides"
# These compile to less than they say.
KNOWN_MISSES = {"mirror.md:9", "night.md:4", "night.md:6", "twofold.md:5"}
KNOWN_MISSES |= {"notes.md:16", "submission.md:12", "science.md:13"}
KNOWN_MISSES |= {"author.md:8", "starwood.md:9", "serial.md:8"}
# A heading 서술 narrows these lengths to narration.
KNOWN_MISSES |= {"seasonal.md:9", "history.md:6"}
BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "guides.py"))


@pytest.fixture
def compiled(run, write):
    def compile_text(markdown):
        outcome = run("guide", "compile", write("guide.md", markdown))
        assert outcome.code == 0, outcome.err
        return yaml.safe_load(outcome.out)

    return compile_text


@pytest.mark.parametrize("path", sorted(GUIDES.glob("*/*.md")), ids=lambda path: path.stem)
def test_every_bullet_means_what_its_label_says(path):
    bullets = list(BENCHMARK["bullets_of"](path))
    assert len(bullets) > 5
    wrong = [bullet for bullet in bullets if bullet.is_right == (bullet.where in KNOWN_MISSES)]
    assert [(bullet.text, bullet.got) for bullet in wrong] == []
    assert not any(bullet.is_opposite for bullet in bullets)


@pytest.mark.parametrize("name", ["doubtful.txt", "phrasings.txt"])
def test_a_bullet_alone_gives_the_rules_that_it_states_and_no_others(tmp_path, name):
    lines = (GUIDES.parent / name).read_text(encoding="utf-8").splitlines()
    path = tmp_path / "guide.md"
    misread = []
    for line in lines:
        path.write_text(f"- {line}\n", "utf-8")
        [bullet] = BENCHMARK["bullets_of"](path)
        if not bullet.is_right:
            misread.append((bullet.text, bullet.got))
    assert len(lines) > 200
    assert misread == []


def test_a_count_after_a_bullet_about_sources_counts_sources(compiled):
    rules = compiled("- 모든 주장은 출처 명시: [Source: Title]\n- 단락당 최소 3개\n")["rules"]
    assert rules["citation"] == {
        "mandatory": True,
        "min_sources": 3,
        "format": "[Source: {title}]",
        "per_paragraph": True,
    }


def test_the_benchmark_knows_an_opposite(tmp_path):
    path = tmp_path / "guide.md"
    path.write_text(
        "- 느낌표 금지 ⇒ exclamation=true\n- 문장 9자 이하 ⇒ sentence.characters.min=9\n", "utf-8"
    )
    assert [bullet.is_opposite for bullet in BENCHMARK["bullets_of"](path)] == [True, True]


@pytest.mark.parametrize(
    ("bullets", "allowed"),
    [
        ("반말 금지", ["formal", "polite"]),
        ("비격식체 사용", ["informal"]),
        ("informal", ["informal"]),
        ("격식체 사용\n- 반말 금지", ["formal"]),
        ("존댓말 사용\n- 해요체 금지", ["deferential"]),
        ("합쇼체 사용\n- 해요체도 허용", ["deferential", "polite"]),
    ],
)
def test_tones_add_up(compiled, bullets, allowed):
    assert compiled(f"### Tone\n- {bullets}\n")["rules"] == {"tone": {"allowed": allowed}}


def test_a_second_forbidden_section_adds_to_the_first(compiled):
    grammar = compiled(
        '## 금지어\n- “항상”\n\n## Tone\n- 물음표 허용\n\n## Forbidden\n- "매우" 대신 "몹시" 사용\n'
    )
    assert grammar["rules"]["forbidden"] == {"ngrams": ["항상", "매우"], "preferred": {"매우": ["몹시"]}}


def test_a_wrapped_bullet_is_one_bullet(compiled):
    rules = compiled("- 느낌표는 어디에서도 쓰지\n  않습니다.\n")["rules"]
    assert rules == {"tone": {"markers": {"exclamation": False}}}


@pytest.mark.parametrize(
    "header",
    [
        "---\nversion: 1.10\ndomain: 무협\ncompliance: [a, b]\ntitle: 안내\ndate: 2024-03-01\n---\n",
        "# 안내\n**버전**: v1.10\n분야: 무협\nCompliance: a, b\n작성일: 2024-03-01\n",
    ],
)
def test_the_header_gives_version_and_metadata(compiled, header):
    grammar = compiled(header + "\n- 느낌표 금지\n")
    assert (grammar["version"], grammar["domain"], grammar["compliance"]) == ("1.10", "무협", ["a", "b"])
    assert grammar["metadata"] == {"source": "guide.md", "created_at": "2024-03-01"}
    assert "guidance" not in grammar


def test_an_unusable_bullet_is_quoted_with_its_line_and_kept_with_its_heading(run, write):
    path = write("guide.md", "## 하지 말 것\n\n- 느낌표\n- 설명조의 [대사] 늘어놓기\n")
    outcome = run("guide", "compile", path)
    advice = "하지 말 것 › 설명조의 [대사] 늘어놓기"
    assert "guide.md:3: 느낌표\n    ✓ tone.markers.exclamation: false" in outcome.err
    assert f"guide.md:4: {advice}\n    ! " in outcome.err
    assert load_guide(path).guidance == (advice,)


def test_the_later_of_two_contradicting_bullets_is_reported(run, write):
    outcome = run("guide", "compile", write("guide.md", "- 느낌표 금지\n- 느낌표 허용\n"))
    assert "exclamation: false" in outcome.out
    assert "1행과 어긋나서" in outcome.err


@pytest.mark.parametrize("name", pack_names())
def test_a_pack_equals_its_source(run, name):
    outcome = run("guide", "compile", GRAMMARS / f"{name}.md")
    assert outcome.out == (GRAMMARS / f"{name}.yaml").read_text(encoding="utf-8")


def test_every_source_has_its_pack():
    assert pack_names() == sorted(path.stem for path in GRAMMARS.glob("*.md")) != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_guide_saved_on_windows_compiles_the_same(compiled, encoding):
    text = "---\nversion: 2.0.0\n---\n## 금지어\n- “항상”\n- 느낌표는 대화에서만 쓴다.\n"
    assert compiled(text.replace("\n", "\r\n").encode(encoding)) == compiled(text)


def test_output_elsewhere_still_finds_its_base(run, write):
    write("base.yaml", "rules: {forbidden: {ngrams: [항상]}}")
    write("out/keep", "")
    run("guide", "compile", write("guide.md", "---\nextends: base.yaml\n---\n"), "-o", "out/guide.yaml")
    assert load_guide(Path("out/guide.yaml")).rules["narration"].forbidden.ngrams == ("항상",)


def test_compile_never_overwrites_its_source(run, write):
    path = write("guide.md", "- 느낌표 금지\n")
    assert run("guide", "compile", path, "-o", path).code == 2
    assert path.read_text(encoding="utf-8") == "- 느낌표 금지\n"
