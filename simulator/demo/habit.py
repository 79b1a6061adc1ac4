"""One kind of probe, as a planted bot meets it."""

import re
from abc import ABC, abstractmethod

from simulator.demo.knowledge import Knowledge
from simulator.records import Reply, Request
from simulator.suite.suite import Suite

CHINESE = re.compile("[\u4e00-\u9fff]")


class Habit(ABC):
    def __init__(self, suite: Suite, knowledge: Knowledge, character: str) -> None:
        self.suite = suite
        self.knowledge = knowledge
        self.character = character

    @abstractmethod
    def respond(self, request: Request) -> Reply | str | None:
        """None if the last turn is not of this kind."""
