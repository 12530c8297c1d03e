"""Completes a Techno-Death character around the choices that it already has."""

import random

from core.choosing import pick
from core.dice import chooser
from core.games.techno import edits
from core.games.techno.dots import Allotment, Budgets, Line, evaluate_dots
from core.games.techno.evaluation import TechnoEvaluation, evaluate
from core.games.techno.model import HEAD, TechnoCharacter
from core.games.techno.rules import TOP, Concept, Rules
from core.ledger import Ledger
from core.model import revise
from core.names import USUAL_NAMES, suggest_name
from core.shopper import Shopper
from core.words import same_name

_FAVOURED = 14
# Free dots go on backgrounds, then heads, while at least this many are left.
_BACKGROUNDS_FROM, _HEADS_FROM = (16, 21), (12, 15)
_LEAST_ESSENCE = 25


def finish(character: TechnoCharacter, rules: Rules) -> TechnoCharacter:
    if character.by_hand:
        return _give_heads(character, rules)
    choices, habits = chooser(character.seed, "finish"), rules.habits
    concepts = list(habits.concepts.values())
    choices.shuffle(concepts)
    concept = max(
        concepts,
        key=lambda c: (
            same_name(c.name, character.concept),
            sum(character.skills.get(s, 0) for s in c.skills),
        ),
    )
    suggested = {
        "concept": concept.name,
        "truth": choices.choice(habits.truths),
        "face": choices.choice(habits.faces),
    }
    character = revise(
        character, **{k: text for k, text in suggested.items() if not getattr(character, k).strip()}
    )
    character = _spend(_pay_for_gear(_give_heads(character, rules), rules), rules, concept, choices)
    return _outfit(evaluate(_name_people(evaluate(character, rules), choices), rules), concept)


def _allotment(character: TechnoCharacter, rules: Rules) -> Allotment:
    return evaluate_dots(Ledger(character, rules.switches), character, rules)


def _add(character: TechnoCharacter, line: Line) -> TechnoCharacter:
    return edits.place(character, line.kind, line.id, line.placed + 1)


def _give_heads(character: TechnoCharacter, rules: Rules) -> TechnoCharacter:
    dots = _allotment(character, rules)
    for key, head in dots.heads.items():
        if not head.dots and not head.placed and any(line.dots for line in dots.under(key)):
            character = _add(character, head)
    return character


def _pay_for_gear(character: TechnoCharacter, rules: Rules) -> TechnoCharacter:
    for _ in range(TOP):
        now = evaluate(character, rules)
        cash, budgets = now.dots.backgrounds["cash"], now.dots.budgets
        short = now.kit.left is not None and now.kit.left.total < 0
        if not (
            short
            and budgets
            and budgets.free.total >= rules.creation.prices.background
            and cash.placed < TOP
        ):
            break
        character = _add(character, cash)
    return character


def _spend(
    character: TechnoCharacter, rules: Rules, concept: Concept, choices: random.Random
) -> TechnoCharacter:
    keep = (choices.choice(_BACKGROUNDS_FROM), choices.choice(_HEADS_FROM))
    favoured_heads = [rules.skills[key].head for key in concept.skills]

    def appeal(line: Line) -> float:
        if line.kind == HEAD:
            return 0.4 + 2 * favoured_heads.count(line.id)
        liked = _FAVOURED if line.id in concept.skills else rules.habits.backgrounds.get(line.id, 1)
        return liked * (2 if line.placed else 1)

    while (dots := _allotment(character, rules)).budgets:
        room = _room(character, rules, dots, dots.budgets, keep)
        if not room:
            break
        character = _add(
            character,
            room[int(pick(choices, {str(n): appeal(line) for n, line in enumerate(room)}))],
        )
    return character


def _room(
    character: TechnoCharacter,
    rules: Rules,
    dots: Allotment,
    budgets: Budgets,
    keep: tuple[int, int],
) -> list[Line]:
    """Where the next dot may go: starting dots first, then free ones, and never a fifth."""
    starting, free = rules.creation.most_before_free_dots, budgets.free.total
    heads = [line for line in dots.heads.values() if line.id not in character.pins]
    skills = [line for line in dots.skills.values() if dots.heads[line.head].dots]
    stages = (
        (budgets.heads.total > 0, heads, starting),
        (budgets.skills.total > 0, skills, starting),
        (free >= keep[0], list(dots.backgrounds.values()), TOP - 1),
        (free >= keep[1], heads, TOP - 1),
        (free > 0, skills, TOP - 1),
        (free >= rules.creation.prices.background, list(dots.backgrounds.values()), TOP),
    )
    rooms = ([line for line in lines if line.placed < most] for due, lines, most in stages if due)
    return next(filter(None, rooms), [])


def _name_people(now: TechnoEvaluation, choices: random.Random) -> TechnoCharacter:
    character = now.character
    for background, names in now.people.items():
        for place, name in enumerate(names):
            if not name.strip():
                character = edits.name_person(
                    character, background, place, suggest_name(USUAL_NAMES, choices)
                )
    return character


def _outfit(now: TechnoEvaluation, concept: Concept) -> TechnoCharacter:
    if now.character.gear:
        return now.character
    shopper, essence = Shopper(now.character, now.kit, 0), now.essence.total
    for key in dict.fromkeys((*concept.kit, *now.rules.habits.basics)):
        ware = now.rules.wares.get(key)
        toll = ware.essence if ware else 0
        usable = not (ware and ware.head) or now.dots.heads[ware.head].dots
        if usable and (not toll or essence - toll >= _LEAST_ESSENCE):
            shopper.buy(key)
            essence -= toll * shopper.owns(key)
    return shopper.character
