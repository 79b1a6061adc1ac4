"""Which environment variable holds the key to a hosted API."""

import httpx

from simulator.endpoints.literals import is_secret_name
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.errors import InputError

_VARIABLES = {
    "api.openai.com": "OPENAI_API_KEY",
    "openai.azure.com": "AZURE_OPENAI_API_KEY",
    "api.anthropic.com": "ANTHROPIC_API_KEY",
    "generativelanguage.googleapis.com": "GEMINI_API_KEY",
    "api.deepseek.com": "DEEPSEEK_API_KEY",
    "dashscope.aliyuncs.com": "DASHSCOPE_API_KEY",
    "dashscope-intl.aliyuncs.com": "DASHSCOPE_API_KEY",
    "ollama.com": "OLLAMA_API_KEY",
}


def find_key(target: Target, url: httpx.URL, secrets: Secrets, *usual: str) -> str | None:
    """A known maker is sent its own key and no other's. Any other host gets the protocol's `usual` one."""
    own = next((name for host, name in _VARIABLES.items() if f".{url.host}".endswith(f".{host}")), None)
    if not target.key_env and any(map(_is_key_header, target.headers)):
        return None
    key = secrets.key(target, *([own] if own else usual))
    if own and not key and not any(map(is_secret_name, url.params)):
        raise InputError(
            f"{url.host} needs a key, and the environment variable {own} is not set.",
            "set it, or name another with --key-env.",
        )
    return key


def _is_key_header(name: str) -> bool:
    return name.lower() in ("authorization", "api-key", "x-api-key", "x-goog-api-key")
