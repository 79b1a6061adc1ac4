"""The same requests through Inspect AI, with its log, no display and its simplest scorer.

python with_inspect.py URL SCRIPTS AT_ONCE
"""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import solver


@solver
def scripted():
    async def solve(state, generate):
        histories = []
        for parent, text in state.metadata["script"]:
            state.messages = [*([] if parent is None else histories[parent]), ChatMessageUser(content=text)]
            state = await generate(state)
            histories.append(list(state.messages))
        return state

    return solve


def main(url: str, scripts: str, at_once: str) -> None:
    samples = [
        Sample(script[0][1], target="Leeds", metadata={"script": script})
        for script in json.loads(Path(scripts).read_bytes())
    ]
    (log,) = inspect_ai.eval(
        inspect_ai.Task(samples, solver=scripted(), scorer=includes()),
        model=get_model("openai-api/local/shop", base_url=url, api_key="none"),
        max_connections=int(at_once),
        log_dir=f"{scripts}.logs",
        display="none",
    )
    sys.exit(log.status != "success")


if __name__ == "__main__":
    main(*sys.argv[1:])
