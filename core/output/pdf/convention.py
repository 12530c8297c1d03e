"""The convention pack: all that a table needs, in the order in which it is handed out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.base.model import revise
from core.base.steps import Steps, portion
from core.base.words import count, listed, one_line
from core.character.model import Character
from core.engine.evaluation import Evaluation
from core.game import AnyGame
from core.output.pdf.document import Document
from core.output.pdf.sheet_pages import add_blank, add_sheets, source_line
from core.output.pdf.tents import add_tents
from core.registry import game_of
from core.sheet import blocks, fonts
from core.sheet.blocks import Cell, Field
from core.sheet.cards import STRONG, TEXT, joined, noted_row
from core.sheet.layout import BAND_GAP, Band, Block, Row, Style
from core.sheet.prices import price_bands
from core.sheet.sections import title_band

_SUMMARY = "GM's summary"
_LEAST_FIGURE_WIDTH = 36
_REFERENCE_PITCHES = (17.5, 15.0, 12.0)


@dataclass
class _Table:
    """The characters of one game under one set of house rules."""

    game: AnyGame
    fields: list[Field]
    rows: list[Row] = field(default_factory=list)
    size: int = 0

    @property
    def house_rules(self) -> str:
        return one_line(self.game.pack.name) if self.game.pack else ""

    @property
    def title(self) -> str:
        return joined([self.game.title, self.house_rules])


def add_convention_pack(document: Document, characters: Sequence[Character]) -> Steps[None]:
    tables = yield from portion(_add_summary(document, characters), 0, 0.2)
    # These sheets go to the players, so the GM's notes are on the summary alone.
    handed_out = [revise(each, gm_notes="") if each.gm_notes else each for each in characters]
    yield from portion(add_sheets(document, handed_out), 0.2, 0.8)
    _begin(document, "Name tents")
    yield from portion(add_tents(document, characters), 0.8, 0.95)
    for table in tables:
        yield from portion(_add_rules_and_prices(document, table), 0.95, 0.95)
    for table in tables if document.options.blanks else ():
        _begin(document, f"Blank sheets: {table.title}")
        yield from portion(add_blank(document, table.game, document.options.blanks), 1, 1)
        document.check_glyphs(table.title)


def _begin(document: Document, bookmark: str) -> None:
    document.start_leaf()
    document.bookmark(bookmark)


def _add_summary(document: Document, characters: Sequence[Character]) -> Steps[list[_Table]]:
    style, tables = document.style, list[_Table]()
    for done, character in enumerate(characters):
        game = game_of(character)
        now = game.evaluate(character)
        table = next((t for t in tables if (t.game.id, t.game.pack) == (game.id, game.pack)), None)
        if table is None:
            tables.append(table := _Table(game, _fields(game, now)))
        table.rows += _summary_rows(style, table, now)
        table.size += 1
        yield 0.8 * done / len(characters)
    groups = list(dict.fromkeys(one_line(each.group) for each in characters))
    bands = [title_band(style, _SUMMARY, "Convention pack", groups[0] if len(groups) == 1 else "")]
    for table in tables:
        aside = fonts.SMALL.shortened(
            joined([count(table.size, "character"), table.house_rules]), style.width / 2
        )
        head = [blocks.table_head(style, table.fields)]
        section = blocks.section(style, table.game.title, table.rows, aside=aside, head=head)
        bands.append(blocks.whole(style, section))
    pages = document.flow([*bands, _room_for_notes(style)])
    _begin(document, _SUMMARY)
    foot = ("For the GM's eyes", source_line(document, "these characters"))
    yield from portion(document.add_pages(pages, ("Convention pack", _SUMMARY), foot), 0.8, 1)
    document.check_glyphs(_SUMMARY)
    return tables


def _fields(game: AnyGame, now: Evaluation) -> list[Field]:
    figures = [
        Field(label, max(_LEAST_FIGURE_WIDTH, fonts.COLUMN_TITLE.width(label) + 10), "centre")
        for label in game.cards().figures(now)
    ]
    return [Field("Character", 112), Field("Player", 72), *figures, Field("Weapons")]


def _summary_rows(style: Style, table: _Table, now: Evaluation) -> list[Row]:
    findings, handouts = now.findings, table.game.cards()
    character = findings.character
    cells: list[Cell] = [
        (character.title, STRONG),
        (character.player, TEXT),
        *handouts.figures(now).values(),
        ", ".join(handouts.weapons(now)),
    ]
    rulings, quirk = findings.rulings(), one_line(character.quirk)
    notes = [
        joined([one_line(now.headline), table.game.part(character), findings.status, quirk]),
        f"Rulings: {listed(map(one_line, rulings))}" if rulings else "",
        f"GM only: {character.gm_notes.strip()}" if character.gm_notes.strip() else "",
    ]
    return noted_row(style, table.fields, cells, joined(notes, "\n"))


def _room_for_notes(style: Style) -> Band:
    line = blocks.ruled_line(Style(style.width, 18))
    return blocks.whole(style, Block([blocks.gap(1)], filler=line), grows=True)


def _add_rules_and_prices(document: Document, table: _Table) -> Steps[None]:
    game, style = table.game, document.style
    foot = (f"{game.title} · unofficial summary", "Muster")
    title = title_band(style, "Rules reference", game.title, table.house_rules)
    for pitch in _REFERENCE_PITCHES:
        pages = document.flow([title, *game.cards().reference(Style(style.width, pitch))])
        if len(pages) == 1:
            break
    _begin(document, f"Rules reference: {table.title}")
    yield from document.add_pages(pages, (game.title, "Rules reference"), foot)

    title = title_band(style, "Price list", game.title, table.house_rules)
    room = document.height - document.flow([title])[0].used - BAND_GAP
    pages = document.flow([title, *price_bands(game.shop, style, room)])
    _begin(document, f"Price list: {table.title}")
    yield from document.add_pages(pages, (game.title, "Price list"), foot)
    document.check_glyphs(table.title)
