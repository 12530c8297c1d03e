"""Credits, load, and the attacks that a character's weapons give."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.base.explanations import DICE, KILOGRAMS, Part, Value
from core.base.words import count
from core.engine.kit import Kit, Owned, tally_kit
from core.engine.ledger import Ledger
from core.games.lfod.creation.aptitudes import Aptitudes
from core.games.lfod.creation.background import Background
from core.games.lfod.creation.odds import Pool
from core.games.lfod.creation.skills import UNTRAINED, DiceLine, Training
from core.games.lfod.rules import CREDITS, Rules, Weapon
from core.play.magazine import Magazine

_LOADS_IN_A_LEVEL = 3


@dataclass(frozen=True)
class Load:
    name: str
    effect: str


LIGHT = Load("Light load", "+1 die to move")
COMBAT = Load("Combat load", "no modifier")
HEAVY = Load("Heavy load", "−1 die to move, Dodge and Basic Military Training")


@dataclass(frozen=True)
class Attack:
    line: Owned
    name: str
    calibre: str
    modes: str
    damage: str
    # None while the aptitude is unrolled, and for a custom weapon that is no firearm.
    pool: Pool | None
    # None for the rifle under a launcher, which is weighed with it.
    grams: int | None
    rounds: int
    note: str
    skill_id: str
    magazine: Magazine
    sniping: bool = False


def evaluate_credits(
    ledger: Ledger, rules: Rules, background: Background, training: Training
) -> Value:
    creation, template = rules.creation, background.template
    dice = training.skills["preparedness"].dice
    parts = [
        Part("Everyone", creation.base_credits),
        Part(
            f"Preparedness, {count(dice, 'die', 'dice')}",
            dice * creation.credits_per_preparedness_die,
        ),
    ]
    if template and template.credits:
        parts.append(Part(template.name, template.credits))
    return ledger.value("credits", "Credits", parts, CREDITS)


def describe_loads(rules: Rules) -> list[str]:
    light = KILOGRAMS.text(rules.creation.light_load_under_grams)
    combat = KILOGRAMS.text(rules.creation.combat_load_up_to_grams)
    return [f"Under {light}: {LIGHT.effect}.", f"Over {combat}: {HEAVY.effect}."]


def evaluate_kit(ledger: Ledger, rules: Rules, credits: Value) -> tuple[Kit, Load]:
    note = " ".join([*describe_loads(rules), "Stashed gear weighs nothing."])
    kit = tally_kit(ledger, rules.shop, credits, note)
    if kit.load.total < rules.creation.light_load_under_grams:
        return kit, LIGHT
    return kit, COMBAT if kit.load.total <= rules.creation.combat_load_up_to_grams else HEAVY


def is_weapon(line: Owned) -> bool:
    return isinstance(line.ware, Weapon) or line.is_custom_weapon


def combat_dice(label: str, skill: DiceLine, background: Background, *, attack: bool) -> Value:
    parts = [Part(skill.name, skill.dice)]
    if (mood := background.temperament) and (bonus := mood.attack if attack else mood.defence):
        parts.append(Part(mood.name, bonus))
    if (total := sum(part.amount for part in parts)) < 1:
        parts.append(Part("One die is always rolled", 1 - total))
    return Value(label, tuple(parts), DICE)


def list_attacks(
    rules: Rules, kit: Kit, aptitudes: Aptitudes, background: Background, training: Training
) -> Iterator[Attack]:
    def pool(skill_id: str) -> Pool | None:
        skill = training.skills[skill_id]
        grade = aptitudes[skill.aptitudes[0]].grade
        dice = combat_dice("Attack", skill, background, attack=True).total
        return Pool(dice, grade) if grade else None

    def attack(name: str, key: str, weapon: Weapon, line: Owned) -> Attack:
        notes = [weapon.blurb] if weapon.blurb else []
        if weapon.sniping and training.skills["sniping"].dice > UNTRAINED and pool("sniping"):
            notes.append(f"Sniping {pool('sniping')}, to 500 m")
        figures = (weapon.calibre, weapon.modes, str(weapon.damage), pool(weapon.skill))
        grams = weapon.grams if weapon is line.ware else None
        # Single rounds are sold one by one.
        per_box = weapon.rounds * _LOADS_IN_A_LEVEL if weapon.rounds > 1 else 1
        magazine = Magazine(
            key, weapon.name, weapon.rounds, weapon.ammo, per_box, line.item.stashed
        )
        note = "; ".join(notes)
        return Attack(
            line, name, *figures, grams, weapon.rounds, note, weapon.skill, magazine, weapon.sniping
        )

    for line in filter(is_weapon, kit.lines):
        name = line.full_label
        if isinstance(line.ware, Weapon):
            yield attack(name, line.key, line.ware, line)
            if rifle := rules.weapons.get(line.ware.mounted_on or ""):
                yield attack(f"its {rifle.name}", f"{line.key}:rifle", rifle, line)
        elif line.item.custom:
            stats = line.item.custom.stats
            calibre, modes, damage = (stats.get(key, "") for key in ("calibre", "modes", "damage"))
            counted, note = line.whole_stat("rounds"), line.custom_note("rounds")
            # Only a firearm has a calibre; the GM says what any other weapon is rolled with.
            skill_id = "small-arms" if calibre else ""
            dice = pool(skill_id) if skill_id else None
            magazine = Magazine(line.key, line.ware.name, counted, stashed=line.item.stashed)
            figures = (calibre, modes, damage, dice, line.ware.grams, counted)
            yield Attack(line, name, *figures, note, skill_id, magazine)
