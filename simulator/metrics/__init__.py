"""From verdicts to rates and gates. Nothing here does I/O."""
