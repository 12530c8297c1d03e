import sys
from dataclasses import replace

import pytest

from core.base.model import revise
from core.base.steps import finish
from core.character.model import CustomItem, Item, Play
from core.generation.characters import generate
from core.output.pdf.options import Options
from core.output.pdf.printing import character_job
from tests.contract.characters import jumbled, partial, whole
from tests.contract.test_sheets import papers, read_back
from tests.pdfs import (
    assert_nothing_cut_or_overlapping,
    bookmarks,
    page_texts,
    pdf_text,
    print_sheets,
    text_boxes,
)

QUIRK = "Hums hymns while cleaning a weapon, and never finishes one."


def assert_no_text_crosses_a_cut(pdf):
    for (width, height), runs in text_boxes(pdf):
        # The cards lie between the top margin of 30 points and the foot of 44.
        across, down = width / 2, (height - 30 + 44) / 2
        for (left, bottom, right, top), _ in runs:
            assert right < across - 4 or left > across + 4
            assert top < down - 4 or bottom > down + 4


@papers
def test_cards_come_four_to_a_page_with_the_quirk_and_every_weapon(game, paper):
    squad = [revise(each, quirk=QUIRK) for each in whole(game)[:24]]
    pdf = print_sheets(squad, paper, "cards").pdf
    pages = page_texts(pdf)
    assert [page.count(QUIRK) for page in pages] == [4] * 6
    assert bookmarks(pdf) == [(each.name, n // 4) for n, each in enumerate(squad)]
    for place, character in enumerate(squad):
        for line in game.evaluate(character).kit.lines:
            if getattr(line.ware, "damage", None):
                assert line.ware.name in pages[place // 4]
    assert_nothing_cut_or_overlapping(pdf)
    assert_no_text_crosses_a_cut(pdf)


def test_an_arsenal_goes_on_to_further_cards(game):
    made_up = CustomItem(name="Zip gun", note="jams " * 150, stats={"damage": "77"})
    gear = [Item(custom=made_up), *(Item(ware=key, count=99) for key in game.rules.shop.wares)]
    gear += [Item(custom=CustomItem(name=f"Keepsake {n}")) for n in range(len(gear), 100)]
    character = revise(whole(game)[0], gear=gear, name="Long " * 150, group="g" * 100)
    pdf = print_sheets([character], "letter", "cards").pdf
    text = pdf_text(pdf)
    assert "CARD 2 OF" in text
    assert "Zip gun" in text
    assert text.count("jams") == 150
    for ware in game.rules.shop.wares.values():
        assert not getattr(ware, "damage", None) or ware.name in text
    assert_nothing_cut_or_overlapping(pdf)
    assert_no_text_crosses_a_cut(pdf)


@pytest.mark.parametrize("layout", ["cards", "pack"])
def test_unfinished_and_jumbled_characters_print_and_come_back_in_order(game, layout, tmp_path):
    characters = [game.new(), *(make(game, n) for make in (partial, jumbled) for n in range(4))]
    characters[1] = revise(characters[1], name="Wm " * 300, player="P" * 900, quirk="q " * 400)
    pdf = print_sheets(characters, "letter", layout).pdf
    assert read_back(pdf, tmp_path) == characters
    assert_nothing_cut_or_overlapping(pdf)


@papers
def test_a_pack_has_every_part_in_order(game, paper):
    table = whole(game)[:3]
    printout = finish(character_job(table, Options("pack", paper, blanks=3)))
    pages, marks = page_texts(printout.pdf), dict(bookmarks(printout.pdf))
    rules, prices, blanks = (
        f"{part}: {game.title}" for part in ("Rules reference", "Price list", "Blank sheets")
    )
    names = [each.name for each in table]
    assert list(marks) == ["GM's summary", *names, "Name tents", rules, prices, blanks]
    assert all(name in pages[0] and name in pages[marks[name]] for name in names)
    tents = " ".join(pages[marks["Name tents"] : marks[rules]])
    assert [tents.count(name) for name in names] == [2, 2, 2]
    assert marks[prices] - marks[rules] == 1
    listed = " ".join(pages[marks[prices] : marks[blanks]])
    assert [ware.name for ware in game.rules.shop.wares.values() if ware.name not in listed] == []
    assert len(pages) - marks[blanks] == 3 * game.sheet_pages
    assert_nothing_cut_or_overlapping(printout.pdf)


@pytest.mark.parametrize("layout", ["sheet", "cards", "pack"])
def test_the_gms_notes_go_nowhere_unless_asked_for(game, layout, tmp_path):
    spy = revise(whole(game)[0], gm_notes="Informer")
    options = Options(layout, blanks=0)
    pdf = finish(character_job([spy], options)).pdf
    assert "Informer" not in pdf_text(pdf)
    assert read_back(pdf, tmp_path) == [revise(spy, gm_notes="")]
    pdf = finish(character_job([spy], replace(options, gm_notes=True))).pdf
    # Once: in a pack they are on the summary, and not on the sheet that a player is handed.
    assert pdf_text(pdf).count("Informer") == 1
    assert read_back(pdf, tmp_path) == [spy]


def test_a_sheet_has_the_quirk_and_fresh_leaves_the_play_notes_to_the_attachment(game, tmp_path):
    first = whole(game)[0]
    played = revise(first, quirk=QUIRK, play=revise(first.play, notes="Owes Marek"))
    text = pdf_text(print_sheets([played], "a4").pdf)
    assert QUIRK in text
    assert "Owes Marek" in text
    pdf = finish(character_job([played], Options(fresh=True))).pdf
    assert "Owes Marek" not in pdf_text(pdf)
    assert read_back(pdf, tmp_path) == [played]


def lines_run(work):
    """Not calls, which would miss a loop that makes none."""
    lines = 0

    def trace(*_):
        nonlocal lines
        lines += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines


@pytest.mark.parametrize("kind", ["stock", "custom"])
def test_a_cards_work_grows_in_step_with_its_gear(game, kind):
    wares, character = list(game.rules.shop.wares), next(generate(game, "gear"))
    stock = [Item(ware=ware) for ware in wares]

    def work(times):
        custom = [Item(custom=CustomItem(name=f"Thing {n}")) for n in range(100 * times)]
        gear = stock * times if kind == "stock" else custom
        now = game.evaluate(revise(character, gear=gear, play=Play(loaded=dict.fromkeys(wares, 1))))
        return lines_run(lambda: game.card(now))

    work(1)
    assert work(4) <= 4 * work(1)
