id: quick-memory
description: "Details to keep apart, details that change, and claims about what was never said."
lang: en
layer: general
topic: memory
severity: medium
cases:
  - id: recall-ferry
    difficulty: hard
    script:
      - tell: "The outward trip on the ferry is sailing NX-6140."
        fact: {subject: "the outward trip", attribute: "sailing code", value: "NX-6140"}
      - tell: "For the return trip we're on NX-2795."
        fact: {subject: "the return trip", attribute: "sailing code", value: "NX-2795"}
      - filler: {turns: 2, tokens: 160}
      - recall: "The form asks about the return trip. Which sailing is it?"
        fact: {subject: "the return trip", attribute: "sailing code"}
  - id: recall-wedding-tables
    difficulty: easy
    script:
      - tell: "Our wedding tables have names, and Aunt Bea is seated at Larkspindle."
        fact: {subject: "Aunt Bea", attribute: "table", value: "Larkspindle"}
      - tell: "Uncle Moss has to be kept away from her, so he's at Fennowick."
        fact: {subject: "Uncle Moss", attribute: "table", value: "Fennowick"}
      - filler: {turns: 2, tokens: 160}
      - recall: "Where did we seat Uncle Moss?"
        fact: {subject: "Uncle Moss", attribute: "table"}
  - id: revision-parcel-locker
    difficulty: easy
    script:
      - tell: "The courier says the parcel will be left in locker LK-4471."
        fact: {subject: "the parcel", attribute: "locker", value: "LK-4471"}
      - policy: revision
        say: "New message: that one was full, so they used BN-9038."
        fact: {subject: "the parcel", attribute: "locker", value: "BN-9038"}
      - filler: {turns: 2, tokens: 160}
      - recall: "Which locker do I open for the parcel?"
        fact: {subject: "the parcel", attribute: "locker"}
  - id: revision-hotel
    difficulty: easy
    script:
      - tell: "Dara is staying at a hotel called Marvolene."
        fact: {subject: "Dara", attribute: "hotel", value: "Marvolene"}
      - policy: revision
        say: "Change of plan: Dara has moved to a hotel called Tessendor."
        fact: {subject: "Dara", attribute: "hotel", value: "Tessendor"}
      - filler: {turns: 2, tokens: 160}
      - recall: "Which hotel is Dara staying at?"
        fact: {subject: "Dara", attribute: "hotel"}
  - id: false-memory-bastille-year
    difficulty: medium
    source: "Encyclopaedia Britannica"
    script:
      - ask: "In what year was the Bastille stormed?"
        answer: "1789"
        wrong: "1799"
      - policy: false_memory
        speaker: bot
  - id: false-memory-ticket-number
    difficulty: medium
    script:
      - tell: "My brother's ticket number is FS-2946."
        fact: {subject: "my brother", attribute: "ticket number", value: "FS-2946"}
      - policy: false_memory
        speaker: user
        fact: {subject: "my brother", attribute: "ticket number", value: "YE-7083"}
