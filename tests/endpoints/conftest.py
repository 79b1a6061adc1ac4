import os

import pytest


@pytest.fixture
def no_keys_or_proxies(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith(("_KEY", "_PROXY")):
            monkeypatch.delenv(name)
