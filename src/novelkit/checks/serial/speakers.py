"""Who says each line, and to whom.

No sign settles it alone, so a scene is read as a hidden Markov chain. Its state is who speaks to whom, and in
which register each of the two last spoke. Tags, calls and registers weigh the states; taking turns weighs the
steps between them. A turn's sureness is the share of all readings of the scene that agree on it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest

from novelkit.checks.serial.beats import Beat
from novelkit.checks.serial.cast import NARRATOR, SOMEONE
from novelkit.checks.serial.tags import GUESS, LIKELY, SURE, TAGGED, Block, tagged_scenes
from novelkit.korean.people import TITLES
from novelkit.korean.politeness import register_of

_State = tuple[str, str, str, str]
"""The speaker, the listener, and the register that each last used; empty if none yet."""
_Step = tuple[_State, _State, float]

_NOBODY: _State = ("", "", "", "")
_BEAM = 6
_EARSHOT = 8
_MOST_BYSTANDERS = 3
_SURE_SHARE, _LIKELY_SHARE = 0.8, 0.55

# Odds, against 1 for the listener's answering. An outright tag must outweigh any run of turns.
_TAG_ODDS = {0: 1.0, GUESS: 1.7, LIKELY: 4.0, SURE: 12.0, TAGGED: 10_000.0}
_GOES_ON_AT_ONCE, _GOES_ON_AFTER_ASKING, _GOES_ON = 0.03, 0.15, 0.5
_CHANGES_REGISTER = 0.3
_AGAINST_THE_TEXT = 0.02
_NAMES_ONESELF = 0.1
_ACTS_WITHOUT_SPEAKING = 0.3
_JUST_NAMED, _STANDING_BY, _FADING, _STRANGER = 0.5, 0.12, 0.85, 0.012


def attribute(beats: Sequence[Beat]) -> list[Block]:
    """The turns, in order. A speaker or listener that can't be told is empty."""
    scenes = tagged_scenes(beats)
    narrator = _narrator_name([block for scene in scenes for block in scene])
    for scene in scenes:
        _settle(scene, narrator)
    return [block for scene in scenes for block in scene if block.quotes]


def _narrator_name(blocks: Sequence[Block]) -> str:
    """A first-person narrator is called by a name that the narration never uses."""
    narrated = {person for block in blocks for sentence in block.sentences for person in sentence.present}
    calls = Counter(block.called for block in blocks if block.called in block.present - narrated)
    return calls.most_common(1)[0][0] if calls and NARRATOR in narrated else ""


def _settle(scene: Sequence[Block], narrator: str) -> None:
    lattice: list[tuple[Block, dict[_State, float], list[_Step]]] = []
    states = {_NOBODY: 1.0}
    for turn, gap, bystanders, previous in _turns(scene, narrator):
        steps = list(_steps(states, turn, gap, bystanders, previous, narrator))
        reached: dict[_State, float] = defaultdict(float)
        for before, after, odds in steps:
            reached[after] += states[before] * odds
        total = sum(reached.values())
        states = {state: reached[state] / total for state in nlargest(_BEAM, reached, reached.__getitem__)}
        lattice.append((turn, states, steps))
    ahead = dict.fromkeys(states, 1.0)
    for turn, states, steps in reversed(lattice):
        shares = {state: states[state] * odds for state, odds in ahead.items()}
        total = sum(shares.values())
        _decide(turn, {state: share / total for state, share in shares.items()})
        behind: dict[_State, float] = defaultdict(float)
        for before, after, odds in steps:
            if after in ahead:
                behind[before] += odds * ahead[after] / total
        ahead = behind
    for index, turn in enumerate(scene):
        turn.is_between_two = turn.is_between_two and _is_private(scene, index, narrator)


def _is_private(scene: Sequence[Block], index: int, narrator: str) -> bool:
    """Whether a turn goes on with a talk that nobody else is near enough to cut into."""
    turn, before = scene[index], scene[max(0, index - 2) : index]
    if not any(block.quotes for block in before) or len(before[-1].sentences) > 2:
        return False
    near = scene[max(0, index - _EARSHOT) : index + _EARSHOT // 2 + 1]
    return all(block.present <= {turn.speaker, turn.listener, narrator} for block in near)


def _turns(
    scene: Sequence[Block], narrator: str
) -> Iterator[tuple[Block, Sequence[Block], dict[str, float], Block | None]]:
    """Each turn, the narration before it, the odds of others' joining in, and the turn before."""
    around: dict[str, float] = {}
    last = -1
    for index, block in enumerate(scene):
        around = {
            person: odds if person == NARRATOR else odds * _FADING
            for person, odds in around.items()
            if odds > _STRANGER
        }
        around |= {NARRATOR if person == narrator else person: _STANDING_BY for person in block.present}
        if not block.quotes:
            continue
        gap = scene[last + 1 : index]
        named = [own.present for own in (*gap[-2:], block)] + [{block.speaker, block.listener}]
        odds = {person: _STANDING_BY / 2 for own in scene[index + 1 : index + 4] for person in own.present}
        odds |= around | {person: _JUST_NAMED for people in named for person in people}
        people = odds.keys() - {"", SOMEONE, narrator}
        likeliest = nlargest(_MOST_BYSTANDERS, sorted(people), odds.__getitem__)
        bystanders = {person: odds[person] for person in likeliest}
        bystanders[SOMEONE] = _STRANGER * (1 + sum(len(own.sentences) for own in gap))
        yield block, gap, bystanders, scene[last] if last >= 0 else None
        last = index


def _steps(
    states: dict[_State, float],
    turn: Block,
    gap: Sequence[Block],
    bystanders: dict[str, float],
    previous: Block | None,
    narrator: str,
) -> Iterator[_Step]:
    registers = {register_of(said.level) for quote in turn.quotes for said in quote.said if said.is_telling}
    register = max(registers, key="존댓말".__eq__) if len(registers) == 1 or "존댓말" in registers else ""
    goes_on = _GOES_ON if gap else _GOES_ON_AT_ONCE
    if gap and previous and previous.quotes[-1].is_question:
        goes_on = _GOES_ON_AFTER_ASKING
    # Whoever is the subject between two lines has probably said one of them.
    actor = gap[0].sentences[-1].subject if len(gap) == 1 and not gap[0].sentences[-1].is_silent else ""
    idle = _AGAINST_THE_TEXT if actor and gap[0].sentences[-1].verb else _ACTS_WITHOUT_SPEAKING
    fits: dict[tuple[str, str], float] = {}
    for state in states:
        for speaker, listener, own, other, odds in _moves(state, bystanders, goes_on, is_fresh=bool(gap)):
            if (speaker, listener) not in fits:
                fits[speaker, listener] = _fit(turn, speaker, listener, narrator)
            weight = odds * fits[speaker, listener]
            if own and register and own != register:
                weight *= _CHANGES_REGISTER
            if actor not in ("", SOMEONE, speaker, state[0]):
                weight *= idle
            yield state, (speaker, listener, register or own, other), weight


def _moves(
    state: _State, bystanders: dict[str, float], goes_on: float, *, is_fresh: bool
) -> Iterator[tuple[str, str, str, str, float]]:
    speaker, listener, own, other = state
    others = [item for item in bystanders.items() if item[0] == SOMEONE or item[0] not in (speaker, listener)]
    if speaker:
        yield listener, speaker, other, own, 1.0
        yield speaker, listener, own, other, goes_on
        for person, odds in others:
            yield person, speaker, "", "", odds / 2
            yield person, listener, "", "", odds / 3
            yield listener, person, "", "", odds / 3
            yield speaker, person, "", "", odds * goes_on
    if is_fresh or not speaker:
        for first, odds in others:
            for second, more in others:
                if first != second or first == SOMEONE:
                    yield first, second, "", "", odds * more


def _fit(turn: Block, speaker: str, listener: str, narrator: str) -> float:
    """How well a pair suits what the text says of the turn."""
    odds = _TAG_ODDS[turn.sureness] if speaker == turn.speaker != SOMEONE else 1.0
    if turn.listener and listener != turn.listener:
        odds *= _AGAINST_THE_TEXT
    if turn.called in turn.present and listener != (NARRATOR if turn.called == narrator else turn.called):
        odds *= _AGAINST_THE_TEXT
    if turn.called not in ("", SOMEONE):
        # 부장님 is 박 부장.
        odds *= _AGAINST_THE_TEXT if speaker.endswith(turn.called) else 1
        odds *= _TAG_ODDS[LIKELY] if listener.endswith(turn.called) else 1
    if any(speaker in quote.mentioned for quote in turn.quotes):
        odds *= _NAMES_ONESELF
    return odds


def _decide(turn: Block, shares: dict[_State, float]) -> None:
    pairs: dict[tuple[str, str], float] = defaultdict(float)
    for state, share in shares.items():
        pairs[state[:2]] += share
    speaker, listener = max(pairs, key=pairs.__getitem__)
    of_speaker = _sureness(sum(share for pair, share in pairs.items() if pair[0] == speaker))
    of_listener = _sureness(sum(share for pair, share in pairs.items() if pair[1] == listener))
    turn.is_between_two = pairs[speaker, listener] + pairs.get((listener, speaker), 0) >= _SURE_SHARE
    if turn.speaker == SOMEONE and turn.sureness == TAGGED and len(turn.quotes) > 1:
        speaker = SOMEONE
    is_inferred = turn.sureness < TAGGED or speaker != turn.speaker
    turn.sureness = 0 if speaker == SOMEONE else of_speaker if is_inferred else TAGGED
    turn.speaker = speaker if turn.sureness else ""
    if listener in (turn.listener, turn.called):
        of_listener = TAGGED
    elif turn.called in TITLES and (listener == SOMEONE or of_listener < LIKELY):
        listener, of_listener = turn.called, TAGGED
    is_known = SOMEONE not in (listener, turn.called)
    turn.listener, turn.listener_sureness = (listener, of_listener) if is_known else ("", 0)


def _sureness(share: float) -> int:
    return SURE if share >= _SURE_SHARE else LIKELY if share >= _LIKELY_SHARE else GUESS
