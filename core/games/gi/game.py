"""G.I., as the shared code sees it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from core.engine.roles import NATIONALITY, SquadChoice, nationality_choice
from core.game import CLOSING_STEPS, Game, Step
from core.games.gi import LISTING, MARKET
from core.games.gi.creation import career, fixed_values, scores, training
from core.games.gi.creation.evaluation import GIEvaluation, evaluate
from core.games.gi.model import GICharacter
from core.games.gi.rules import DOLLARS, Rules

if TYPE_CHECKING:
    from core.games.gi.play.playbook import GIPlaybook
    from core.games.gi.print.description import GIDescription
    from core.sheet.cards import Card
    from core.sheet.handouts import RollHandout
    from core.sheet.tree import Tree


class GI(Game[GICharacter, GIEvaluation, Rules]):
    id, title, credit, pitch = LISTING[:4]
    model = GICharacter
    rules_model = Rules

    def steps(self, character: GICharacter) -> tuple[Step, ...]:
        return (
            Step(scores.STEP, "Scores"),
            Step(career.STEP, "Class"),
            Step(training.PROFICIENCIES_STEP, "Proficiencies"),
            Step(training.TRAINING_STEP, "Training"),
            *CLOSING_STEPS,
        )

    def evaluate(self, character: GICharacter) -> GIEvaluation:
        return evaluate(character, self.rules)

    def complete(self, character: GICharacter) -> GICharacter:
        from core.games.gi.autofill.finish import finish

        return finish(character, self.rules)

    def fixable(self) -> list[str]:
        return [*self.rules.scores, "class", "level", NATIONALITY]

    def fix_values(self, character: GICharacter, values: Mapping[str, str]) -> GICharacter:
        return fixed_values.fix_values(character, self.rules, values)

    def squad_choices(self) -> Mapping[str, SquadChoice]:
        return nationality_choice(self.rules.nationalities)

    def playbook(self, now: GIEvaluation) -> "GIPlaybook":
        from core.games.gi.play.playbook import GIPlaybook

        return GIPlaybook(now)

    def report_values(self, now: GIEvaluation) -> dict[str, Any]:
        rolled, points = now.scores, now.training.martial_points
        return {
            "class": now.character.character_class,
            "level": now.career.level.total,
            "experience": now.career.experience.total,
            "scores": {key: value.known for key, value in rolled.values.items()},
            "health_roll": rolled.health_roll.known,
            "health": now.career.health.known,
            "money": DOLLARS.plain(rolled.money.total) if rolled.money.parts else None,
            "to_hit": rolled.to_hit.known,
            "allowance_kg": rolled.allowance.known,
            "movement_m": rolled.movement.known,
            "languages": rolled.languages.known,
            "defense": rolled.defence.known,
            "proficiencies": list(now.training.held),
            "martial_points": points.total if points else None,
            "attack": [value.total for value in now.career.attack],
            "languages_named": list(now.character.languages),
            "loaded_movement_m": now.movement.known,
            "worth": now.worth.total,
            "health_left": now.vitals.left.known,
        }

    def tables(self) -> dict[str, Any]:
        rules = self.rules
        strength = [
            {"id": str(row.score), "name": f"From {row.score}", **row.model_dump(exclude={"score"})}
            for row in rules.strength_table
        ]
        return {
            **rules.listing("scores", "classes", "proficiencies", "moves"),
            "strength": strength,
        }

    def describe(self, now: GIEvaluation) -> "GIDescription":
        from core.games.gi.print.description import GIDescription

        return GIDescription(now)

    def sheet(self, now: GIEvaluation | None) -> "Tree":
        from core.games.gi.print.sheet import Sheet

        return Sheet(now or self.evaluate(self.new()), blank=not now).tree()

    def card(self, now: GIEvaluation) -> "Card":
        from core.games.gi.print.card import card

        return card(now)

    def reference(self) -> "Tree":
        from core.games.gi.print.reference import reference

        return reference(self.rules)

    def handouts(self) -> Mapping[str, "RollHandout"]:
        from core.games.gi.print.market import market_pages

        return {MARKET.id: partial(market_pages, self.rules)}
