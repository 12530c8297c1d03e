import codecs
import json
import random
import re

import pytest

from core.base.errors import MusterError
from core.generation.characters import generate
from core.generation.pack_trial import mistakes_in
from core.houserules.mistakes import PackError
from core.registry import GAMES, under
from core.storage.pack_file import dump_pack, parse_pack, read_pack
from tests.core.houserules.making import EXAMPLES, WINTER, draft_of, example
from tests.core.houserules.mutating import barest_pack, random_pack, use

TEXT = WINTER.read_text(encoding="utf-8").replace("Snowshoes", "Raquettes d’été")
HEAD = b'name = "Ours"\ngame = "gi"\n'


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_makes_legal_characters_and_is_written_back_alike(path):
    pack = read_pack(path)
    game = under(pack.game, pack)
    assert all(game.evaluate(each).findings.legal for each in use(pack, 1)[:2])
    assert parse_pack(dump_pack(pack)) == pack


def test_the_manuals_pack_holds():
    manual = (EXAMPLES.parent / "house-rules.md").read_text(encoding="utf-8")
    pack = parse_pack(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0].encode())
    assert mistakes_in(pack) == ()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("cp1252"),
        TEXT.replace("é", "e\u0301").encode(),
        TEXT.replace(" = ", "\u00a0= ").encode(),
        TEXT.replace('version = "2"', "version = 2").replace("lfod", "Live Free or Die").encode(),
    ],
    ids=range(10),
)
def test_a_pack_that_passed_through_notepad_or_mail_reads_the_same(data, tmp_path):
    (tmp_path / "OURS.TOML").write_bytes(data)
    assert read_pack(tmp_path / "OURS.TOML") == parse_pack(TEXT.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b'game = "gi"', 'a pack needs name = "…"'),
        (HEAD.replace(b"gi", b"gurps"), "no game “gurps”"),
        (HEAD + b"format = 2", "made for a newer Muster"),
        (HEAD + "notes = “hi”".encode(), "line 3.*straight quotation marks"),
        (HEAD + b"x = inf", "only text, ordinary numbers"),
        (HEAD + b"x = 2001-01-01", "only text, ordinary numbers"),
        (HEAD + b"x = " + b"9" * 9000, "huge number"),
        (HEAD + b"x = " + b"[" * 9000, "too deeply nested"),
        (HEAD + b'"="' + b".x" * 90000 + b" = 1", "too deeply nested"),
        (HEAD + b"x" + b".x" * 20 + b" = 1", "nested more than 10 deep"),
        (HEAD + b"#" * 500_000, "larger than the 500 kB"),
        (HEAD + b"[gear]\n" + b"".join(b"a%d = 1\n" % n for n in range(2000)), "at most 1000"),
    ],
    ids=range(14),
)
def test_what_is_no_pack_or_passes_a_limit_is_refused_by_name(data, cause, tmp_path):
    (tmp_path / "ours.toml").write_bytes(data)
    with pytest.raises(PackError, match=f"ours.toml: .*{cause}"):
        read_pack(tmp_path / "ours.toml")


def test_damaged_text_gives_a_clear_error_or_a_pack_that_works():
    chance, outcomes = random.Random(1), set()
    for _ in range(150):
        data = bytearray(WINTER.read_bytes())
        at = chance.randrange(len(data))
        data[at : at + chance.choice([0, 1, 8])] = chance.choice([b"", b"9", b"x", b'"', b"\xff"])
        try:
            pack = parse_pack(bytes(data))
        except MusterError:
            outcomes.add("unreadable")
            continue
        outcomes.add("mistakes" if mistakes_in(pack) else "sound")
        assert next(generate(under(pack.game, pack), 1)).pack == pack
    assert outcomes == {"unreadable", "mistakes", "sound"}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_random_pack_has_named_mistakes_or_a_game_that_works(game_id):
    sound = 0
    for seed in range(16):
        pack = random_pack(game_id, seed)
        assert parse_pack(dump_pack(pack)) == pack
        if not mistakes_in(pack):
            sound += 1
            use(pack, seed, printed=sound <= 2)
    assert sound >= 2


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_works_without_every_entry_that_can_be_removed(game_id):
    """If this fails, code names an entry that the game's guide does not list as `needed`."""
    pack = barest_pack(game_id)
    use(pack, 1)
    assert len(under(game_id, pack).rules.shop.wares) < len(GAMES[game_id].rules.shop.wares) / 2


def test_a_draft_keeps_what_it_has_no_form_for_and_unsays_what_is_standard():
    draft = draft_of(example("quartermaster"))
    written = json.dumps(dict(draft.pack.changes))
    draft.put(("gear", "flashlight", "cost"), 12.5)
    draft.remove("gear", "rope")
    key = draft.add("weapons", "AK47", like="ak47")
    assert (key, draft.value(("weapons", key, "cost"))) == ("ak47-2", 1300)
    assert draft.applied.rules.gear["flashlight"].cost == 1250
    draft.put(("gear", "flashlight", "cost"), 10)
    draft.reset("gear", "rope")
    draft.remove("weapons", key)
    assert json.dumps(dict(draft.pack.changes)) == written


def test_a_mistyped_list_is_kept_to_be_mended_or_taken_out():
    draft = draft_of(example("quartermaster"))
    draft.put(("martial_points",), [5, "six"])
    assert draft.value(("martial_points",)) == [5, "six"]
    draft.drop_mistakes()
    assert draft.pack == example("quartermaster")


def test_removing_a_packs_own_skill_takes_it_out_of_the_packs_lists():
    draft = draft_of(example("border-war"))
    draft.remove("skills", "signals")
    assert draft.applied.mistakes == ()
    assert draft.value(("careers", "infantry", "skills"))[-1] == "observation"


def test_toml_1_1_is_read():
    pack = read_pack(EXAMPLES.parents[1] / "tests/inputs/toml11.toml")
    assert pack.changes["templates"]["civilian"]["skills"] == {"survival": 2, "schooling": False}
    assert parse_pack(HEAD + rb'notes = "caf\xe9"').notes == "café"
