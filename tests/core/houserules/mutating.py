"""Makes packs at random from a game's own outline, most of them near the edge of what holds."""

import random
from contextlib import suppress
from itertools import islice

from core.base.errors import MusterError
from core.character.pack import Pack
from core.engine.roles import QUALITIES
from core.generation.characters import Order, generate
from core.houserules.differences import rule_differences
from core.houserules.draft import as_typed
from core.houserules.slots import Holds
from core.output.judging import consequences, move
from core.output.pdf.options import layouts_of
from core.output.report import report, stat_block
from core.registry import GAMES, under
from core.storage.format import dump_character, parse_character
from tests.contract.test_play import any_settings, played
from tests.core.houserules.making import draft_of
from tests.pdfs import print_blank, print_sheets
from tests.playing import playbook

JUNK = [-1, 0, 10**12, 2.5, "", "x" * 400, "nonsense", True, False, [], {}, [[1]], {"a": 1}]


def random_pack(game_id, seed):
    chance, draft = random.Random(f"{game_id} {seed}"), draft_of(Pack(name="Fuzz", game=game_id))
    outline = draft.outline
    names = [name for name in outline.tables if outline.is_changeable(name)]
    changes = {}
    for name in chance.sample(names, chance.randint(1, 3)):
        slot, value = outline.root.within[name], outline.tables[name]
        if slot.is_open and value and chance.random() < 0.5:
            about = outline.guide.tables[name]
            free = [key for key in value if key not in about.needed]
            number = chance.choice([1, 2, len(free) // 2, len(free) - 1, len(free)])
            gone = chance.sample(free, max(0, min(number, len(free))))
            changes.setdefault("remove", {})[name] = gone
        else:
            changes[slot.key] = _change(chance, draft, slot, value)
    return Pack(name="Fuzz", game=game_id, changes=changes)


def barest_pack(game_id):
    """Removes all the gear, skills and so on that can go."""
    draft = draft_of(Pack(name="Bare", game=game_id))
    for table, about in draft.outline.forms.items():
        free = [key for key in draft.applied.tables[table] if key not in about.needed]
        if table not in draft.outline.guide.soft:
            _remove_all_possible(draft, table, free)
    return draft.pack


def _remove_all_possible(draft, table, keys):
    before = draft.pack
    for key in keys:
        draft.remove(table, key)
    if draft.applied.mistakes:
        draft.pack = before
        for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]) if len(keys) > 1 else ():
            _remove_all_possible(draft, table, half)


def _change(chance, draft, slot, value):
    if chance.random() < 0.02:
        return chance.choice(JUNK)
    if slot.holds is Holds.RECORD:
        value = value or (slot.samples or [{}])[0]
        inner = chance.sample(list(slot.within.values()), min(len(slot.within), 3))
        return {s.key: _change(chance, draft, s, value.get(s.name)) for s in inner}
    if slot.holds is Holds.TABLE:
        value = value or {}
        keys = list(draft.choices(slot) or value)
        picked = chance.sample(keys, min(len(keys), chance.choice([1, 3])))
        typed = {key: _change(chance, draft, slot.row, value.get(key)) for key in picked}
        if slot.is_open and picked and isinstance(own := typed[picked[0]], dict):
            typed = {"brand-new": as_typed(slot.row, value[picked[0]]) | own}
        elif value and not slot.is_open and chance.random() < 0.3:
            typed[chance.choice(list(value))] = False
        return typed
    if slot.holds in (Holds.FLAG, Holds.OTHER):
        return chance.random() < 0.5
    least, most = slot.bounds
    if slot.holds is Holds.LIST:
        rows = slot.row.samples or [None]
        length = chance.choice([least, least, min(most, least + 2), min(most, 12)])
        if slot.row.holds is Holds.RECORD:
            return [as_typed(slot.row, chance.choice(rows)) for _ in range(length)]
        return [_change(chance, draft, slot.row, chance.choice(rows)) for _ in range(length)]
    if slot.holds is Holds.TEXT:
        return chance.choice(list(draft.choices(slot)) or [*list(slot.words)[:3], "W" * most, "é"])
    return as_typed(slot, chance.choice([least, most, chance.randint(least, most)]))


def use(pack, seed, *, printed=True):
    """All that a table does with its rules. Returns the characters that it made."""
    game = under(pack.game, pack)
    characters = list(islice(generate(game, seed), 2))
    characters += [game.new(seed=1), game.finish(game.new(seed=1, by_hand=True))]
    chance = random.Random(seed)
    for role in chance.sample(list(game.rules.roles), min(2, len(game.rules.roles))):
        order = Order(role, chance.choice(list(QUALITIES)), npc=True)
        # A role that the rules leave no way to fill is refused in words.
        with suppress(MusterError):
            characters.append(next(generate(game, seed, order)))
    for action in playbook(played(characters[0], seed, steps=6)).actions().values():
        action.plan(any_settings(action, chance))
    for character in characters:
        assert report(character)["pack"]["name"] == pack.name
        assert pack.name in stat_block(character)
    assert parse_character(dump_character(characters[0])) == characters[0]
    standard = next(generate(under(pack.game, None), seed))
    moved = move(standard, pack)
    assert all(": " in line or "→" in line for line in consequences(standard, moved))
    assert game.finish(moved).pack == pack
    there, back = (
        rule_differences(GAMES[pack.game].outline(), *two) for two in ((None, pack), (pack, None))
    )
    assert len(there) == len(back)
    if printed:
        for layout in layouts_of([game]):
            assert print_sheets(characters[:1], "a4", layout).pages
        assert print_blank(game, "a4").pages
    return characters
