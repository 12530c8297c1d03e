"""The tables against the game's text."""

from collections import Counter

import pytest

from tests.core.games.gi.making import RULES, make, values

# Name, calibre, kg, range, magazine, rate, crew, damage and dollars, from the detail list.
WEAPONS = """
Browning HP Pistol|9 mm|0.8|70|13|||1d6|450
Lahti M35 Pistol|9 mm|1.1|50|8|||1d4+1|350
M63 Machine Pistol|9 mm|1.8|200|25|||1d6+1|500
M24 Sub-Machine Gun|7.62 mm|4.1|200|32|600||1d4|600
M12 Sub-Machine Gun|9 mm|3|100|40|550||1d4+1|550
Ingram MAC11|9 mm|1.6|50|32|1200||1d6|1000
M56 Sub-Machine Gun|7.62 mm|3|75|32|620||1d4+1|400
Type D Browning Automatic Rifle|7.92 mm|9.2|1400|20|650||1d8|1000
FN CAL Rifle|5.56 mm|3.3|400|30|700||1d6+2|900
AK47 Rifle|7.62 mm|4.3|400|30|600||1d6+3|1300
SUD Sniper Rifle|7.62 mm|4.4|900|10|||1d10|2500
M16 Rifle|5.56 mm|2.9|400|30|850||2d4+1|1250
Colt Commando Rifle|5.56 mm|2.9|200|20|800||1d4+3|1000
Madsen Saeterr Light Machine Gun|7.62 mm|15.3|800|50|1000||1d8+3|1500
.30 Browning Medium Machine Gun|.30 in.|14|900|250|50||1d8+4|1750
M60 Heavy Machine Gun|7.62 mm|10.4|900|Variable|600||1d8+4|2000
M621 Heavy Machine Gun|20 mm|45|2000|250|740||1d20|3000
M693 Heavy Machine Gun|20 mm|70.5|2000|250|740||3d10|3000
Mk20 Rh202 Heavy Machine Gun|20 mm|122.2|2000|Variable|1000||3d10+5|4000
Browning M2 Heavy Machine Gun|.50 in.|29.9|1400|100|500||1d12|2000
T63 Mortar|60 mm|12.3|1530||20|2|1d12|1750
MO-81-61C Mortar|81 mm|39.4|4100||10|3|1d20+3|2000
MO-120-AM50 Mortar|120 mm|402|9000||12|4|3d10|3000
MO-120-RT-61 Mortar|120 mm|582|13000||10|3|4d10|8000
ECIA 60-C Mortar|60.7 mm|5|1070||30|1|1d10+3|2500
ECIA 105-L Mortar|105 mm|97.6|7000||12|4|1d20+3|5000
ECIA 120-L Mortar|120 mm|180|7100||10|4|1d20+4|5200
M29 Mortar|81 mm|48.5|3500||30|2|1d12+3|3000
M120 Mortar|120 mm|220|8300||10|4|2d20+5|8500
RL-100 Mortar|101 mm|12.9|2000||12|2|1d12+6|4100
H-12 Mortar|107 mm|19|8300||10|2|1d12|4600
M60 Anti-Tank Mortar|82 mm|122|4500||10|4|3d10|10000
RG4 Grenade||0.3|||||1d10+5|200
OF5 Grenade||0.3|||||1d20|1000
DM46 Grenade||0.54|||||1d10|1200
M34 Grenade||0.765|||||2d20|2000
Mk38A Grenade||0.442|||||2d12|2500
AM-M14 TH30 Grenade||0.9|||||3d10|4000
ROKS-3 Flamethrower||24|35||||3d10+20|5000
LPO-50 Flamethrower||25|70||||3d20+15|6500
Mah F1 Anti-Tank Mine||10|||||1d100|5000
120 mm Cannon|120 mm|432.6|2500||55||5d12|30000
50 mm Cannon|50 mm|244.4|1000||80||2d12|10000
"""

POISONS = """
A 10, B 25, C 30, D 50, E 55, F 65, G 80, H 85, I 90, J 100, K 105, L 110, M 125, N 135, O 150,
P 200, Q 250, R 300, S 400, T 500, U 650, V 800, W 900, X 1000, XX 2000, Y 3000, Z 5500
"""

OTHER_PRICES = """
car 8000, truck 12000, semi 80000, motorcycle 800, helicopter 100000, speedboat 15000, m65 5000,
microfilm 5, film 3.5, infra-red-goggles 75, bulletproof-jacket 300, nightstick 10, flashlight 10,
camera 600, plastic-explosive 1000, dynamite 800, time-detonator 25, automatic-detonator 30,
manual-detonator 20, flare-gun 150, flare 2, gas-mask 25, assassins-dagger 200, mace 15, fuse 5,
lighter 1, road-flares 5, sabre 10, throwing-stars 2.5, dartgun-watch 200, camera-watch 250,
matches 0.5, bottle-of-smoke 4, lasso 1, rope 3, twine 2, collapsing-wand 1, rifle-staff 2000,
metallic-paint 5, lock-picks 500, garrot 5, needles 1, blowgun 25, poison 1000, throwing-spikes 2,
whip 2, compound-bow 600, axe 15, whistle 5, dog-whistle 10, sling 10, sling-bullets 10,
magnifying-glass 15, spy-glass 10, glass-cutter 20, gloves 5, crowbar 12, screwdriver 10, mallet 15,
hammer 20, coping-saw 10, saw 10, boomerang 5, brass-knuckles 25, bullets 10, light-shells 100,
heavy-shells 100, gunpowder 10, he 1000, heat 4500, tolite 50000, napalm 5000, tnt 3000,
nitrous-oxide 500, nitro-methane 250, liquid-hydrogen 1000, liquid-fluorine 950,
dimethyl-hydrazine 1500, nitric-acid 1500, hydrogen-peroxide 1000, alcohol 50, methane 55,
ethane 65, ordinary-fuel 0.65
"""


def pairs(text):
    return dict(pair.split() for pair in text.split(","))


def by_score(table):
    """{score: entry} from a table whose keys are scores or ranges of them."""
    spans = {tuple(map(int, key.split("-"))): entry for key, entry in pairs(table).items()}
    return {n: entry for span, entry in spans.items() for n in range(span[0], span[-1] + 1)}


def test_weapons():
    weapons = {weapon.name: weapon for weapon in RULES.weapons.values()}
    for line in WEAPONS.strip().splitlines():
        w = weapons[line.split("|")[0]]
        magazine = "Variable" if "magazine" in w.ours else w.magazine
        rate = w.rate.removesuffix(" rpm").replace("semi-auto", "")
        figures = (w.name, w.calibre, f"{w.grams / 1000:g}", w.range_m, magazine, rate, w.crew)
        assert "|".join(str(f or "") for f in (*figures, w.damage, w.cost // 100)) == line


def test_every_other_price():
    expected = pairs(OTHER_PRICES) | {f"poison-{k.lower()}": v for k, v in pairs(POISONS).items()}
    wares = RULES.shop.wares
    assert {key: f"{wares[key].cost / 100:g}" for key in expected} == expected
    unchecked = {
        key for key, ware in wares.items() if key not in expected and ware.name not in WEAPONS
    }
    assert unchecked == {key for key, ware in wares.items() if "price" in ware.ours}


def test_the_counts():
    kinds = Counter(ware.category for ware in RULES.shop.wares.values())
    assert len(RULES.weapons) - kinds["Hand weapons"] == 44
    assert (len(RULES.proficiencies), len(pairs(POISONS)), kinds["Vehicles"]) == (28, 27, 7)


@pytest.mark.parametrize(
    ("score", "keys", "table"),
    [
        (
            "strength",
            ("to_hit", "allowance_kg", "movement_m"),
            "2 -4/4/10, 3 -3/8/20, 4-5 -2/10/50, 6-7 -1/16/60, 8-9 0/17/70, 10-11 0/18/80, "
            "12-13 0/19/90, 14-15 0/20/100, 16 1/21/110, 17 2/22/120, 18 3/23/130, 19 4/24/140, "
            "20-21 5/25/140, 22 6/26/140, 23-24 7/30/150",
        ),
        ("iq", ("languages",), "2-8 0, 9-12 1, 13-16 2, 17-20 3, 21-23 4, 24 5"),
        ("agility", ("defense",), "2 3, 3 2, 4-5 1, 6-10 0, 11-16 -1, 17-23 -2, 24 -3"),
        (
            # A Recon with a Health roll of 20.
            "stamina",
            ("health",),
            "2 16, 3 17, 4 18, 5-6 19, 7-10 20, 11-12 21, 13-14 22, 15-16 23, 17-18 24, "
            "19-20 25, 21-22 26, 23 27, 24 28",
        ),
    ],
)
def test_what_each_score_gives(score, keys, table):
    found = {n: values(make("recon", **{score: n})) for n in range(2, 25)}
    assert {n: "/".join(str(each[key]) for key in keys) for n, each in found.items()} == by_score(
        table
    )


@pytest.mark.parametrize(
    ("name", "thresholds"),
    [
        ("commando", [2000, 4000, 8000, 16000, 30000, 62000, 115000, 185000, 250000]),
        ("recon", [1250, 2800, 5250, 12000, 22000, 45000, 80000, 115000, 175000]),
        ("assassin", [1500, 3000, 5500, 12000, 28000, 53500, 97500, 150000, 212500]),
    ],
)
def test_experience_for_each_level(name, thresholds):
    for level, needed in enumerate(thresholds, start=2):
        assert values(make(name, start_level=level))["experience"] == needed
        assert [values(make(name, experience=needed - n))["level"] for n in (1, 0)] == [
            level - 1,
            level,
        ]


def test_martial_arts():
    points = [
        values(make(start_level=n, proficiencies=["ninjitsu"]))["martial_points"]
        for n in range(1, 11)
    ]
    assert points == [5, 6, 8, 8, 8, 9, 10, 11, 11, 12]
    assert {key: str(move.points) for key, move in RULES.moves.items()} == pairs(
        "body-slam 10, front-kick 5, back-kick 6, side-kick 6, step-up-side-kick 8, foot-sweep 7, "
        "jab-punch 1, power-punch 5, flying-kick 12"
    )
