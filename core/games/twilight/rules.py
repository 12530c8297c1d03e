"""The shape of the tables in resources/rules/twilight."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from pydantic import Field

from core.explain import Unit
from core.model import Frozen, Table, revise
from core.roles import Role, Squad
from core.rules.mistakes import Mistake
from core.shop import Shop, Ware
from core.switches import Switch
from core.words import count, whole_number

DOLLARS = Unit(symbol="$")
CUSTOM_STATS = {"damage": "DAM", "rof": "ROF", "magazine": "Magazine", "range": "Range, m"}
LANGUAGE = "language"
LANGUAGE_ATTRIBUTE = "cha"
# Attributes and skills alike stop here.
TOP = 10
_AUTOMATIC_FROM = 3


class Points(Frozen):
    usual: int
    elite: int


class Creation(Frozen):
    attribute_points: int
    fresh_set_up_to: int
    least_con: int
    specialise_from: int
    background_picks: int
    background_level: int
    background_skills: tuple[str, ...]
    background_only_for: Table[str]
    first_age: int
    years_a_term: int
    points: Table[Points]
    activity_points: int
    activity_limits: Table[int]
    activity_attributes: tuple[str, ...]
    activities: tuple[str, ...]
    aging_from_term: Table[int]
    officer_needs: tuple[str, ...]
    basic_training: Table[int]
    promotion_skills: tuple[str, ...]
    initiative_modifiers: tuple[int, ...]
    body_weight: Table[int]
    pay: Table[int]
    issued_magazines: int
    issued: Table[int]


class Attribute(Frozen):
    name: str
    blurb: str
    specialisations: tuple[str, ...]


class Nationality(Frozen):
    name: str
    language: str
    names: str
    weight: int
    weapons: tuple[str, ...]
    arsenal: tuple[str, ...] = ()


class RangeBand(Frozen):
    name: str
    times: int
    automatic: int


class Location(Frozen):
    name: str
    d8: str
    part: str

    @property
    def vital(self) -> bool:
        return self.part not in ("arm", "leg")


class Skill(Frozen):
    name: str
    attribute: str
    pair: str | None = None


class Service(Frozen):
    name: str
    enlisted: tuple[str, ...] = ()
    officers: tuple[str, ...] = ()


class AtWar(Frozen):
    career: str
    step: int


class Habit(Frozen):
    weight: float
    next: tuple[str, ...] = ()
    draft: tuple[str, ...] = ()


class Career(Frozen):
    name: str
    skills: tuple[str, ...]
    contact: str
    habit: Habit
    needs: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()
    school: bool = False
    commissions: bool = False
    sentence: bool = False
    caught_on: int = 0
    not_drafted: bool = False
    at_war: AtWar | None = None
    service: str | None = None
    officer: bool = False
    elite: bool = False
    initiative: int = 1
    package: tuple[str, ...] = ()
    only_for: str | None = None
    not_for: str | None = None
    ours: bool = False

    @property
    def military(self) -> bool:
        return self.service is not None


class Weapon(Ware):
    damage: str
    skill: str
    calibre: str = ""
    rof: str = ""
    magazine: int = 0
    range_m: int = 0
    # Each is used once, so the sheet has a box for each one owned.
    expended: bool = False

    @property
    def burst(self) -> int:
        """The dice in a burst; 0 for a weapon that is not automatic."""
        shots = whole_number(self.rof, 3) or 0
        return shots if shots >= _AUTOMATIC_FROM else 0

    @property
    def facts(self) -> str:
        figures = [f"DAM {self.damage}", self.rof and f"ROF {self.rof}"]
        figures += [f"{self.range_m} m" if self.range_m else "", self.calibre or self.blurb]
        return " · ".join(filter(None, figures))

    @property
    def details(self) -> list[str]:
        lines = [f"Damage {self.damage}d6"] if self.damage.isdecimal() else []
        if self.rof:
            pace = {"SA": "Semi-automatic", "single": "Single shots"}
            lines.append(pace.get(self.rof, f"Automatic: {self.rof} shots a burst"))
            lines.append(f"Holds {count(self.magazine, 'round')} of {self.calibre}")
        return [*lines, f"Close range {self.range_m} m" if self.range_m else "", self.blurb]


class Calibre(Frozen):
    cents: int
    grams: int


class Wish(Frozen):
    ware: str
    skill: str | None = None


class Habits(Frozen):
    attributes: Table[int]
    languages: tuple[str, ...]
    civilian_contacts: tuple[str, ...]
    military_contacts: tuple[str, ...]
    kit: tuple[Wish, ...]
    weapons: Table[str] = Field(default_factory=dict)


class Quality(Frozen):
    least_terms: int
    most_terms: int
    war_term: bool
    d4: int
    levels: int
    usual_top: int
    usual_rank: int


class NpcRole(Role):
    careers: Table[int] = Field(default_factory=dict)
    national: Table[Table[int]] = Field(default_factory=dict)
    earlier: Table[int] = Field(default_factory=dict)
    attributes: Table[int] = Field(default_factory=dict)
    # Least attributes, written as a career's are.
    needs: tuple[str, ...] = ()
    # Promoted past the quality's usual rank.
    leader: bool = False
    skills: Table[int] = Field(default_factory=dict)
    weapons: tuple[str, ...] = ()
    heavy: tuple[str, ...] = ()
    kit: tuple[str, ...] = ()
    # An irregular draws only a weapon from the issue; a civilian never serves.
    irregular: bool = False
    civilian: bool = False


class Rules(Frozen):
    creation: Creation
    attributes: Table[Attribute]
    nationalities: Table[Nationality]
    range_bands: Table[RangeBand]
    locations: Table[Location]
    switches: Table[Switch]
    skills: Table[Skill]
    services: Table[Service]
    qualifications: Table[str]
    careers: Table[Career]
    weapons: Table[Weapon]
    calibres: Table[Calibre]
    gear: Table[Ware]
    habits: Habits
    qualities: Table[Quality]
    roles: Table[NpcRole]
    squads: Table[Squad]

    @cached_property
    def shop(self) -> Shop:
        weapons: dict[str, Ware] = dict(self.weapons)
        ammunition = {}
        for key, weapon in self.weapons.items():
            if weapon.calibre:
                weapons[key] = revise(weapon, ammo=f"{key}-ammo")
                ammunition[f"{key}-ammo"] = self._magazine(weapon)
        return Shop(
            {**weapons, **self.gear, **ammunition},
            DOLLARS,
            100,
            CUSTOM_STATS,
            ("magazine", "range"),
        )

    @cached_property
    def pairs(self) -> dict[str | None, list[str]]:
        pairs: dict[str | None, list[str]] = {}
        for key, skill in self.skills.items():
            pairs.setdefault(skill.pair, []).append(key)
        return pairs

    def mistakes(self) -> Iterator[Mistake]:
        from core.games.twilight.cross_checks import find_mistakes

        return find_mistakes(self)

    def _magazine(self, weapon: Weapon) -> Ware:
        calibre = self.calibres[weapon.calibre]
        return Ware(
            name=f"{weapon.name} {'reload' if weapon.rof == 'single' else 'magazine'}",
            category="Ammunition",
            cost=-(-calibre.cents * weapon.magazine // 100),
            grams=round(calibre.grams * weapon.magazine, -2),
            blurb=f"Ammo: {count(weapon.magazine, 'round')} of {weapon.calibre}",
            ours=("price", "weight"),
        )

    def location_at(self, face: int) -> str:
        """For a face of the d8, or of the smaller die that cover calls for."""
        return next(key for key, each in self.locations.items() if str(face) in each.d8)

    def ladder(self, career: Career) -> tuple[str, ...]:
        own, army = self.services[career.service or "army"], self.services["army"]
        return (
            (own.officers or army.officers) if career.officer else (own.enlisted or army.enlisted)
        )

    def career_title(self, career: Career) -> str:
        """With the service, where the name alone does not say it."""
        service = self.services[career.service].name if career.service else ""
        plain = not service or career.ours or career.name.startswith(service[:5])
        return career.name if plain else f"{career.name} ({service})"

    def is_skill(self, skill_id: str) -> bool:
        return skill_id in self.skills or bool(language_of(skill_id))

    def skill_name(self, skill_id: str) -> str:
        if skill_id in self.skills:
            return self.skills[skill_id].name
        return f"Language: {name}" if (name := language_of(skill_id)) else skill_id

    def short_name(self, skill_id: str) -> str:
        """Half of a pair, or a language, without the family's name."""
        name = self.skill_name(skill_id)
        half = name.partition("(")[2].removesuffix(")") if skill_id in self.skills else ""
        return language_of(skill_id) or {"Armed": "Armed Melee"}.get(half, half) or name

    def family(self, skill_id: str) -> str:
        """The name under which lists hold a skill: its pair's, or `language`, or its own."""
        if language_of(skill_id):
            return LANGUAGE
        return (self.skills[skill_id].pair if skill_id in self.skills else None) or skill_id

    def expand(self, names: Iterable[str], languages: Iterable[str] = ()) -> Iterator[str]:
        """Skill ids for a list that may name pairs, and `language` for any of these languages."""
        for name in names:
            if name == LANGUAGE:
                yield from languages
            elif name in self.skills:
                yield name
            else:
                yield from self.pairs.get(name, ())


def language_id(name: str) -> str:
    return f"{LANGUAGE}:{name}"


def language_of(skill_id: str) -> str:
    """The language's name, or nothing for any other skill."""
    kind, _, name = skill_id.partition(":")
    return name.strip() if kind == LANGUAGE else ""
