"""How the prompt of the `facts` stage grows with a serial.

python benchmarks/bible.py

The serial is generated: a hero in every episode, a growing cast, and twelve new facts an episode
that are never superseded. A scripted model notes them all. Sizes are characters, with the system prompt.
"""

import json
import random
import re
import tempfile
from pathlib import Path

import novelkit

HERO = "강도윤"
NAMES = [surname + first + last for surname in "김박최정한" for first in "서민하지" for last in "연준린우"]
THINGS = ["단검", "망토", "회중시계", "지팡이", "반지", "목걸이", "장갑", "투구"]
LOOKS = ["푸른", "낡은", "무거운", "금이 간", "은빛", "검붉은"]
FACTS_AN_EPISODE = 12
FACT = re.compile(r"^(\w+)의 (\d+번 \w+): (.+) 것이었다", re.MULTILINE)


class Keeper:
    def __init__(self):
        self.sizes = []

    def complete(self, request):
        self.sizes.append(len(request.system) + len(request.prompt))
        found = FACT.finditer(request.prompt.partition("<episode>")[2])
        facts = [{"subject": one[1], "attribute": one[2], "value": one[3], "quote": one[0]} for one in found]
        return json.dumps({"facts": facts, "contradictions": []})


def episode(number, lines):
    chance = random.Random(number)
    cast = [HERO, HERO, *chance.sample(NAMES[: 3 + number // 3], 3)]
    pick = chance.choice
    facts = [
        f"{pick(cast)}의 {number * 100 + at}번 {pick(THINGS)}: {pick(LOOKS)} 것이었다."
        for at in range(FACTS_AN_EPISODE)
    ]
    prose = [f"{pick(cast)}의 발소리가 긴 복도를 따라 멀어졌다." for _ in range(lines - len(facts))]
    return "\n".join(facts + prose) + "\n"


def prompt_sizes(folder, episodes, lines):
    for number in range(1, episodes + 1):
        (folder / f"{number}화.md").write_text(episode(number, lines), encoding="utf-8")
    keeper = Keeper()
    with novelkit.Project(folder) as project:
        assert project.update_bible(keeper).facts == episodes * FACTS_AN_EPISODE
    return keeper.sizes


if __name__ == "__main__":
    for lines in (60, 200):
        with tempfile.TemporaryDirectory() as folder:
            sizes = prompt_sizes(Path(folder), 200, lines)
        figures = f"episode 10: {sizes[9]:,}; episode 200: {sizes[199]:,}; ratio {sizes[199] / sizes[9]:.2f}"
        print(f"Episodes of {len(episode(10, lines)):,} characters. {figures}")
