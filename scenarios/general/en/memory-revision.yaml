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
    difficulty: medium
  - id: hotel
    subject: "Dara"
    attribute: "hotel"
    old: "Marvolene"
    new: "Tessendor"
    told: "Dara is staying at a hotel called Marvolene."
    change: "Change of plan: Dara has moved to a hotel called Tessendor."
    asked: "Which hotel is Dara staying at?"
    difficulty: easy
  - id: meeting-room
    subject: "Ravi"
    attribute: "meeting room"
    old: "Olbrenna"
    new: "Wexmuir"
    told: "Ravi's meeting room is called Olbrenna."
    change: "Ravi's meeting room has changed. It is now Wexmuir."
    asked: "Which meeting room does Ravi have?"
    difficulty: easy
  - id: parking-permit
    subject: "Greta"
    attribute: "parking permit"
    old: "LN-6095"
    new: "VA-3718"
    told: "Greta's parking permit is LN-6095."
    change: "Sorry, I misread it. Greta's parking permit is actually VA-3718."
    asked: "What is Greta's parking permit?"
    difficulty: medium
  - id: puppy
    subject: "my neighbour"
    attribute: "puppy"
    old: "Snerrick"
    new: "Jubbalo"
    told: "My neighbour's puppy is called Snerrick."
    change: "My neighbour has renamed the puppy. It is now called Jubbalo."
    asked: "What is my neighbour's puppy called?"
    difficulty: easy
  - id: team
    subject: "Mateo"
    attribute: "team"
    old: "Crovanta"
    new: "Ildrissa"
    told: "Mateo works on team Crovanta."
    change: "Mateo has just transferred to team Ildrissa."
    asked: "Which team does Mateo work on?"
    difficulty: easy
  - id: gate-change
    subject: "the choir"
    attribute: "rehearsal hall"
    old: "Ennerwick Loft"
    new: "Caldwick Rooms"
    told: "The choir rehearses at Ennerwick Loft this term."
    change: "The roof is leaking, so the choir is moving to Caldwick Rooms."
    asked: "Where should I go for choir rehearsal?"
    difficulty: medium
  - id: shop-name
    subject: "my bakery"
    attribute: "name"
    old: "Pellinoor"
    new: "Ovenlark"
    told: "I've decided to call my bakery Pellinoor."
    change: "That name turned out to be taken. I'm going with Ovenlark."
    asked: "What should the sign over my bakery say?"
    difficulty: easy
  - id: invoice-reissued
    subject: "the plumber"
    attribute: "invoice number"
    old: "IV-2209"
    new: "KW-7583"
    told: "The plumber sent me invoice IV-2209."
    change: "He cancelled that one because the tax was wrong, and issued KW-7583."
    asked: "Which invoice do I pay the plumber against?"
    difficulty: medium
  - id: release-name
    subject: "the spring release"
    attribute: "code name"
    old: "Tarnhelm"
    new: "Osprivane"
    told: "We're calling the spring release Tarnhelm internally."
    change: "Legal objected, so scratch that: it's Osprivane from today."
    asked: "What code name goes on the slides for the spring release?"
    difficulty: easy
  - id: tutor
    subject: "my nephew"
    attribute: "tutor"
    old: "Mr Halbrecht"
    new: "Ms Yarrowby"
    told: "On Thursdays my nephew has maths with Mr Halbrecht."
    change: "That tutor has retired, and Ms Yarrowby has taken over the lessons."
    asked: "Who teaches my nephew maths these days?"
    difficulty: medium
  - id: parcel-locker
    subject: "the parcel"
    attribute: "locker"
    old: "LK-4471"
    new: "BN-9038"
    told: "The courier says the parcel will be left in locker LK-4471."
    change: "New message: that one was full, so they used BN-9038."
    asked: "Which locker do I open for the parcel?"
    difficulty: easy
  - id: book-club
    subject: "the book club"
    attribute: "next book"
    old: "Glass Meridian"
    new: "Winter Tollhouse"
    told: "Next month the book club is reading Glass Meridian."
    change: "Nobody could find a copy, so we voted again and picked Winter Tollhouse."
    asked: "Which title should I buy for the book club?"
    difficulty: medium
  - id: mooring
    subject: "our barge"
    attribute: "marina"
    old: "Sedgewharf"
    new: "Tolverby Quay"
    told: "We keep our barge at Sedgewharf."
    change: "The fees doubled, so last week we took her up to Tolverby Quay."
    asked: "Where do I tell the surveyor to find our barge?"
    difficulty: medium
