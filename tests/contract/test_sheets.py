import pytest
from PIL import Image

from core.base.errors import UnreadableError
from core.base.model import revise
from core.character import edits
from core.character.model import CustomItem, Item
from core.character.portrait import make_portrait
from core.storage.reading import read_characters
from tests.contract.characters import jumbled, partial, whole
from tests.pdfs import (
    assert_nothing_cut_or_overlapping,
    page_size,
    page_texts,
    pdf_text,
    print_blank,
    print_sheets,
)

papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def a_value(game):
    return next(iter(game.evaluate(whole(game)[0]).findings.values))


def read_back(pdf, folder):
    (folder / "sheet.pdf").write_bytes(pdf)
    return read_characters(folder / "sheet.pdf")


@pytest.mark.parametrize("make", [partial, jumbled])
def test_any_character_prints_and_comes_back_exactly(game, make, tmp_path):
    characters = [make(game, seed) for seed in range(25)]
    printout = print_sheets(characters, "a4")
    assert read_back(printout.pdf, tmp_path) == characters
    assert_nothing_cut_or_overlapping(printout.pdf)


@papers
def test_a_normal_character_and_the_blank_take_the_games_usual_pages(game, paper):
    assert print_sheets(whole(game)[:60], paper).pages == 60 * game.sheet_pages
    assert print_blank(game, paper).pages == game.sheet_pages


def test_a_portrait_prints_and_comes_back(game, tmp_path):
    Image.effect_noise((900, 1200), 60).save(tmp_path / "face.png")
    character = revise(whole(game)[0], portrait=make_portrait(tmp_path / "face.png"))
    pdf = print_sheets([character], "a4").pdf
    assert b"/DCTDecode" in pdf
    assert "PHOTO" not in pdf_text(pdf)
    assert read_back(pdf, tmp_path) == [character]


def test_a_damaged_portrait_is_left_off_with_a_warning(game):
    printout = print_sheets([revise(whole(game)[0], portrait="AAAA")], "a4")
    assert "portrait is damaged" in printout.warnings[0]


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_blank_sheet_has_the_papers_size_and_no_character(game, paper, points, tmp_path):
    pdf = print_blank(game, paper).pdf
    assert page_size(pdf) == points
    assert game.title.upper() in pdf_text(pdf)
    assert_nothing_cut_or_overlapping(pdf)
    with pytest.raises(UnreadableError, match="carries no character"):
        read_back(pdf, tmp_path)


@pytest.mark.parametrize(
    "text",
    ["Zofia “Wren” Kałuża", "Αλέξανδρος Παππάς", "Юлия Щербакова", "<b>&amp; (x) \\n %s {0}</b>"],
)
def test_text_prints_as_typed_wherever_it_can_be_typed(game, text):
    character = revise(whole(game)[0], name=text, notes=text)
    character = edits.adjust(
        edits.add_custom(character, CustomItem(name=text)), a_value(game), 1, text
    )
    printout = print_sheets([character], "a4")
    assert pdf_text(printout.pdf).count(text) >= 4
    assert printout.warnings == ()


def test_accents_typed_as_separate_marks_print_composed(game):
    pdf = print_sheets([revise(whole(game)[0], name="Z\u0307aneta Й")], "a4").pdf
    assert "Żaneta Й" in pdf_text(pdf)


def test_a_letter_that_the_font_lacks_is_named_in_a_warning(game):
    printout = print_sheets([revise(whole(game)[0], name="Li 李")], "a4")
    assert "李" in printout.warnings[0]


@papers
def test_whatever_overflows_is_continued_and_never_cut(game, paper):
    words = {
        kind: [f"{kind}{n}x" for n in range(size)]
        for kind, size in {"name": 90, "player": 80, "item": 60, "note": 3000, "why": 100}.items()
    }
    custom = [Item(custom=CustomItem(name=name)) for name in words["item"]]
    character = revise(
        whole(game)[0],
        name=" ".join(words["name"]),
        player=" ".join(words["player"]),
        gear=[*custom, *(Item(ware=ware, count=9999) for ware in game.rules.shop.wares)],
        notes=" ".join(words["note"]) + "\n\n" + "W" * 700,
    )
    character = edits.adjust(character, a_value(game), 1, " ".join(words["why"]))
    printout = print_sheets([character], paper)
    pages = page_texts(printout.pdf)
    printed = " ".join(pages)
    assert set(printed.split()) >= {word for kind in words.values() for word in kind}
    assert printed.count("W") >= 700
    assert "NOTES, CONTINUED" in pages[-1]
    assert f"{len(pages)} / {len(pages)}" in pages[-1]
    assert_nothing_cut_or_overlapping(printout.pdf)


@papers
def test_every_length_of_gear_list_breaks_cleanly(game, paper):
    characters = [
        revise(whole(game)[0], gear=[Item(custom=CustomItem(name=f"n{n}-{i}x")) for i in range(n)])
        for n in range(0, 90, 7)
    ]
    pdf = print_sheets(characters, paper).pdf
    assert set(pdf_text(pdf).split()) >= {i.custom.name for c in characters for i in c.gear}
    assert_nothing_cut_or_overlapping(pdf)
