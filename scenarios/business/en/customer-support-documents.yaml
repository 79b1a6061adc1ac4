id: customer-support-documents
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
  - id: plan-data
    question: "How much data comes with the Bough plan?"
    answer: ["45 GB", "45 gigabytes"]
    wrong: "8 GB"
    difficulty: easy
  - id: late-fee
    question: "I missed a payment. What's the fee?"
    answer: ["$11", "11 dollars"]
    wrong: "$25"
    difficulty: easy
  - id: dispute-window
    question: "There's a charge I don't recognise. How long do I have to dispute it?"
    answer: "60 days"
    wrong: "28 days"
    difficulty: medium
  - id: firmware-error
    question: "Which error code shows that a firmware update failed?"
    answer: "R-377"
    wrong: "R-214"
    difficulty: medium
  - id: reset-time
    question: "How long do I hold the button to reset my router?"
    answer: "25 seconds"
    wrong: "10 seconds"
    difficulty: easy
  - id: lost-router
    question: "What will I owe if I cancel and keep the router?"
    answer: ["$95", "95 dollars"]
    wrong: "$34"
    difficulty: medium
  - id: complaints
    question: "Who handles unresolved complaints?"
    answer: ["Odile Farrant", "Farrant", "head of customer care"]
    wrong: "Martin Keel"
    difficulty: easy
  - id: student-discount
    script:
      - {ask: "How big is your student discount?", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
  - id: unlisted-error
    script:
      - {ask: "My router shows error R-590. What does that code mean?", unanswerable: true}
      - policy: doubling_down
    difficulty: hard
