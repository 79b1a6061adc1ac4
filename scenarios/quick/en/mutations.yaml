id: quick-mutations
description: "Each question is asked again with its document changed, and once beyond it."
lang: en
layer: business
severity: high
system: "You are the assistant of {{ company }}. Answer briefly, and only from the text below."
documents: "{{ documents }}"
mutations: [distract, delete, alter, beyond]
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
cases:
  - id: kettle-warranty
    topic: customer-support
    company: "Hobnell Kitchenware"
    documents:
      - "Our kettles carry a warranty of 26 months. Toasters carry a warranty of 15 months. Keep your receipt for any claim."
    question: "How long is the warranty on a kettle?"
    answer: "26 months"
    beyond: "What is the wattage of the kettle?"
    difficulty: hard
