"""A game's tables, roles and switches, for `muster-cli rules`."""

from typing import Any

from core.base.model import without
from core.base.words import joined
from core.game import AnyGame


def rules_report(game: AnyGame) -> dict[str, Any]:
    shop, squads, switches = game.rules.shop, game.rules.squads, game.rules.switches
    return {
        "game": game.id,
        "title": game.title,
        "pack": game.pack and {"name": game.pack.name, "version": game.pack.version},
        **game.tables(),
        "gear": [
            {"id": key, **ware.model_dump(mode="json"), "cost": shop.currency.plain(ware.cost)}
            for key, ware in shop.wares.items()
        ],
        "roles": list(game.rules.roles),
        "squads": [{"id": key, **each.model_dump(mode="json")} for key, each in squads.items()],
        "switches": [{"id": key, **each.model_dump(mode="json")} for key, each in switches.items()],
    }


def rules_text(game: AnyGame) -> str:
    lines = [f"{game.title} ({game.credit})"]
    lines += [f"House rules: {game.pack.title}"] if game.pack else []
    for table, entries in game.tables().items():
        lines += ["", table.replace("_", " ").capitalize()]
        for entry in entries:
            lines.append(f"  {entry['name']} ({entry['id']})")
            for key, value in without(entry, "id", "name").items():
                if text := _plain(value):
                    lines.append(f"      {key.replace('_', ' ')}: {text}")
    lines += ["", "Gear"]
    for ware in game.rules.shop.wares.values():
        ours = f" (Muster default: {', '.join(ware.ours)})" if ware.ours else ""
        cost, weight = game.rules.shop.currency.text(ware.cost), game.rules.shop.burden(ware)
        lines.append(f"  {ware.name:<30} {cost:<11} {weight:<10} {ware.facts}{ours}")
    for title, offered in (("Roles", game.rules.roles), ("Squads", game.rules.squads)):
        lines += ["", title]
        lines += [f"  {each.name} ({key}): {each.blurb}" for key, each in offered.items()]
    lines += ["", "Switches"]
    for key, switch in game.rules.switches.items():
        lines.append(f"  {switch.name} ({key})")
        for choice_id, choice in switch.choices.items():
            default = ", the default" if choice_id == switch.default else ""
            lines.append(f"      {choice.name} ({choice_id}{default}): {choice.blurb}")
    return "\n".join(lines)


def _plain(value: object) -> str:
    if isinstance(value, dict):
        parts = {key.replace("_", " "): (each, _plain(each)) for key, each in value.items()}
        return ", ".join(
            f"{key} ({text})" if isinstance(each, dict) else f"{key} {text}"
            for key, (each, text) in parts.items()
            if text
        )
    if isinstance(value, list):
        joiner = " or " if value and isinstance(value[0], list) else ", "
        return joined(map(_plain, value), joiner)
    return "" if value is None or value is False else "yes" if value is True else str(value)
