"""The pages of the manual, and the examples in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)
