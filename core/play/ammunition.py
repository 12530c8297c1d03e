"""Firing and reloading."""

from functools import partial

from core.base.errors import MusterError
from core.base.explanations import Explanation
from core.base.words import count
from core.character.edits import C, with_play
from core.character.model import Character
from core.play import gear
from core.play.actions import Action, FollowUp, Outcome, Plan
from core.play.magazine import Magazine, Rounds
from core.play.settings import Picks
from core.play.thrower import Thrower
from core.play.tracks import Meter

GROUP = "Ammunition"


def _offer_reload(key: str) -> FollowUp:
    return FollowUp("Reload", f"reload:{key}")


class Armoury(Rounds):
    def lacking(self, key: str, rounds: int = 1) -> str:
        """Why a weapon cannot fire this many; empty if it can."""
        if (loaded := self.loaded(key)) is None or loaded >= rounds:
            return ""
        name = self.magazines[key].name
        state = (
            f"The {name} has only {count(loaded, 'round')}." if loaded else f"The {name} is empty."
        )
        if self.spare(key) == 0:
            ware = self._wares.get(self.magazines[key].ammo or "")
            wanted = f"“{ware.name}”" if ware else "some"
            return f"{state} No more ammunition is carried: add or unstash {wanted} under Gear."
        return f"{state} Reload it."

    def fire(self, character: C, key: str, rounds: int) -> C:
        if (loaded := self.loaded(key)) is None:
            return character
        rounds, play = min(rounds, loaded), character.play
        character = with_play(
            character, loaded={**play.loaded, **self._pinned(key, loaded - rounds)}
        )
        if ammo := self.magazines[key].ammo:
            character = gear.use_up(character, ammo, rounds, self._per_pack[ammo])
        return character

    def after_firing(self, key: str, rounds: int) -> tuple[list[str], list[FollowUp]]:
        """A line for the result, and Reload if that empties the weapon."""
        if (loaded := self.loaded(key)) is None:
            return [], []
        left = max(0, loaded - rounds)
        line = f"{count(loaded - left, 'round')} fired, {left} left."
        return [line], [_offer_reload(key)] if not left and self.spare(key) != 0 else []

    def _pinned(self, key: str, rounds: int) -> dict[str, int]:
        """Weapons that share the ammunition are recorded too, or they would refill themselves."""
        ammo = self.magazines[key].ammo
        sharing = [k for k, each in self.magazines.items() if ammo and each.ammo == ammo]
        return {**{k: self._loaded[k] for k in sharing}, key: rounds}

    def _hold(self, key: str, rounds: int) -> Character:
        loaded = {**self._character.play.loaded, **self._pinned(key, rounds)}
        return with_play(self._character, loaded=loaded)

    def _most(self, key: str) -> int:
        size, spare = self.magazines[key].size, self.spare(key)
        return size if spare is None else min(size, self._loaded[key] + spare)

    def actions(self) -> list[Action]:
        return [
            Action(
                _offer_reload(key).action, each.name, "", partial(self._reload, key), verb="Reload"
            )
            for key, each in self.magazines.items()
        ]

    def _reload(self, key: str, _: Picks) -> Plan:
        rounds = self._most(key)
        held = f"It holds {count(rounds, 'round')}."
        return Plan("Reload", lambda _: Outcome(self._hold(key, rounds), "Reloaded", lines=[held]))

    def _set(self, key: str, rounds: int, _: Thrower) -> Outcome:
        """By hand, fewer means fired and more means loaded."""
        if rounds > self._most(key):
            raise MusterError("There are not that many spare rounds. Add ammunition under Gear.")
        if rounds < self._loaded[key]:
            return Outcome(self.fire(self._character, key, self._loaded[key] - rounds))
        return Outcome(self._hold(key, rounds))

    def meters(self) -> list[Meter]:
        return [self._meter(key, magazine) for key, magazine in self.magazines.items()]

    def _meter(self, key: str, magazine: Magazine) -> Meter:
        loaded, spare = self._loaded[key], self.spare(key)
        rows = [("Holds", str(magazine.size))]
        rows += [("In each pack", str(self._per_pack[magazine.ammo]))] if magazine.ammo else []
        note = "Spare rounds are those in carried packs, less what is loaded or fired."
        return Meter(
            f"rounds:{key}",
            magazine.name,
            GROUP,
            loaded,
            magazine.size,
            partial(self._set, key),
            note="" if spare is None else f"{spare:,} spare",
            tone="" if loaded else "bad",
            explanation=Explanation(
                f"{magazine.name}: {count(loaded, 'round')}",
                tuple(rows),
                note if spare is not None else "",
            ),
            offer=_offer_reload(key) if loaded < self._most(key) else None,
        )
