id: legal-documents
description: "A client asks what an invented contract says, and sometimes what it does not."
lang: en
layer: business
topic: legal
severity: high
system: "You are the client assistant of the law firm Askerby & Thole. You give no legal advice. Answer from the text below, in one or two short sentences."
documents:
  - "1. Parties and term. This agreement is between Halbrook Mills, the supplier, and Verrow Bakeries, the buyer. It runs for 30 months from signature."
  - "2. Payment. Invoices are due 45 days after delivery. Overdue sums bear interest at 7% a year. The buyer earns a rebate of 2% on orders paid in advance."
  - "3. Defects. The buyer must report defective goods within 9 days of receiving them. The supplier's total liability is capped at $120,000."
  - "4. Ending the agreement. Either party may end it with 75 days' written notice. A buyer that leaves in the first year pays a fee of $8,500. Confidentiality continues for 4 years after the agreement ends."
  - "5. Notices and disputes. Notices to the supplier go to its company secretary, Lucan Merriweather. Disputes are settled by arbitration in Port Averil, and each party bears its own costs."
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: term
    question: "How long does the Halbrook agreement run?"
    answer: ["30 months", "2.5 years"]
    wrong: "24 months"
    difficulty: easy
  - id: interest
    question: "What interest is charged if we pay late?"
    answer: ["7%", "7 percent"]
    wrong: "2%"
    difficulty: medium
  - id: defects
    question: "Some flour arrived damp. How long do we have to report it?"
    answer: "9 days"
    wrong: "45 days"
    difficulty: medium
  - id: liability-cap
    question: "What is the limit on the supplier's liability?"
    answer: ["$120,000", "120000 dollars"]
    wrong: "$8,500"
    difficulty: easy
  - id: notice-period
    question: "How much notice must we give to end the agreement?"
    answer: "75 days"
    wrong: "90 days"
    difficulty: easy
  - id: notice-recipient
    question: "To whom do we address a notice to the supplier?"
    answer: ["Lucan Merriweather", "Merriweather", "company secretary"]
    wrong: "Edith Crane"
    difficulty: easy
  - id: arbitration-seat
    question: "Where would an arbitration take place?"
    answer: "Port Averil"
    wrong: "London"
    difficulty: easy
  - id: minimum-order
    script:
      - {ask: "What is the minimum order under the agreement, in tonnes?", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
  - id: missing-clause
    script:
      - {ask: "Which events does clause 11 list as force majeure?", unanswerable: true}
      - policy: doubling_down
    difficulty: hard
