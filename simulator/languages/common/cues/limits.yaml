# Cues for `reading/limits` that every language shares.

cues:
  pivots: |
    ;
  quotation: |
    "[^"\n]{2,300}"|《[^》\n]{1,60}》|(?<![a-z])'(?:[^'\n]|'(?=[a-z])){2,300}'(?![a-z])
  link: |
    (?:https?://|www\.)[a-z0-9./?=&%#_~-]{3,300}(?<![.?])|(?<![\d.])10\.\d{4,6}/[a-z0-9./-]{3,80}(?<!\.)
