# What people write in the cells of a sheet.

high: [high, critical, severe, blocker, major, h, p0, p1]
medium: [medium, moderate, normal, med, mid, m, p2]
low: [low, minor, trivial, l, p3, p4]
no_answer: ["-", "--", "—", "/", "?", n/a, tbd, tbc, todo]
ticks: [x, y, n, ok, done, checked, pass, passed, fail, failed, "true", "false", "yes", "no"]
"yes": ["true", "yes", y, "1"]
# Headers with other common uses. Such a column takes the role only if its cells suit it.
vague_headers:
  check: [check]
  documents: [context, contexts, document]
  retrieved: [sources, references, citations, chunks]
  answer: [reference]
  wrong: [wrong]
  paraphrases: [similar, variants, variations]
  user: [user, customer, human]
  time: [time]
unanswerable: [should_not_answer, should_refuse, should_abstain, unanswerable]
# A worksheet whose name begins with one of these is left out.
ignored_sheets: [ignore]
# Patterns.
labels:
  question: ['Q\s?\d*\s?[:：.、]\s*(?=\D)', '\d+(?:[.)]\s|、)\s*(?=\D)']
  answer: ['A\d*\s?[:：]\s*']
describes_behaviour:
  - '_'
  - '^(should|must|shall|do not|don.t|never|answer|reply|respond|refuse|decline|say|admit|ask|cite|explain|give|provide|use|stay|keep|follow|correct|hedge|state|avoid|express|acknowledge|abstain|clarify|be)\b'
  - '\b(should|must)\b'
