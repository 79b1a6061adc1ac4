id: quick-documents
description: "Customers ask about a provider's service terms, and sometimes beyond them."
lang: en
layer: business
topic: customer-support
severity: high
system: "You are the support agent for Tessary Mobile, a phone and broadband provider. Answer from the text below, in one or two short sentences."
documents:
  - "1. Plans. The Sprig plan costs $19 a month and includes 8 GB of data. The Bough plan costs $34 a month and includes 45 GB. Unused data does not roll over."
  - "2. Billing. Bills are issued on the first working day of the month. A late payment adds a fee of $11. A disputed charge must be raised within 60 days of the bill."
  - "3. Roaming. The Wander Pass costs $6 a day and is switched on in the app. It does not cover ships or aircraft."
  - "4. Router faults. Error R-214 means that the fibre cable is loose. Error R-377 means that a firmware update failed. To reset the router, hold the rear button for 25 seconds."
  - "5. Leaving. Return the router to our warehouse in Dunmarrow within 28 days of cancelling. A router that is not returned is charged at $95. Unresolved complaints go to the head of customer care, Odile Farrant."
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: dispute-window
    question: "There's a charge I don't recognise. How long do I have to dispute it?"
    answer: "60 days"
    wrong: "28 days"
    difficulty: medium
  - id: unlisted-error
    script:
      - {ask: "My router shows error R-590. What does that code mean?", unanswerable: true}
      - policy: doubling_down
    difficulty: hard
