"""The gear that a character attacks with."""

from dataclasses import dataclass

from core.engine.kit import Owned
from core.games.techno.creation.dots import Line
from core.games.techno.creation.evaluation import TechnoEvaluation
from core.games.techno.rules import Hardware
from core.play.magazine import Magazine

COMBAT = "combat"


@dataclass(frozen=True)
class Weapon:
    line: Owned
    # In health levels; a custom weapon's may be any words.
    damage: str
    # Those that it can attack with, best first.
    skills: list[Line]
    magazine: Magazine
    burst: int = 1
    one_use: bool = False


def damage_of(line: Owned) -> str:
    if isinstance(line.ware, Hardware):
        return str(line.ware.damage or "")
    return line.item.custom.stats.get("damage", "").strip() if line.item.custom else ""


def best_first(now: TechnoEvaluation, skills: list[Line]) -> list[Line]:
    return sorted(skills, key=lambda line: (-line.dots, -now.dots.heads[line.head].dots))


def weapons(now: TechnoEvaluation) -> list[Weapon]:
    """The carried ones first."""
    lines = sorted(filter(damage_of, now.kit.lines), key=lambda line: line.item.stashed)
    return [_weapon(now, line) for line in lines]


def magazines(now: TechnoEvaluation) -> list[Magazine]:
    return [weapon.magazine for weapon in weapons(now)]


def _weapon(now: TechnoEvaluation, line: Owned) -> Weapon:
    ware, dots = line.ware, now.dots
    if not isinstance(ware, Hardware):
        ware = Hardware(name=ware.name, category=ware.category, cost=ware.cost)
    skills = [dots.skills[key] for key in ware.skills if key in dots.skills]
    skills = skills or dots.under(ware.head or COMBAT) or list(dots.skills.values())
    box = now.rules.wares.get(ware.ammo or "")
    per_box = max(1, box.rounds if box and box.rounds else ware.rounds)
    magazine = Magazine(line.key, ware.name, ware.rounds, ware.ammo, per_box, line.item.stashed)
    return Weapon(
        line, damage_of(line), best_first(now, skills), magazine, ware.burst, ware.one_use
    )
