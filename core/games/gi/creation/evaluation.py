"""Everything that follows from a G.I. character's rolls and choices."""

from dataclasses import dataclass

from core.base.explanations import Value
from core.base.words import count
from core.engine.evaluation import Evaluation, close_ledger
from core.engine.kit import tally_kit
from core.engine.ledger import Ledger
from core.games.gi.creation import equipment
from core.games.gi.creation.career import Career, evaluate_career
from core.games.gi.creation.equipment import Attack
from core.games.gi.creation.scores import Scores, evaluate_scores
from core.games.gi.creation.training import TRAINING_STEP, Training, evaluate_training
from core.games.gi.creation.vitals import Vitals, evaluate_vitals
from core.games.gi.model import GICharacter
from core.games.gi.rules import Rules


@dataclass(frozen=True)
class GIEvaluation(Evaluation):
    character: GICharacter
    rules: Rules
    scores: Scores
    career: Career
    training: Training
    attacks: tuple[Attack, ...]
    movement: Value
    worth: Value
    vitals: Vitals

    @property
    def weapon_choices(self) -> dict[str, str]:
        """Names for the Weapon proficiency, by key: those owned, then the rest of the shop's."""
        owned = {equipment.weapon_key(each.line): each.weapon.name for each in self.attacks}
        named = {key: key} if (key := self.character.special_weapon) else {}
        listed = {key: weapon.name for key, weapon in self.rules.weapons.items()}
        return {**owned, **named, **listed}


def evaluate(character: GICharacter, rules: Rules) -> GIEvaluation:
    ledger = Ledger(character, rules.switches)
    scores = evaluate_scores(ledger, rules)
    career = evaluate_career(ledger, character, rules, scores)
    training = evaluate_training(ledger, character, rules, scores, career.level.total)
    note = f"Each whole kilogram over the allowance costs {rules.metres_lost_a_kg} m of movement."
    kit = tally_kit(ledger, rules.shop, scores.money, note)
    attacks = equipment.list_attacks(character, kit, scores, training)
    special = character.special_weapon if training.names_weapon else None
    if special and special not in (
        *rules.weapons,
        *map(equipment.weapon_key, (*kit.built, *kit.lines)),
    ):
        message = f"The Weapon proficiency names “{special}”, which you do not own. Choose again."
        ledger.warning("special-weapon-gone", TRAINING_STEP, message)
    movement = equipment.loaded_movement(ledger, rules, scores, kit)
    worth = equipment.worth(ledger, career, attacks)
    vitals = evaluate_vitals(character.condition, rules, scores, career, training)

    slowed = movement.total < scores.movement.total
    load_name = (
        f"{'Slowed to' if slowed else 'Moves'} {movement.text}" if movement.parts else "Carried"
    )
    standing = f"{career.chosen.name}, level {career.level.text}" if career.chosen else ""
    in_play = (career.health, scores.to_hit, scores.defence, movement, kit.load, worth)
    money = kit.money if character.play.money else kit.left
    key_values = tuple(filter(None, [career.level, *in_play, training.martial_points or money]))
    known = len(scores.known) == len(scores.values)
    return GIEvaluation(
        findings=close_ledger(ledger, rules),
        kit=kit,
        load_name=load_name,
        summaries={
            "scores": " · ".join(value.text for value in scores.values.values()) if known else "",
            "class": standing,
            "proficiencies": ", ".join(each.name for each in training.held.values()),
            "training": count(len(character.languages) + 1, "language") if known else "",
            "gear": f"{kit.left.text} left"
            if kit.left and scores.money.parts
            else (kit.load.text if kit.built else ""),
        },
        headline=standing or "No class yet",
        key_values=(*key_values, *(attack.bonus for attack in attacks[:8])),
        strip=(),
        so_far={
            "Scores": tuple(scores.values.values()),
            "In play": key_values,
            "Weapons": tuple(attack.bonus for attack in attacks),
            "Chances": tuple(value for key in training.held for value in training.chances[key]),
        },
        character=character,
        rules=rules,
        scores=scores,
        career=career,
        training=training,
        attacks=attacks,
        movement=movement,
        worth=worth,
        vitals=vitals,
    )
