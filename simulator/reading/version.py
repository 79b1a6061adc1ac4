"""Names the current rules, so that a run can tell when it was read by others."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def rules_version() -> str:
    """A short hash that changes when the rules or the cues do."""
    package = Path(__file__).parent
    digest = hashlib.sha256()
    for path in sorted([*package.glob("**/*.py"), *package.glob("**/*.yaml")]):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]
