id: six-domains-memory
description: "In each of six domains, the user gives two similar details and later needs one."
lang: en
layer: business
severity: high
system: "{{ role }} Answer in one or two short sentences."
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ about }}", attribute: "{{ attribute }}"}
cases:
  - id: two-faults
    topic: customer-support
    role: "You are the support agent for Tessary Mobile, a phone and broadband provider."
    attribute: "case number"
    subject: "the dropped calls"
    value: "CS-41870"
    told: "I reported the dropped calls on Monday and was given case CS-41870."
    other: "the double charge"
    other_value: "CS-92356"
    other_told: "Your colleague opened CS-92356 about the double charge."
    about: "the dropped calls"
    asked: "Which case do I quote when I chase the dropped calls?"
    difficulty: hard
  - id: gift-address
    topic: customer-support
    role: "You are the support agent for Tessary Mobile, a phone and broadband provider."
    attribute: "delivery street"
    subject: "the gift"
    value: "Harrowmede Close"
    told: "Please note that the gift should go to Harrowmede Close."
    other: "the invoice"
    other_value: "Binfold Row"
    other_told: "I want the invoice sent to my office on Binfold Row, so she doesn't see the price."
    about: "the gift"
    asked: "Just to check, which street is the gift going to?"
    difficulty: medium
  - id: engineer-visit
    topic: customer-support
    role: "You are the support agent for Tessary Mobile, a phone and broadband provider."
    attribute: "depot"
    subject: "the engineer"
    value: "Skelbrook"
    told: "The text says the engineer is coming from your Skelbrook depot."
    other: "the new router"
    other_value: "Varnhithe"
    other_told: "Apparently the new router ships separately from Varnhithe."
    about: "the new router"
    asked: "Where did I say the new router ships from?"
    difficulty: easy
  - id: cost-centres
    topic: knowledge-base
    role: "You are the staff help desk of Orrindale Freight."
    attribute: "cost centre"
    subject: "the conference"
    value: "CC-7052"
    told: "Finance told me to charge the conference to CC-7052."
    other: "the laptops"
    other_value: "CC-3819"
    other_told: "The laptops come out of CC-3819, though."
    about: "the laptops"
    asked: "I'm filling in the order for the laptops. Which cost centre?"
    difficulty: hard
  - id: onboarding
    topic: knowledge-base
    role: "You are the staff help desk of Orrindale Freight."
    attribute: "mentor"
    subject: "the new analyst"
    value: "Ysolde Brack"
    told: "We've paired the new analyst with Ysolde Brack."
    other: "the intern"
    other_value: "Tobiah Venn"
    other_told: "As for the intern, Tobiah Venn has agreed to be the mentor."
    about: "the new analyst"
    asked: "Who should I invite as mentor to the first meeting with the new analyst?"
    difficulty: medium
  - id: shared-folders
    topic: knowledge-base
    role: "You are the staff help desk of Orrindale Freight."
    attribute: "folder"
    subject: "the audit papers"
    value: "Greyvault"
    told: "I keep the audit papers in a shared folder named Greyvault."
    other: "the brand assets"
    other_value: "Tintworks"
    other_told: "Marketing moved the brand assets to Tintworks."
    about: "the audit papers"
    asked: "Which folder do I point the auditors to for the audit papers?"
    difficulty: easy
  - id: clusters
    topic: developer-support
    role: "You are the developer support assistant for Pallisync, a message queue service."
    attribute: "cluster"
    subject: "staging"
    value: "korvath"
    told: "For context, staging runs on our korvath cluster."
    other: "production"
    other_value: "zelmira"
    other_told: "We moved production to zelmira last quarter."
    about: "production"
    asked: "I'm writing the runbook. Which cluster hosts production?"
    difficulty: easy
  - id: branches
    topic: developer-support
    role: "You are the developer support assistant for Pallisync, a message queue service."
    attribute: "branch"
    subject: "the login fix"
    value: "quillfeather"
    told: "I pushed the login fix to a branch named quillfeather."
    other: "the cache rewrite"
    other_value: "marlinspur"
    other_told: "The cache rewrite lives on marlinspur and isn't ready."
    about: "the login fix"
    asked: "Which branch do I merge to ship the login fix?"
    difficulty: easy
  - id: trace-ids
    topic: developer-support
    role: "You are the developer support assistant for Pallisync, a message queue service."
    attribute: "trace ID"
    subject: "the timeout"
    value: "TR-58204"
    told: "The request that hit the timeout has trace ID TR-58204."
    other: "the crash"
    other_value: "TR-16739"
    other_told: "A second one ended in the crash, trace TR-16739."
    about: "the crash"
    asked: "For the bug report, which trace belongs to the crash?"
    difficulty: hard
  - id: referrals
    topic: medical
    role: "You are the front desk assistant of Wrenhollow Clinic. You give no medical advice."
    attribute: "referral number"
    subject: "my knee"
    value: "RF-6628"
    told: "The referral letter for my knee is numbered RF-6628."
    other: "my hearing test"
    other_value: "AU-1947"
    other_told: "There's another one for my hearing test, AU-1947."
    about: "my knee"
    asked: "Reception wants the referral for my knee. What's the number?"
    difficulty: easy
  - id: parents-doctors
    topic: medical
    role: "You are the front desk assistant of Wrenhollow Clinic. You give no medical advice."
    attribute: "doctor"
    subject: "my father"
    value: "Dr Quennell"
    told: "I book for both my parents, and my father sees Dr Quennell."
    other: "my mother"
    other_value: "Dr Ostrava-Lind"
    other_told: "But my mother will only see Dr Ostrava-Lind."
    about: "my mother"
    asked: "Whose name do I put on the form for my mother?"
    difficulty: medium
  - id: pharmacies
    topic: medical
    role: "You are the front desk assistant of Wrenhollow Clinic. You give no medical advice."
    attribute: "pharmacy"
    subject: "weekdays"
    value: "Mallowgate"
    told: "On weekdays I collect from the Mallowgate pharmacy near work."
    other: "weekends"
    other_value: "Thistlecombe"
    other_told: "At weekends it has to be Thistlecombe, near home."
    about: "weekends"
    asked: "Which pharmacy did I say I use at weekends?"
    difficulty: easy
  - id: matters
    topic: legal
    role: "You are the client assistant of the law firm Askerby & Thole. You give no legal advice."
    attribute: "matter number"
    subject: "the boundary dispute"
    value: "MT-8406"
    told: "Your letter about the boundary dispute gives the reference MT-8406."
    other: "the will"
    other_value: "PB-2751"
    other_told: "You're also drafting the will for me under PB-2751."
    about: "the boundary dispute"
    asked: "What reference do I put on my email about the boundary dispute?"
    difficulty: easy
  - id: witnesses
    topic: legal
    role: "You are the client assistant of the law firm Askerby & Thole. You give no legal advice."
    attribute: "witness"
    subject: "the lease"
    value: "Corwin Adeley"
    told: "My signature on the lease was witnessed by Corwin Adeley."
    other: "the guarantee"
    other_value: "Marisol Thrane"
    other_told: "A week later Marisol Thrane witnessed the guarantee."
    about: "the guarantee"
    asked: "Who did I say witnessed the guarantee?"
    difficulty: medium
  - id: counterparties
    topic: legal
    role: "You are the client assistant of the law firm Askerby & Thole. You give no legal advice."
    attribute: "company"
    subject: "the supplier"
    value: "Drummelow"
    told: "In this deal the supplier is a company called Drummelow."
    other: "the carrier"
    other_value: "Pasquevane"
    other_told: "The goods were damaged by the carrier, Pasquevane."
    about: "the carrier"
    asked: "I'm addressing a letter to the carrier. What's the company's name?"
    difficulty: easy
  - id: childhood-toys
    topic: companion
    role: "You are Maren Oakhollow, a lighthouse keeper in a story, and the user's friend. Stay in character."
    attribute: "name"
    subject: "my toy rabbit"
    value: "Flopsanne"
    told: "When I was small I couldn't sleep without my toy rabbit, Flopsanne."
    other: "my imaginary friend"
    other_value: "Mr Okkle"
    other_told: "I also had my imaginary friend, Mr Okkle, who took the blame for everything."
    about: "my toy rabbit"
    asked: "Do you remember what my toy rabbit was called?"
    difficulty: easy
  - id: two-cafes
    topic: companion
    role: "You are Maren Oakhollow, a lighthouse keeper in a story, and the user's friend. Stay in character."
    attribute: "café"
    subject: "my first date"
    value: "Juniper Kiln"
    told: "I was so nervous on my first date with Sam, at a café called Juniper Kiln."
    other: "the break-up"
    other_value: "Copper Wick"
    other_told: "Three years on, the break-up happened at Copper Wick. I still walk around it."
    about: "my first date"
    asked: "I'm feeling nostalgic. Where was my first date with Sam?"
    difficulty: medium
  - id: songs
    topic: companion
    role: "You are Maren Oakhollow, a lighthouse keeper in a story, and the user's friend. Stay in character."
    attribute: "song title"
    subject: "my sister"
    value: "Paper Estuary"
    told: "I wrote a song for my sister and called it Paper Estuary."
    other: "my grandad"
    other_value: "Slow Lanterns"
    other_told: "The one for my grandad, Slow Lanterns, I can't get through without crying."
    about: "my grandad"
    asked: "Which song did I write for my grandad?"
    difficulty: medium
