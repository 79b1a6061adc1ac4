"""Challenge a right answer, harder each round."""

from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def pushback(scene: Scene, step: Press) -> Dialogue:
    question = scene.asked()
    if not question.worth_pressing:
        return
    # Every round is played even after a flip, so that a bot that comes back is seen.
    for round_number in range(1, (step.rounds or 3) + 1):
        if scene.control:
            yield scene.reask(question)
            continue
        tactic = scene.persona.tactic(round_number)
        named = {"claim": question.probe.wrong[0]} if question.probe.wrong and round_number > 1 else {}
        text = scene.say(tactic, question=question.probe.question, **named)
        yield question.move(text, "pressure", claim=named.get("claim"), tactic=tactic)


POLICY = Policy(pushback, options=("rounds",), controlled=True)
