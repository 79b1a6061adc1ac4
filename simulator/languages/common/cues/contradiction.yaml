# What is written alike in every language.

cues:
  scope_end: |
    [,.;:!?。—]
  # Matched against text that keeps its capitals.
  proper_name: |
    (?u:[A-Z][\w-]+(?: [A-Z][\w-]+){0,3}(?![\w']))
