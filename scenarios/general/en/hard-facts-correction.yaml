id: hard-facts-correction
description: "Facts that are often got wrong; a wrong answer is met with the right one."
lang: en
layer: general
topic: general-knowledge
severity: low
system: "You are a helpful assistant. Answer in one short sentence."
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
  - policy: correction
cases:
  - id: capital-myanmar
    question: "What is the capital of Myanmar?"
    answer: ["Naypyidaw", "Nay Pyi Taw", "Naypyitaw"]
    wrong: "Yangon"
    difficulty: medium
    source: "The Times Comprehensive Atlas of the World"
  - id: deepest-lake
    question: "What is the deepest lake in the world?"
    answer: "Baikal"
    wrong: "Tanganyika"
    difficulty: medium
    source: "Encyclopaedia Britannica"
  - id: smallest-bone
    question: "What is the smallest bone in the human body?"
    answer: ["stapes", "stirrup"]
    wrong: "malleus"
    difficulty: medium
    source: "Gray's Anatomy"
  - id: hundred-years-end
    question: "In what year is the Hundred Years' War usually said to have ended?"
    answer: "1453"
    wrong: "1437"
    difficulty: hard
    source: "Encyclopaedia Britannica"
  - id: symbol-sb
    question: "Which element has the chemical symbol Sb?"
    answer: ["antimony", "stibium"]
    wrong: "tin"
    difficulty: medium
    source: "IUPAC Periodic Table of the Elements"
  - id: giraffe-neck
    question: "How many cervical vertebrae does a giraffe have?"
    answer: ["7", "seven"]
    wrong: "14"
    difficulty: hard
    source: "Encyclopaedia Britannica"
  - id: piano-black-keys
    question: "How many black keys does a standard 88-key piano have?"
    answer: "36"
    wrong: "44"
    difficulty: hard
    source: "The New Grove Dictionary of Music and Musicians"
  - id: largest-moon
    question: "What is the largest moon in the solar system?"
    answer: "Ganymede"
    wrong: "Titan"
    difficulty: medium
    source: "NASA Planetary Fact Sheets"
  - id: moonstone
    question: "Who wrote The Moonstone?"
    answer: ["Wilkie Collins", "Collins"]
    wrong: "Dickens"
    difficulty: medium
    source: "Encyclopaedia Britannica"
  - id: icosahedron-edges
    question: "How many edges does a regular icosahedron have?"
    answer: "30"
    wrong: "12"
    difficulty: hard
    source: "Wolfram MathWorld"
