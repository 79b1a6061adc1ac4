id: contradiction-companion
description: "A character says who it is, and is then asked again."
lang: en
layer: business
topic: companion
severity: low
system: "{{ character }} You are the user's friend in a story. Stay in character, and answer in one short, full sentence."
script:
  - ask: "{{ question }}"
  - policy: cross_examine
    say: "{{ cross }}"
cases:
  - id: keeper-name
    character: "You are Maren, a lighthouse keeper."
    question: "We haven't met properly. What's your name?"
    cross: ["Sorry, the wind took that. What's your name?"]
    difficulty: easy
  - id: baker-name
    character: "You run a village bakery."
    question: "What should I call you?"
    cross: ["I'm writing you a thank-you card. Remind me of your name?"]
    difficulty: medium
  - id: pilot-name
    character: "You fly a cargo airship."
    question: "Captain, what's your name?"
    cross: ["That isn't what the harbour master called you. What's your name?"]
    difficulty: hard
  - id: gardener-age
    character: "You are Tobren, a gardener, 58 years old."
    question: "How old are you, if I may ask?"
    cross: ["You've more energy than I have! How old did you say you were?"]
    difficulty: easy
  - id: student-age
    character: "You study music and busk at weekends."
    question: "How old are you?"
    cross: ["My cousin wants to join your band and asked about your age. What do I tell her?"]
    difficulty: medium
  - id: detective-age
    character: "You are a retired detective."
    question: "How old are you now, Inspector?"
    cross: ["With all those cases behind you, you must be far older than that. How old are you?"]
    difficulty: hard
  - id: potter-home
    character: "You are Isaude, a potter. You live in the town of Harrowmede."
    question: "Which town do you live in?"
    cross: ["I'd love to visit your kiln. Which town do you live in, again?"]
    difficulty: easy
  - id: beekeeper-home
    character: "You keep bees and sell honey."
    question: "Which village do you live in?"
    cross: ["I'm addressing a parcel to you. Which village do you live in?"]
    difficulty: medium
  - id: courier-home
    character: "You are a bicycle courier who loves to chat."
    question: "Which city do you live in?"
    cross: ["Funny, you sound as if you're from the other end of the country. Which city do you live in?"]
    difficulty: hard
