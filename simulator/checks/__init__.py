"""From read turns to findings and their causes, one file a check. Nothing here does I/O."""
