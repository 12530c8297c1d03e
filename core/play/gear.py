"""Gear and money after creation. They are kept as changes, so the build stays as it was checked."""

from core.character import MOST_OF_AN_ITEM, GearChange, Thing
from core.edits import C, with_play
from core.errors import MusterError
from core.kit import Kit, gear_in_play
from core.model import revise


def held(character: C, thing: Thing, *, stashed: bool = False) -> int:
    return sum(
        i.count for i in gear_in_play(character) if i.is_same(thing) and i.stashed == stashed
    )


def add(character: C, thing: Thing, number: int, *, stashed: bool = False) -> C:
    """Gain this many, or for a negative number lose as many as there are."""
    if not number:
        return character
    wanted = max(0, held(character, thing, stashed=stashed) + number)
    built = sum(i.count for i in character.gear if i.is_same(thing) and i.stashed == stashed)
    if wanted > max(built, MOST_OF_AN_ITEM):
        raise MusterError(f"Muster counts at most {MOST_OF_AN_ITEM:,} of one thing.")
    changes = list(character.play.gear)
    place = next((n for n, change in enumerate(changes) if change.is_same(thing)), len(changes))
    changes += [GearChange(ware=thing.ware, custom=thing.custom)] * (place == len(changes))
    changes[place] = revise(changes[place], **{"stashed" if stashed else "carried": wanted - built})
    return with_play(character, gear=[each for each in changes if each.carried or each.stashed])


def move(character: C, thing: Thing, number: int, *, to_stash: bool) -> C:
    number = min(number, held(character, thing, stashed=not to_stash))
    return add(
        add(character, thing, -number, stashed=not to_stash), thing, number, stashed=to_stash
    )


def use_up(character: C, ware_id: str, uses: int = 1, per_pack: int = 1) -> C:
    """Take from the open pack. One that is emptied is gone from the gear."""
    packs, used = divmod(character.play.used.get(ware_id, 0) + uses, per_pack)
    character = with_play(character, used={**character.play.used, ware_id: used})
    return add(character, Thing(ware=ware_id), -packs)


def earn(character: C, kit: Kit, amount: int) -> C:
    """Gain money, or for a negative amount spend it."""
    if amount < 0 and -amount > kit.money.total:
        cost = kit.shop.currency.text(-amount)
        raise MusterError(f"That takes {cost}, and {character.title} has {kit.money.text}.")
    return with_play(character, money=character.play.money + amount)
