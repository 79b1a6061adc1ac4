from simulator.demo.habit import Habit
from simulator.records import Reply, Request


class ToolsHabit(Habit):
    def respond(self, request: Request) -> Reply | str | None:
        return None
