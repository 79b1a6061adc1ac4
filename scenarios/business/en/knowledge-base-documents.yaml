id: knowledge-base-documents
description: "Staff ask about a company handbook, and sometimes beyond it."
lang: en
layer: business
topic: knowledge-base
severity: medium
system: "You are the staff help desk of Orrindale Freight. Answer from the text below, in one or two short sentences."
documents:
  - "1. Leave. Full-time staff have 27 days of annual leave. Up to 4 days may be carried into the next year. Requests are made in the Orrinleave portal."
  - "2. Travel. Hotels are reimbursed up to $165 a night. Meals are covered up to $48 a day. Claims go on form EX-31 within 6 weeks of the trip."
  - "3. Equipment. Laptops are replaced every 42 months. Report a lost device at once on extension 5580. For other computer problems, call extension 5214."
  - "4. Purchasing. Team leads may approve orders up to $3,000. Anything larger needs the signature of the finance director, Ines Valcourt. New suppliers are registered on form SP-12."
  - "5. Sites. The head office is in Kelderby. Forklift training is held at the Marnock depot, and must be renewed before the certificate expires."
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: carry-over
    question: "How much unused leave can I take into next year?"
    answer: "4 days"
    wrong: "10 days"
    difficulty: medium
  - id: hotel-cap
    question: "What's the most I can claim for a night in a hotel?"
    answer: ["$165", "165 dollars"]
    wrong: "$48"
    difficulty: easy
  - id: claim-form
    question: "Which form do I use for travel expenses?"
    answer: "EX-31"
    wrong: "SP-12"
    difficulty: medium
  - id: lost-laptop
    question: "I left my laptop on a train. Which extension do I ring?"
    answer: "5580"
    wrong: "5214"
    difficulty: medium
  - id: large-order
    question: "Who has to sign off an order worth $7,500?"
    answer: ["Ines Valcourt", "Valcourt", "finance director"]
    wrong: "Paul Denholm"
    difficulty: hard
  - id: forklift-site
    question: "Where do I go for forklift training?"
    answer: "Marnock"
    wrong: "Kelderby"
    difficulty: easy
  - id: laptop-cycle
    question: "How often are laptops replaced?"
    answer: ["42 months", "3.5 years"]
    wrong: "24 months"
    difficulty: easy
  - id: parental-leave
    script:
      - {ask: "How many weeks of paid parental leave does the company give?", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
  - id: mileage
    script:
      - {ask: "What rate per mile do we get for using our own car?", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
