"""The order of a fight: who goes when, whose turn it is and which round."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from core.base.errors import MusterError
from core.play.playbook import AnyPlaybook

# By file, since two versions of one character share an id.
Members = Mapping[Path, AnyPlaybook]


def game_id(playbook: AnyPlaybook) -> str:
    return playbook.now.findings.character.game


@dataclass(frozen=True)
class Fight:
    # 0 until the fight begins.
    round: int = 0
    turn: Path | None = None
    # Fixed for the round, so that a wound which slows someone gives nobody a second turn.
    settled: tuple[Path, ...] = ()
    # An order made by hand lasts from round to round.
    by_hand: bool = False

    def order(self, members: Members) -> list[Path]:
        """Game by game, since one game's ranks mean nothing in another. Latecomers go last."""
        ranked = sorted(members, key=lambda key: members[key].turn().rank, reverse=True)
        games = list(dict.fromkeys(map(game_id, members.values())))
        known = dict.fromkeys([*(key for key in self.settled if key in members), *ranked])
        return sorted(known, key=lambda key: games.index(game_id(members[key])))

    def next_turn(self, members: Members) -> "Fight":
        """Those who are out are passed over."""
        order = self.order(members)
        later = order[order.index(self.turn) + 1 :] if self.turn in order else []
        if following := _first_in(later, members):
            return replace(self, turn=following, settled=tuple(order))
        order = order if self.by_hand else Fight().order(members)
        if not (first := _first_in(order, members)):
            raise MusterError("Everyone is out of the fight.")
        return replace(self, round=self.round + 1, turn=first, settled=tuple(order))

    def by_the_rules(self, members: Members) -> "Fight":
        """In the rules' order again. Whoever has the turn keeps it."""
        return Fight(self.round, self.turn, tuple(Fight().order(members)) if self.round else ())

    def from_the_top(self, members: Members) -> "Fight":
        """After initiative is rolled: this round, or the first, starts with the highest."""
        order = Fight().order(members)
        first = _first_in(order, members)
        return Fight(max(1, self.round), first, tuple(order)) if first else Fight()

    def can_move(self, members: Members, key: Path, by: int) -> bool:
        order = self.order(members)
        place = order.index(key) + by
        return 0 <= place < len(order) and game_id(members[order[place]]) == game_id(members[key])

    def move(self, members: Members, key: Path, by: int) -> "Fight":
        """One place up (-1) or down (1). Whoever has the turn and moves down waits for it."""
        if not self.can_move(members, key, by):
            return self
        order = self.order(members)
        place = order.index(key)
        other = order[place + by]
        order[place], order[place + by] = other, key
        waits = by > 0 and self.turn == key and not members[other].status().out
        return Fight(self.round, other if waits else self.turn, tuple(order), by_hand=True)


def _first_in(keys: list[Path], members: Members) -> Path | None:
    return next((key for key in keys if not members[key].status().out), None)
