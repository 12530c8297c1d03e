"""Every print layout."""

from core.output.pdf.options import layouts_of
from core.registry import GAMES, LISTINGS
from core.sheet.layouts import SHEET
from tests.pdfs import print_blank, print_handout, print_sheets
from tests.pictures.cast import hero, squad


def printouts():
    for game_id, game in GAMES.items():
        yield f"{game_id}-blank", print_blank(game, "a4")
        for layout in layouts_of([game]):
            characters = [hero(game_id)] if layout == SHEET else squad(game_id)[:4]
            yield f"{game_id}-{layout}", print_sheets(characters, "a4", layout)
        for handout in LISTINGS[game_id].handouts:
            tree = game.handouts()[handout.id]("1", "both")
            yield f"{game_id}-{handout.id}", print_handout(handout.title, tree, "a4", game.title)
