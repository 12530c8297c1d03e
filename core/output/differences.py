"""Says how two versions of a character differ, in the game's own words."""

from collections import Counter
from functools import cached_property

from core.base.words import count, minus, one_line, tallied
from core.character.model import Character
from core.play.tracks import Flag, Ladder, Meter
from core.registry import game_of
from core.storage.roster import same_work

_NOTHING = {None, "", "0", "no", "–"}


class Snapshot:
    """All that a player would compare in one version."""

    def __init__(self, character: Character) -> None:
        self.character, self._game = character, game_of(character)
        self._now = self._game.evaluate(character)

    @cached_property
    def facts(self) -> dict[str, str]:
        """Short values, by what they are called."""
        character, now = self.character, self._now
        playbook = self._game.playbook(now)
        facts = {
            "Name": character.title,
            "Player": one_line(character.player),
            "Group": one_line(character.group),
            "House rules": character.pack.title if character.pack else "",
            "Condition": playbook.status().text,
            "Money in hand": now.kit.money.text,
        }
        for track in playbook.tracks().values():
            name = track.name
            name += "" if track.group == name else f" ({track.group.lower()})"
            match track:
                case Meter():
                    facts[name] = minus(track.amount)
                case Ladder():
                    facts[name] = track.rungs[track.at].name
                case Flag():
                    facts[name] = "yes" if track.on else "no"
        values = {value.label: value.text for value in now.findings.values.values()}
        return facts | values | {"Character": now.headline, "Status": now.findings.status}

    @cached_property
    def things(self) -> dict[str, Counter[str]]:
        """What comes and goes, by what it is called."""
        gear = Counter[str]()
        for line in self._now.kit.lines:
            gear[line.ware.name + (" (stashed)" if line.item.stashed else "")] += line.item.count
        return {"Gear": gear, "Rulings": Counter(self._now.findings.rulings())}

    @property
    def texts(self) -> dict[str, str]:
        """What is too long to quote."""
        character = self.character
        return {
            "Notes": character.notes,
            "GM's notes": character.gm_notes,
            "Notes from play": character.play.notes,
            "Quirk": character.quirk,
            "Portrait": character.portrait,
        }


def what_changed(old: Snapshot, new: Snapshot) -> list[str]:
    """Empty if they differ only in the step that the wizard was left on."""
    lines = []
    for name in {**new.facts, **old.facts}:
        was, now = old.facts.get(name), new.facts.get(name)
        if was != now and not {was, now} <= _NOTHING:
            lines.append(f"{name}: {now or 'none'} (was {was or 'none'})")
    for name, has in new.things.items():
        for verb, extra in (("gained", has - old.things[name]), ("gone", old.things[name] - has)):
            if extra:
                lines.append(f"{name} {verb}: {tallied(extra)}")
    lines += [f"{name} changed" for name, text in new.texts.items() if text != old.texts[name]]
    if more := len(new.character.play.log) - len(old.character.play.log):
        entries = count(abs(more), "entry", "entries")
        lines.append(f"Log: {entries} {'more' if more > 0 else 'fewer'}")
    if not lines and not same_work(old.character, new.character):
        played = old.character.play != new.character.play
        lines.append("Rolls made in play" if played else "Choices that change no number")
    return lines
