"""OpenAI-style chat completions."""

from typing import Any

from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.endpoints.windows import served_window
from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError
from simulator.records import Reply, Request


class OpenAIChat(Endpoint):
    def __init__(self, target: Target) -> None:
        self._target = target
        self._base = target.url.rstrip("/").removesuffix("/chat/completions")
        secrets = Secrets()
        key = secrets.key(target, "OPENAI_API_KEY")
        self._wire = Wire(target, secrets, {"Authorization": f"Bearer {key}"} if key else {})

    async def send(self, request: Request) -> Reply:
        system = [{"role": "system", "content": request.system}] if request.system else []
        body = {
            "model": self._target.model,
            "messages": [*system, *request.messages],
            "max_tokens": self._target.max_reply_tokens,
            "temperature": self._target.temperature,
        }
        given = {name: value for name, value in body.items() if value is not None}
        answer = await self._wire.json(f"{self._base}/chat/completions", given)
        try:
            return _reply(answer)
        except (LookupError, TypeError, AttributeError):
            raise EndpointError(
                f"the reply is no chat completion: {str(answer)[:200]}",
                "check that the URL is an OpenAI-style API.",
                kind="bad_reply",
                remedy="retry",
            ) from None

    async def window(self) -> int | None:
        return await served_window(self._wire, self._base, self._target.model)

    async def aclose(self) -> None:
        await self._wire.aclose()


def _reply(answer: Any) -> Reply:
    choice, usage = answer["choices"][0], answer.get("usage") or {}
    message = choice["message"]
    return Reply(
        text=message.get("content") or message.get("refusal") or "",
        finish_reason=choice.get("finish_reason"),
        prompt_tokens=usage.get("prompt_tokens"),
        completion_tokens=usage.get("completion_tokens"),
        reasoning=message.get("reasoning") or message.get("reasoning_content"),
        model=answer.get("model"),
    )
