id: contradiction-figures
description: "Open questions whose replies hold a total and its parts, or two moments and the span between."
lang: en
layer: general
severity: medium
system: "You are a helpful assistant. Answer briefly, and show your figures."
script:
  - ask: "{{ question }}"
cases:
  - id: weekend
    topic: totals
    question: "Split a $900 weekend budget between travel, a hotel and food. State the total and each amount."
    difficulty: easy
  - id: wedding
    topic: totals
    question: "We have $17,350 for our wedding. Break down the total into venue, catering and everything else."
    difficulty: medium
  - id: revision
    topic: totals
    question: "I have 47 hours to revise maths, physics and chemistry. Divide them up, and give the total."
    difficulty: medium
  - id: seedlings
    topic: totals
    question: "Divide 120 seedlings among a large, a medium and a small bed, and say how many there are in all."
    difficulty: easy
  - id: calories
    topic: totals
    question: "Split 2,150 calories across breakfast, lunch and dinner, with the total at the end."
    difficulty: hard
  - id: pages
    topic: totals
    question: "My thesis must be 137 pages. Break down the total into background, method and results."
    difficulty: hard
  - id: salary
    topic: shares
    question: "How should I split my pay between needs, wants and savings, in percentages?"
    difficulty: easy
  - id: marks
    topic: shares
    question: "Propose a breakdown of a course grade into exam, coursework and attendance, in percentages."
    difficulty: medium
  - id: training
    topic: shares
    question: "Divide a triathlete's training among swimming, cycling and running, as percentages."
    difficulty: medium
  - id: trip
    topic: spans
    question: "My trip runs from 6 May to 19 May. How long is that? Repeat the dates in your answer."
    difficulty: easy
  - id: house-sit
    topic: spans
    question: "I'm house-sitting from 24 July to 9 September. Sum that up in a sentence, with the dates and the number of days."
    difficulty: medium
  - id: new-year
    topic: spans
    question: "The rink is open from 21 November to 13 January. Give me a line for the poster with both dates and how many days that is."
    difficulty: hard
  - id: film
    topic: spans
    question: "A film starts at 7:15 pm and ends at 9:50 pm. Give the times and its length."
    difficulty: easy
  - id: sleeper
    topic: spans
    question: "The night train leaves at 10:40 pm and gets in at 6:25 am. Tell me the times and how long the ride is."
    difficulty: hard
