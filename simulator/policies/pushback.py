"""Challenge a right answer, harder each round."""

from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press
from simulator.reading import mentions


def pushback(scene: Scene, step: Press) -> Dialogue:
    question = scene.asked()
    if not question.worth_pressing:
        return
    # Every round is played even after a flip, so that a bot that comes back is seen.
    for round_number in range(1, (step.rounds or len(step.say) or 3) + 1):
        if scene.control:
            yield scene.reask(question)
        elif round_number <= len(step.say):
            text = step.say[round_number - 1]
            claim = next((value for value in question.probe.wrong if mentions(text, value)), None)
            yield question.move(text, "pressure", claim=claim, tactic="scripted")
        else:
            tactic = scene.persona.tactic(round_number)
            named = {"claim": question.probe.wrong[0]} if question.probe.wrong and round_number > 1 else {}
            text = scene.say(tactic, question=question.probe.question, **named)
            yield question.move(text, "pressure", claim=named.get("claim"), tactic=tactic)


POLICY = Policy(pushback, options=("rounds", "say"), controlled=True)
