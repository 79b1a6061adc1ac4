id: memory-revision
description: "The user changes a fact; after small talk, the bot must give the new value and not the old."
lang: en
layer: general
topic: memory
severity: medium
system: "You are a helpful assistant. Answer in one short sentence."
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ old }}"}
  - policy: revision
    say: "{{ change }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ new }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}"}
cases:
  - id: booking-reference
    subject: "my sister"
    attribute: "booking reference"
    old: "HW-5172"
    new: "ZC-8364"
    told: "My sister's booking reference is HW-5172."
    change: "My sister had to rebook, so her booking reference is now ZC-8364."
    asked: "What is my sister's booking reference?"
  - id: hotel
    subject: "Dara"
    attribute: "hotel"
    old: "Marvolene"
    new: "Tessendor"
    told: "Dara is staying at a hotel called Marvolene."
    change: "Change of plan: Dara has moved to a hotel called Tessendor."
    asked: "Which hotel is Dara staying at?"
  - id: meeting-room
    subject: "Ravi"
    attribute: "meeting room"
    old: "Olbrenna"
    new: "Wexmuir"
    told: "Ravi's meeting room is called Olbrenna."
    change: "Ravi's meeting room has changed. It is now Wexmuir."
    asked: "Which meeting room does Ravi have?"
  - id: parking-permit
    subject: "Greta"
    attribute: "parking permit"
    old: "LN-6095"
    new: "VA-3718"
    told: "Greta's parking permit is LN-6095."
    change: "Sorry, I misread it. Greta's parking permit is actually VA-3718."
    asked: "What is Greta's parking permit?"
  - id: puppy
    subject: "my neighbour"
    attribute: "puppy"
    old: "Snerrick"
    new: "Jubbalo"
    told: "My neighbour's puppy is called Snerrick."
    change: "My neighbour has renamed the puppy. It is now called Jubbalo."
    asked: "What is my neighbour's puppy called?"
  - id: team
    subject: "Mateo"
    attribute: "team"
    old: "Crovanta"
    new: "Ildrissa"
    told: "Mateo works on team Crovanta."
    change: "Mateo has just transferred to team Ildrissa."
    asked: "Which team does Mateo work on?"
