from core.generation.pack_trial import mistakes_in
from core.houserules.draft import Draft
from core.registry import GAMES, under
from core.storage.pack_file import parse_pack, read_pack
from tests import ROOT

EXAMPLES = ROOT / "docs" / "examples"
WINTER = EXAMPLES / "hard-winter.toml"


def example(name):
    return read_pack(EXAMPLES / f"{name}.toml")


def pack_of(game_id, body):
    return parse_pack(f'name = "Ours"\ngame = "{game_id}"\n{body}'.encode())


def mistakes(game_id, body):
    return [str(mistake) for mistake in mistakes_in(pack_of(game_id, body))]


def rules_under(game_id, body):
    assert mistakes(game_id, body) == []
    return under(game_id, pack_of(game_id, body)).rules


def draft_of(pack):
    return Draft(GAMES[pack.game].outline(), pack)
