"""Keeps the squad maker's squad between runs, so that closing the window loses nothing."""

from pathlib import Path

from pydantic import ValidationError

from core.base.errors import MusterError
from core.base.model import Frozen, Map
from core.character.pack import Pack
from core.generation.characters import Order
from core.generation.squads.lineup import Lineup, Member
from core.generation.squads.seeds import Draw
from core.registry import find_listing, under
from core.storage.format import parse_character
from core.storage.roster import Roster
from core.storage.writing import write_atomically


class _StoredMember(Frozen):
    # The text of its .muster file, which later versions know how to migrate.
    character: str
    draw: Draw | None
    kept: bool
    edited: bool
    file: str


class _Draft(Frozen):
    game: str
    pack: Pack | None
    role: str
    squad: str
    quality: str
    pins: Map[str]
    seed: str
    members: tuple[_StoredMember, ...]


def draft_path(roster: Roster) -> Path:
    return roster.home / "squad.json"


def write_draft(roster: Roster, lineup: Lineup) -> None:
    order = lineup.order
    members = tuple(
        _StoredMember(
            character=each.text,
            draw=each.draw,
            kept=each.kept,
            edited=each.edited,
            file=each.path.name if each.path else "",
        )
        for each in lineup.members
    )
    draft = _Draft(
        game=lineup.game.id,
        pack=lineup.game.pack,
        role=order.role,
        squad=order.squad,
        quality=order.quality,
        pins=order.pins,
        seed=lineup.base,
        members=members,
    )
    with roster.writing():
        write_atomically(draft_path(roster), draft.model_dump_json().encode())


def read_draft(roster: Roster) -> Lineup | None:
    """None if there is none. Raises MusterError for one that cannot be read."""
    try:
        draft = _Draft.model_validate_json(draft_path(roster).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError) as error:
        raise MusterError(f"{draft_path(roster)} is damaged or cannot be read") from error
    order = Order(draft.role, draft.quality, pins=dict(draft.pins), npc=True, squad=draft.squad)
    members = tuple(
        Member(
            parse_character(each.character.encode()),
            each.draw,
            each.kept,
            each.edited,
            roster.folder / Path(each.file).name if each.file else None,
        )
        for each in draft.members
    )
    game = under(find_listing(draft.game).id, draft.pack)
    return Lineup(game, order, draft.seed, members) if members else None
