"""Changes to gear and money as the player makes them, each written in the log."""

from core.base.errors import MusterError
from core.character.edits import C
from core.character.model import Thing
from core.engine.kit import Kit, Owned
from core.play import gear
from core.play.record import note


def acquire(character: C, kit: Kit, thing: Thing, *, paid: bool) -> C:
    ware = kit.shop.ware_for(thing)
    if ware is None:
        raise MusterError(f"The shop has no “{thing.ware}”.")
    if not paid:
        return note(gear.gain(character, thing), ware.name, "Gained")
    character = gear.gain(gear.earn(character, kit, -ware.cost), thing)
    return note(character, ware.name, f"Bought for {kit.shop.currency.text(ware.cost)}")


def recount(character: C, line: Owned, count: int) -> C:
    more = count - line.item.count
    character = gear.add(character, line.item, more, stashed=line.item.stashed)
    result = f"{abs(more)} {'gained' if more > 0 else 'used or lost'}"
    return note(character, line.ware.name, result)


def stash_or_carry(character: C, line: Owned) -> C:
    item = line.item
    character = gear.move(character, item, item.count, to_stash=not item.stashed)
    return note(character, line.label, "Carried" if item.stashed else "Stashed")


def change_money(character: C, kit: Kit, amount: int) -> C:
    if not amount:
        raise MusterError("Type an amount first.")
    result = f"{kit.shop.currency.text(abs(amount))} {'gained' if amount > 0 else 'spent'}"
    return note(gear.earn(character, kit, amount), "Money", result)
