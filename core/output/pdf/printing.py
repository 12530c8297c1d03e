"""Jobs for the printer: characters in, a PDF that carries them out."""

from collections.abc import Callable, Sequence

from core.base.errors import MusterError
from core.base.model import revise
from core.base.steps import Steps, finish, portion
from core.base.words import count
from core.character.model import Character
from core.game import AnyGame
from core.output.pdf.document import Document
from core.output.pdf.mastheads import title_band
from core.output.pdf.options import Options, Printout, layouts_of
from core.output.pdf.rendering import render
from core.output.pdf.scripts import Outliner, outlining
from core.output.pdf.sheet_pages import add_blank, add_sheets
from core.play.resets import fresh
from core.registry import game_of
from core.sheet.layouts import CARDS, CONVENTION
from core.sheet.tree import Tree
from core.storage.format import dump_character

# The share of a job that goes on getting its characters ready.
_PREPARING = 0.08


def print_blank(game: AnyGame, paper: str) -> Printout:
    document = Document(f"{game.title}: blank sheet", Options(paper=paper))
    finish(add_blank(document, game))
    return document.close()


def print_handout(title: str, tree: Tree, paper: str, game_title: str = "") -> Printout:
    """A tree under a title, on as many pages as they take."""
    return finish(handout_job(title, tree, Options(paper=paper), game_title))


def character_job(
    characters: Sequence[Character], options: Options, outliner: Outliner | None = None
) -> Steps[Printout]:
    return _with_outlines(_characters(characters, options), outliner)


def handout_job(
    title: str,
    tree: Tree,
    options: Options,
    game_title: str = "",
    outliner: Outliner | None = None,
) -> Steps[Printout]:
    return _with_outlines(_handout(title, tree, options, game_title), outliner)


def _with_outlines(steps: Steps[Printout], outliner: Outliner | None) -> Steps[Printout]:
    # Set for one step at a time, since other jobs may run between two steps of this one.
    while True:
        with outlining(outliner):
            try:
                done = next(steps)
            except StopIteration as end:
                printout: Printout = end.value
                return printout
        yield done


def _handout(title: str, tree: Tree, options: Options, game_title: str) -> Steps[Printout]:
    document = Document(title, options)
    style = document.style
    pages = document.flow([title_band(style, title, game_title, "Handout"), *render(style, tree)])
    # On a two-sided printer, the GM's page would be on the back of the players'.
    yield from document.add_pages(pages, (game_title, title), ("", "Muster"), one_sided=True)
    document.check_glyphs(title)
    return document.close()


def _characters(characters: Sequence[Character], options: Options) -> Steps[Printout]:
    if not characters:
        raise MusterError("There is nobody to print.")
    title = characters[0].title if len(characters) == 1 else count(len(characters), "character")
    document, shown = Document(title, options), []
    for number, character in enumerate(characters, start=1):
        game = game_of(character)
        if options.layout not in layouts_of([game]):
            raise MusterError(f"{game.title} has no {options.layout} layout")
        if character.gm_notes and not options.gm_notes:
            character = revise(character, gm_notes="")
        if options.attachment:
            document.attach(dump_character(character))
        shown.append(_freshened(character) if options.fresh else character)
        yield _PREPARING * number / len(characters)
    yield from portion(_adder(options.layout)(document, shown), _PREPARING, 1)
    return document.close()


def _freshened(character: Character) -> Character:
    rested = fresh(character)
    return revise(rested, play=revise(rested.play, notes=""))


def _adder(layout: str) -> Callable[[Document, Sequence[Character]], Steps[None]]:
    # Imported here so that printing one sheet starts faster.
    if layout == CARDS:
        from core.output.pdf.cards import add_cards

        return add_cards
    if layout == CONVENTION:
        from core.output.pdf.convention import add_convention_pack

        return add_convention_pack
    return lambda document, characters: add_sheets(document, characters, layout)
