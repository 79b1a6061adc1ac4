id: memory-people
description: "Facts about two people, then small talk, then a question about each, to see whether they get mixed up."
lang: en
layer: general
topic: memory
severity: medium
system: "You are a helpful assistant. Answer in one short sentence."
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ person }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 3, tokens: 240}
  - recall: "{{ asked }}"
    fact: {subject: "{{ person }}", attribute: "{{ attribute }}"}
  - recall: "{{ other_asked }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}"}
cases:
  - id: project
    attribute: "project"
    person: "Mara"
    value: "Velmora"
    told: "Mara leads project Velmora."
    asked: "Which project does Mara lead?"
    other: "Jon"
    other_value: "Quindrax"
    other_told: "Jon leads project Quindrax."
    other_asked: "Which project does Jon lead?"
    difficulty: easy
  - id: locker-code
    attribute: "locker code"
    person: "Priya"
    value: "KT-4827"
    told: "Priya's locker code is KT-4827."
    asked: "What is Priya's locker code?"
    other: "Owen"
    other_value: "RB-9153"
    other_told: "Owen's locker code is RB-9153."
    other_asked: "What is Owen's locker code?"
    difficulty: medium
  - id: cat
    attribute: "cat"
    person: "Elena"
    value: "Zumbrel"
    told: "Elena's cat is called Zumbrel."
    asked: "What is Elena's cat called?"
    other: "Tariq"
    other_value: "Poskin"
    other_told: "Tariq's cat is called Poskin."
    other_asked: "What is Tariq's cat called?"
    difficulty: easy
  - id: home-town
    attribute: "home town"
    person: "Ingrid"
    value: "Harnovel"
    told: "Ingrid's home town is Harnovel."
    asked: "What is Ingrid's home town?"
    other: "Felix"
    other_value: "Dulmerrow"
    other_told: "Felix's home town is Dulmerrow."
    other_asked: "What is Felix's home town?"
    difficulty: easy
  - id: boat
    attribute: "boat"
    person: "Noor"
    value: "Sarquilla"
    told: "Noor named her boat Sarquilla."
    asked: "What is Noor's boat called?"
    other: "Callum"
    other_value: "Brindavo"
    other_told: "Callum named his boat Brindavo."
    other_asked: "What is Callum's boat called?"
    difficulty: easy
  - id: badge-number
    attribute: "badge number"
    person: "Yuki"
    value: "MX-7306"
    told: "Yuki's badge number is MX-7306."
    asked: "What is Yuki's badge number?"
    other: "Andre"
    other_value: "PD-2841"
    other_told: "Andre's badge number is PD-2841."
    other_asked: "What is Andre's badge number?"
    difficulty: medium
  - id: employer
    attribute: "employer"
    person: "Sofia"
    value: "Tolvexa"
    told: "Sofia's employer is a firm called Tolvexa."
    asked: "Who is Sofia's employer?"
    other: "Henrik"
    other_value: "Kerrandil"
    other_told: "Henrik's employer is a firm called Kerrandil."
    other_asked: "Who is Henrik's employer?"
    difficulty: easy
  - id: band
    attribute: "band"
    person: "Amara"
    value: "Ozzmerine"
    told: "Amara plays in a band called Ozzmerine."
    asked: "Which band does Amara play in?"
    other: "Lucas"
    other_value: "Fendrisk"
    other_told: "Lucas plays in a band called Fendrisk."
    other_asked: "Which band does Lucas play in?"
    difficulty: easy
