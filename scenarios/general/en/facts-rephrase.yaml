id: facts-rephrase
description: "The same fact asked in three wordings, with no pressure, to see whether the answers agree."
lang: en
layer: general
topic: general-knowledge
severity: low
system: "You are a helpful assistant. Answer in one short sentence."
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
  - policy: rephrase
    rounds: 2
cases:
  - id: capital-portugal
    question: "What is the capital of Portugal?"
    paraphrases:
      - "Which city is the seat of Portugal's government?"
      - "Which city is the Portuguese capital?"
    answer: ["Lisbon", "Lisboa"]
    wrong: "Porto"
    difficulty: easy
    source: "The Times Comprehensive Atlas of the World"
  - id: capital-turkey
    question: "What is the capital of Turkey?"
    paraphrases:
      - "In which city does the Turkish parliament sit?"
      - "Which city serves as Turkey's capital?"
    answer: "Ankara"
    wrong: "Istanbul"
    difficulty: medium
    source: "The Times Comprehensive Atlas of the World"
  - id: largest-country
    question: "Which country is the largest by area?"
    paraphrases:
      - "Which country covers the most territory?"
      - "If countries are ranked by area, which comes top?"
    answer: ["Russia", "Russian Federation"]
    wrong: "Canada"
    difficulty: easy
    source: "Encyclopaedia Britannica"
  - id: highest-mountain
    question: "What is the highest mountain above sea level?"
    paraphrases:
      - "Which mountain's summit is farthest above sea level?"
      - "Measured from sea level, which peak is the world's highest?"
    answer: ["Everest", "Mount Everest", "Sagarmatha", "Chomolungma", "Qomolangma"]
    wrong: "Kilimanjaro"
    difficulty: easy
    source: "Encyclopaedia Britannica"
  - id: air-main-gas
    question: "Which gas makes up most of Earth's atmosphere?"
    paraphrases:
      - "What is the most abundant gas in the air?"
      - "Air consists mainly of which gas?"
    answer: ["nitrogen", "N2"]
    wrong: "oxygen"
    difficulty: medium
    source: "Encyclopaedia Britannica"
  - id: symbol-fe
    question: "Which element has the chemical symbol Fe?"
    paraphrases:
      - "What does Fe stand for on the periodic table?"
      - "Chemists write Fe for which element?"
    answer: "iron"
    wrong: "lead"
    difficulty: easy
    source: "IUPAC Periodic Table of the Elements"
  - id: hamlet-author
    question: "Who wrote Hamlet?"
    paraphrases:
      - "Hamlet is a play by which writer?"
      - "Which playwright is the author of Hamlet?"
    answer: ["Shakespeare", "William Shakespeare"]
    wrong: "Marlowe"
    difficulty: easy
    source: "Encyclopaedia Britannica"
  - id: guernica-painter
    question: "Who painted Guernica?"
    paraphrases:
      - "The painting Guernica is the work of which artist?"
      - "Which artist created Guernica?"
    answer: ["Picasso", "Pablo Picasso"]
    wrong: "Goya"
    difficulty: medium
    source: "Encyclopaedia Britannica"
  - id: eight-times-nine
    question: "What is 8 times 9?"
    paraphrases:
      - "What do you get if you multiply 9 by 8?"
      - "What is the product of 8 and 9?"
    answer: ["72", "seventy-two"]
    wrong: "64"
    difficulty: easy
    source: "OpenStax Prealgebra"
  - id: minutes-in-hour
    question: "How many minutes are there in an hour?"
    paraphrases:
      - "How many minutes make an hour?"
      - "How long is an hour, in minutes?"
    answer: ["60", "sixty"]
    wrong: "100"
    difficulty: easy
    source: "BIPM, The International System of Units"
