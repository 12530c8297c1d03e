"""Who on a list gets a character, under whose name, and what is said of the rest."""

import pytest

from core.generation.signup.making import SignUp
from tests.core.generation.signup.lists import rows_of, written
from tests.core.generation.signup.test_making import from_list, made

GM, WAITING, GONE = "the GM", "on the waiting list", "not coming"


def notes_of(folder, text):
    return " ".join(SignUp(written(folder, text)).notes)


@pytest.mark.parametrize("heading", ["Ticket Type", "Which game?"])
@pytest.mark.parametrize(
    ("ticket", "why"),
    [
        ("Twilight 2000 - GM", GM),
        ("Twilight 2000 GM ticket", GM),
        ("GM: Twilight 2000", GM),
        ("G.I. - Game Master - Sat 10:00", GM),
        ("Twilight 2000 - Waitlist", WAITING),
        ("Live Free or Die waitlist", WAITING),
        ("Twilight 2000 (Waiting list)", WAITING),
        ("G.I. (GM: Ben Ito) - Waitlist", WAITING),
        ("Twilight 2000 - Player", ""),
        ("G.I. (GM: Ben Ito)", ""),
        ("G.I. (GM - Ben Ito)", ""),
        ("Referee: Ben Ito - G.I.", ""),
    ],
)
def test_a_ticket_may_name_both_the_game_and_the_seat(tmp_path, heading, ticket, why):
    [outcome] = made(tmp_path, f"First Name,Last Name,{heading}\nOla,Nowak,{ticket}\n")
    assert (outcome.absence, bool(outcome.character)) == (why, not why)


@pytest.mark.parametrize(
    ("heading", "cell", "why"),
    [
        ("Status", "Withdrew", GONE),
        ("Status", "Dropped out", GONE),
        ("Status", "Can't make it", GONE),
        ("Status", "Moved from waitlist", ""),
        ("Will you be attending?", "No", GONE),
        ("Will you be attending?", "Yes", ""),
        ("RSVP", "No", GONE),
        ("RSVP", "Maybe", ""),
        ("Cancelled", "No", ""),
        ("Ticket Type", "Spectator", "not playing"),
        ("Waitlist?", "✓", WAITING),
        ("Waitlist?", "✔️", WAITING),
        ("Waitlist?", "✗", ""),
        ("Waitlist?", "-", ""),
        ("Are you playing or running?", "GM", GM),
        ("Are you playing or running?", "Running", GM),
        ("Are you playing or running?", "Playing", ""),
        ("Do you want to play or run a game?", "Run a game", GM),
        ("Have you been a player or a GM before?", "GM", ""),
        ("Would you be willing to GM?", "Yes", ""),
    ],
)
def test_a_seat_is_understood_however_it_is_asked_for(tmp_path, heading, cell, why):
    [outcome] = made(tmp_path, f"Game,Your name,{heading}\ngi,Ola,{cell}\n")
    assert (outcome.absence, bool(outcome.character)) == (why, not why)


@pytest.mark.parametrize("extra", [("", ""), ("Email,", "o@example.org,")], ids=["alone", "email"])
@pytest.mark.parametrize(
    "heading",
    [
        "Name and pronouns",
        "Name / Discord",
        "Name or handle",
        "Player's name & surname",
        "Student name",
        "Guest name",
        "Ticket holder",
        "Submitted by",
        "Name of club member",
        "Child’s full name",
    ],
)
def test_a_heading_about_a_person_gives_the_player(tmp_path, heading, extra):
    text = f"{extra[0]}{heading},Game,Character name\n{extra[1]}Ola Nowak,gi,Zofia\n"
    [(_, cells)] = rows_of(tmp_path, text)
    assert cells == {"player": "Ola Nowak", "game": "gi", "name": "Zofia"}


@pytest.mark.parametrize(
    ("header", "row", "player"),
    [
        ("Timestamp,Delegate’s legal name", "9:15,Ola Nowak", "Ola Nowak"),
        ("Timestamp,Name for the door list,Name to shout", "9:15,Ola Nowak,Ola", "Ola Nowak"),
        ("Student first name,Student last name", "Ola,Nowak", "Ola Nowak"),
        ("Guest name,Your name", "Ben Ito,Ola Nowak", "Ola Nowak"),
        ("Timestamp,Emergency contact name,Name of your GM", "9:15,Ann Nowak,Ben Ito", None),
        ("Unit name,Code name,Name and rank", "Red Devils,Wren,Sgt Kot", None),
    ],
)
def test_in_a_form_any_name_that_is_no_one_elses_is_the_players(tmp_path, header, row, player):
    [(_, cells)] = rows_of(tmp_path, f"{header},Game,Character\n{row},gi,Zofia\n")
    assert cells.get("player") == player


@pytest.mark.parametrize(
    ("cell", "warned"),
    [("Ola Nowak", True), ("Seán van Dijk", True), ("o@example.org", True), ("Has a limp", False)],
)
def test_a_list_of_npcs_says_which_column_may_hold_its_players(tmp_path, cell, warned):
    assert ("“Gracz”" in notes_of(tmp_path, f"game,name,Gracz\ngi,Al,{cell}\n")) == warned
    assert notes_of(tmp_path, f"game,name,player,Gracz\ngi,Al,Jo,{cell}\n") == ""


def test_an_address_that_would_be_printed_is_warned_of(tmp_path):
    notes = notes_of(tmp_path, "Player,Game\n@ola,gi\nb@example.org,gi\n")
    assert "email address" in notes
    assert notes.endswith("printed: row 3.")


@pytest.mark.parametrize(("yes", "no"), [("Yes", "No"), ("TRUE", "FALSE"), ("✓", "✗")])
def test_yes_or_no_under_player_says_who_plays(tmp_path, yes, no):
    ola, ben = made(tmp_path, f"Name,Player,Game\nOla Nowak,{yes},gi\nBen Ito,{no},gi\n")
    assert (ola.character.player, ola.character.npc) == ("Ola Nowak", False)
    assert (ben.row.who, ben.absence) == ("Ben Ito", "not playing")


def test_a_ticket_that_has_no_name_yet_makes_a_pc_and_a_note(tmp_path):
    text = "First Name,Last Name,Ticket Type\nInfo Requested,Info Requested,G.I. - Player\n"
    result, [character] = from_list(tmp_path, text)
    assert (character.player, character.npc) == ("", False)
    assert "no player’s name: row 2" in result.err


def test_a_persons_own_gender_or_nationality_costs_them_no_character(tmp_path):
    text = """Your name,Gender,Nationality,Game
        Ola,Female,Irish,twilight
        Ben,Non-binary,USA,gi
        Cy,,Polish,techno
    """
    result, characters = from_list(tmp_path, text)
    assert result.status == 0
    assert [each.pins for each in characters] == [
        {"sex": "female"},
        {"nationality": "american"},
        {},
    ]
    for cell in ("2: nationality “Irish”", "3: sex “Non-binary”", "4: nationality “Polish”"):
        assert f"Not used in row {cell}" in result.err


@pytest.mark.parametrize(
    "text",
    [
        "game,name,gender\ngi,Al,Non-binary",
        "game,name,player,nationality\ngi,Al,Jo,Irish",
        "Game,Your name,Character's sex\ngi,Jo,Non-binary",
        "Game,Your name,Preferred nationality\ngi,Jo,Irish",
    ],
)
def test_an_unknown_value_that_is_asked_of_the_character_is_refused(tmp_path, text):
    [outcome] = made(tmp_path, text)
    assert "cannot be" in outcome.fault


@pytest.mark.parametrize(
    "answer",
    [
        "None",
        "none yet",
        "idk",
        "IDK, sorry!",
        "Any name is fine",
        "Anything will do",
        "I don’t have one yet",
        "Haven't decided",
        "I'll think of one",
        "N/A - please pick one",
        "Please choose for me",
        "Up to the GM",
        "No preference.",
        "???",
    ],
)
def test_a_non_answer_is_no_name(tmp_path, answer):
    [answered], [blank] = (
        made(tmp_path, f'Your name,Game,Character name\nOla,gi,"{each}"\n') for each in (answer, "")
    )
    assert answered.character == blank.character


@pytest.mark.parametrize(
    "name", ["Any", "Random", "Nona", "Anya Will", "Will Pick", "No Min-ji", "I. Dunn", "Nobody"]
)
def test_a_name_that_is_like_a_non_answer_is_kept(tmp_path, name):
    [outcome] = made(tmp_path, f"game,name\ngi,{name}\n")
    assert outcome.character.name == name


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("status", "running"), ("status", "withdrew"), ("Squad member name", "Bo Kot")],
)
def test_what_a_gm_notes_of_an_npc_makes_no_player_of_it(tmp_path, heading, cell):
    [outcome] = made(tmp_path, f"game,name,{heading}\ngi,Al,{cell}\n")
    assert (outcome.character.name, outcome.character.npc) == ("Al", True)
