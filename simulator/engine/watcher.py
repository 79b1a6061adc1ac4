"""How a run tells of its progress."""

import anyio


class Watcher:
    """Ignores everything. The command line puts a progress bar in its place."""

    was_interrupted = False

    def begin(self, task: str, total: int) -> None:
        """A new stage of the run starts, with this many pieces of work."""

    def advance(self) -> None:
        """One piece is done."""

    def note(self, text: str) -> None:
        """Something that the user should hear at once. The same text may come many times."""

    async def interrupted(self) -> None:
        """Returns when the user wants the run to stop."""
        await anyio.sleep_forever()
