"""A G.I. character's weapons, proficiencies and Health, as every layout reads them."""

from core.base.words import joined, one_line
from core.games.gi.creation.equipment import list_magazines
from core.games.gi.creation.evaluation import GIEvaluation
from core.play.magazine import Rounds
from core.sheet.description import Description, Reach, Skill, StatLine, Weapon
from core.sheet.tree import Boxes


class GIDescription(Description[GIEvaluation]):
    def figures(self) -> dict[str, str]:
        now = self.now
        return {
            "Level": now.career.level.text,
            "Health": now.vitals.text.replace(" of ", "/"),
            "Defence": now.scores.defence.text,
            "Moves": now.movement.text,
            "Worth": now.worth.text,
        }

    def weapons(self) -> list[Weapon]:
        now, described = self.now, []
        ammunition = Rounds(now, list_magazines(now.rules, now.attacks))
        for attack in now.attacks:
            line, weapon = attack.line, attack.weapon
            held = weapon.magazine or weapon.pack * line.item.count
            rounds = Boxes(f"rounds.{self.key_of(line)}", held, ammunition.fired(line.key), most=32)
            described.append(
                Weapon(
                    line=line,
                    name=line.full_label,
                    to_hit=attack.bonus.text,
                    damage=weapon.damage,
                    reaches=[Reach(f"{weapon.range_m} m" if weapon.range_m else "")],
                    calibre=weapon.calibre,
                    rate=weapon.rate,
                    rounds=rounds,
                    note="; ".join(weapon.remarks),
                )
            )
        return described

    def skills(self) -> list[Skill]:
        now, described = self.now, []
        special = now.weapon_choices.get(now.character.special_weapon or "")
        for key, each in now.training.held.items():
            option, about, short = now.training.options[key], each.blurb, each.blurb
            if each.names_weapon and special:
                about = now.rules.text(
                    "paper.sheet.special_weapon", bonus=each.bonus, weapon=special
                )
                short = f"with the {special} (counted)."
            facts, caution = (text and f"{text}." for text in (option.facts, option.caution))
            brief, note = f"{each.name}: {short} {facts}", joined([about, facts, caution], " ")
            described.append(Skill(id=key, name=each.name, brief=brief, note=note))
        return described

    def tracks(self) -> tuple[Boxes]:
        lost = self.now.character.condition.damage
        return (Boxes("health", self.now.vitals.full.total, lost, most=45),)

    @property
    def languages(self) -> list[str]:
        return ["English", *map(one_line, self.now.character.languages)]

    @property
    def attack_die(self) -> str:
        return "2d10" if self.now.findings.switches["attack-die"] == "2d10" else "1d20"

    def stat_lines(self) -> list[StatLine]:
        now = self.now

        def values(group: str) -> StatLine:
            return StatLine(group, [f"{value.label} {value.text}" for value in now.so_far[group]])

        needed = " ".join(value.text for value in now.career.attack)
        attacks = [f"{w.line.ware.name} {w.to_hit}, {w.damage}" for w in self.weapons()]
        return [
            *([StatLine("Condition", now.vitals.summary)] if now.vitals.troubled else []),
            values("Scores"),
            values("In play"),
            StatLine("To hit", [f"{needed} (levels 1 to {now.rules.top_level})"]),
            StatLine("Attacks", attacks, "; "),
            StatLine("Proficient", [skill.name for skill in self.skills()]),
            values("Chances"),
            StatLine("Languages", self.languages),
        ]
