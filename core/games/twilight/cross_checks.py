"""What the careers and weapons of a house-rule pack must hold to, beyond types and bounds."""

import re
from collections.abc import Iterator

from core.games.twilight.creation.standing import parse_needs
from core.games.twilight.rules import Rules
from core.houserules.mistakes import Mistake, quoted, suggestion

_NEED = re.compile(r"(no )?[^ ]+|[^ ]+ [1-9][0-9]?")


def find_mistakes(rules: Rules) -> Iterator[Mistake]:
    for line in rules.creation.officer_needs:
        if cause := _fault_in(rules, line):
            yield Mistake(("creation", "officer_needs"), cause)
    for key, career in rules.careers.items():
        for line in career.needs:
            if cause := _fault_in(rules, line):
                yield Mistake(("careers", key, "needs"), cause)
        if career.officer and not career.military:
            yield Mistake(("careers", key, "service"), "an officer's career needs a service")
    for key, role in rules.roles.items():
        for line in role.needs:
            if cause := _fault_in(rules, line):
                yield Mistake(("roles", key, "needs"), cause)
    if not any(career.military for career in rules.careers.values()):
        yield Mistake(("careers",), "the war needs at least one military career")
    for key, weapon in rules.weapons.items():
        if weapon.calibre and not weapon.magazine:
            yield Mistake(("weapons", key, "magazine"), "a weapon with a calibre needs one")
        if weapon.rof not in ("", "SA", "single") and not re.fullmatch("[1-9][0-9]?", weapon.rof):
            yield Mistake(("weapons", key, "rof"), "it takes SA, single, or the shots in a burst")
    for ladder in ("enlisted", "officers"):
        if not getattr(rules.services["army"], ladder):
            yield Mistake(("services", "army", ladder), "it cannot be empty")


def _fault_in(rules: Rules, line: str) -> str:
    if not all(_NEED.fullmatch(part) for part in line.split(" or ")):
        return f"{quoted(line)} is not like “edu 5”, “con+agl 14” or “degree or cha 7”"
    for need in parse_needs(line):
        known = [*rules.qualifications] if not need.least else [*rules.attributes]
        if need.least and len(need.names) == 1:
            known += [*rules.skills, *(s.pair for s in rules.skills.values() if s.pair)]
        for name in need.names:
            if name not in known:
                return f"these rules have no {quoted(name)} to ask for{suggestion(name, known)}"
    return ""
