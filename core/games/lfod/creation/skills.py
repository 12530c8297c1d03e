"""Skill levels, Coolness, and the spending of extra dice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from core.base.explanations import DICE, Part, Value
from core.base.words import count, listed, one_line
from core.engine.ledger import Ledger
from core.games.lfod.creation.background import Background
from core.games.lfod.model import LfodCharacter, skill_key
from core.games.lfod.rules import Rules, Skill, Template

STEP = "skills"
UNTRAINED = 1
MOST_COOLNESS = 10
COOLNESS = "coolness"


@dataclass(frozen=True)
class DiceLine:
    """Something that extra dice can be put on."""

    id: str
    key: str
    name: str
    blurb: str
    aptitudes: tuple[str, ...]
    value: Value
    level: str
    # The dice it has before the player adds any, and the most that the rules let it reach.
    given: int
    reach: int
    spent: int
    focus: bool = False
    named: bool = False
    removable: bool = False
    # The extra dice that make it a focus skill; 0 for one that needs no focus.
    focus_from: int = 0

    @property
    def dice(self) -> int:
        return self.value.total

    @property
    def overspent(self) -> bool:
        return self.given + self.spent > self.reach


@dataclass(frozen=True)
class Training:
    skills: Mapping[str, DiceLine]
    # None for a character who never rolls it.
    coolness: DiceLine | None
    # The dice of each of the template's Hobby/MOS skills, and its name, empty until given.
    trades: tuple[tuple[int, str], ...]
    vehicles: tuple[str, ...]
    spent: int
    # Both None until a template is chosen, and for a character copied from paper.
    left: Value | None
    focus_allowed: int | None

    @property
    def focus_skills(self) -> list[str]:
        return [line.name for line in self.skills.values() if line.focus]


@dataclass(frozen=True)
class _Source:
    id: str
    name: str
    skill: Skill
    base: Part
    on_template: bool = False
    removable: bool = False


def evaluate_training(
    ledger: Ledger, character: LfodCharacter, rules: Rules, background: Background
) -> Training:
    template = background.template
    trades = template_trades(character, template)
    sources: dict[str, _Source] = {}
    for source in _sources(character, rules, template, trades):
        sources.setdefault(source.id, source)
    budgeted = template if not character.by_hand else None
    focus_allowed = budgeted.focus_skills if budgeted else None
    focus_used = sum(_is_focus(character, rules, source) for source in sources.values())
    focus_open = focus_allowed is None or focus_used < focus_allowed
    skills = {
        source.id: _skill_line(ledger, character, rules, source, focus_open)
        for source in sorted(sources.values(), key=lambda source: source.name.casefold())
    }
    coolness = _coolness_line(ledger, character, rules, background)
    spending = [Part(line.name, -line.spent) for line in skills.values() if line.spent]
    spending += [Part("Coolness", -character.coolness_spent)] if character.coolness_spent else []
    spending += [Part(one_line(vehicle), -1) for vehicle in character.vehicles]
    left = None
    if budgeted:
        given = [Part(budgeted.name, budgeted.extra_dice)]
        budget = ledger.value("extra-dice", "Extra dice", given, DICE, most=99)
        left = Value("Left to spend", (*budget.parts, *spending), DICE)
    spent = -sum(part.amount for part in spending)
    training = Training(skills, coolness, trades, character.vehicles, spent, left, focus_allowed)
    _check_choices(ledger, character, template, training)
    if left is not None and focus_allowed is not None:
        _check_budgets(ledger, rules, training, left.total, focus_allowed)
    return training


def template_trades(
    character: LfodCharacter, template: Template | None
) -> tuple[tuple[int, str], ...]:
    if template is None:
        return ()
    split = template.trades[min(character.trade_split, len(template.trades) - 1)]
    names = [one_line(name) for name in character.trades] + [""] * len(split)
    # A name given twice is one skill, so its second place is still empty.
    names = ["" if name in names[:place] else name for place, name in enumerate(names)]
    return tuple(zip(split, names, strict=False))


def _sources(
    character: LfodCharacter,
    rules: Rules,
    template: Template | None,
    trades: tuple[tuple[int, str], ...],
) -> Iterator[_Source]:
    untrained = Part(rules.levels[0], UNTRAINED)

    def named(kind: str, name: str, base: Part, on_template: bool, removable: bool) -> _Source:
        skill, name = rules.named_skills[kind], one_line(name)
        return _Source(
            f"{kind}:{name}", f"{skill.name}: {name}", skill, base, on_template, removable
        )

    for skill_id, skill in rules.skills.items():
        if template and skill_id in template.skills:
            base = Part(template.name, template.skills[skill_id])
            yield _Source(skill_id, skill.name, skill, base, on_template=True)
        else:
            yield _Source(skill_id, skill.name, skill, untrained)
    native = Part("Native language", rules.creation.native_language_dice)
    yield named("language", character.native_language, native, False, False)
    for language in character.languages:
        yield named("language", language, untrained, False, True)
    for dice, trade in trades:
        if template and trade:
            yield named("hobby", trade, Part(template.name, dice), True, True)
    # A trade left from an earlier template stays, as an ordinary hobby.
    for hobby in (*character.hobbies, *character.trades):
        if one_line(hobby):
            yield named("hobby", hobby, untrained, False, True)


def _is_focus(character: LfodCharacter, rules: Rules, source: _Source) -> bool:
    spent = character.spent.get(source.id, 0)
    return source.on_template and spent > rules.creation.most_on_template_skill


def _skill_line(
    ledger: Ledger, character: LfodCharacter, rules: Rules, source: _Source, focus_open: bool
) -> DiceLine:
    creation, top, key = rules.creation, len(rules.levels), skill_key(source.id)
    spent = character.spent.get(source.id, 0)
    focus = _is_focus(character, rules, source)
    parts = [source.base]
    parts += [Part("Your dice (focus)" if focus else "Your dice", spent)] if spent else []
    value = ledger.value(
        key, source.name, parts, DICE, least=UNTRAINED, most=top, note=source.skill.blurb
    )
    most = creation.most_on_focus_skill if source.on_template else creation.most_on_new_skill
    most = min(most, top - source.base.amount)
    if spent > most:
        message = f"{source.name} can take at most {count(most, 'extra die', 'extra dice')}"
        fault, fix = f"{message}, not {spent}.", f"Take {spent - most} back."
        ledger.error(f"too-many-dice:{source.id}", STEP, fault, fix, spent - most)
    if source.on_template and not (focus or focus_open):
        most = min(most, creation.most_on_template_skill)
    given = source.base.amount + ledger.added_by_gm(key)
    return DiceLine(
        source.id,
        key,
        source.name,
        source.skill.blurb,
        source.skill.aptitudes,
        value,
        rules.levels[value.total - 1],
        given,
        top if character.by_hand else min(top, given + most),
        spent,
        focus,
        named=source.id not in rules.skills,
        removable=source.removable,
        focus_from=creation.most_on_template_skill + 1 if source.on_template else 0,
    )


def _coolness_line(
    ledger: Ledger, character: LfodCharacter, rules: Rules, background: Background
) -> DiceLine | None:
    template, temperament, spent = (
        background.template,
        background.temperament,
        character.coolness_spent,
    )
    most = rules.creation.most_on_coolness
    if spent > most:
        message = f"Coolness can take only {count(most, 'extra die', 'extra dice')}."
        ledger.error("too-many-dice:coolness", STEP, message, "Take the rest back.", spent - most)
    if temperament and temperament.fearless:
        if spent:
            message = f"A {temperament.name} character never rolls Coolness. Take its die back."
            ledger.warning("wasted-coolness", STEP, message)
        return None
    least = min(each.coolness for each in rules.templates.values())
    parts = [Part(template.name, template.coolness) if template else Part("Everyone", least)]
    if temperament and temperament.coolness:
        parts.append(Part(temperament.name, temperament.coolness))
    given = sum(part.amount for part in parts) + ledger.added_by_gm(COOLNESS)
    parts += [Part("Your dice", spent)] if spent else []
    name, blurb = "Coolness Under Fire", "Rolled to keep your head when the shooting starts."
    value = ledger.value(COOLNESS, name, parts, DICE, least=1, most=MOST_COOLNESS, note=blurb)
    level = rules.levels[min(value.total, len(rules.levels)) - 1]
    reach = len(rules.levels) + 1 if character.by_hand else given + most
    return DiceLine(COOLNESS, COOLNESS, name, blurb, ("guts",), value, level, given, reach, spent)


def _check_choices(
    ledger: Ledger, character: LfodCharacter, template: Template | None, training: Training
) -> None:
    skills = training.skills
    for place, (_, trade) in enumerate(training.trades):
        if template and not trade and not character.by_hand:
            which = f" {place + 1}" if len(training.trades) > 1 else ""
            message = f"Name the template's {template.trade_name}{which}."
            ledger.missing(f"no-trade:{place + 1}", STEP, message)
    for skill_id in character.spent:
        if skill_id not in skills:
            message = f"Dice are spent on “{skill_id}”, which is no skill here."
            ledger.error(f"unknown-skill:{skill_id}", STEP, message, "Start the skills over.")
    if (over := skills["sniping"].dice - skills["small-arms"].dice) > 0:
        fault, fix = "Sniping has more dice than Small Arms.", "Lower it, or raise Small Arms."
        ledger.error("sniping-over-small-arms", STEP, fault, fix, over)
    if character.vehicles and skills["vehicle"].dice == UNTRAINED:
        message = "A vehicle class is rolled with Vehicle, which is Untrained. Add a die to it."
        ledger.warning("vehicle-untrained", STEP, message)


def _check_budgets(
    ledger: Ledger, rules: Rules, training: Training, left: int, focus_allowed: int
) -> None:
    if (over := len(training.focus_skills) - focus_allowed) > 0:
        fault = rules.text("creation.focus", allowed=focus_allowed)
        fix = f"Take a die back from {listed(training.focus_skills, 'or')}."
        ledger.error("too-many-focus-skills", STEP, fault, fix, over)
    if left < 0:
        fault = f"The skills cost {DICE.text(-left)} too many."
        ledger.error("dice-overspent", STEP, fault, f"Take {-left} back.", -left)
    elif left > 0:
        ledger.warning("dice-left", STEP, f"{DICE.text(left)} left to spend.")
