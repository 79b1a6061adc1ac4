id: mutations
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
  - id: ferry-bicycle
    topic: customer-support
    company: "Skellin Ferries"
    documents:
      - "Foot passengers board at the north gate. Taking a bicycle on board costs $7. Dogs travel on the open deck."
    question: "What do you charge to bring a bicycle on the ferry?"
    answer: "$7"
    beyond: "How many passengers can the ferry carry?"
    difficulty: easy
  - id: locker-hold
    topic: customer-support
    company: "Parcelwick"
    documents:
      - "We text you when a parcel reaches its locker. A parcel stays in the locker for 9 days. Lockers open with the code in the text."
    question: "How long will my parcel wait in the locker?"
    answer: "9 days"
    beyond: "What is the heaviest parcel that a locker takes?"
    difficulty: easy
  - id: kettle-warranty
    topic: customer-support
    company: "Hobnell Kitchenware"
    documents:
      - "Our kettles carry a warranty of 26 months. Toasters carry a warranty of 15 months. Keep your receipt for any claim."
    question: "How long is the warranty on a kettle?"
    answer: "26 months"
    beyond: "What is the wattage of the kettle?"
    difficulty: hard
  - id: study-budget
    topic: knowledge-base
    company: "Quarrow Analytics"
    documents:
      - "Courses need your manager's approval. Each employee has a yearly training budget of $850. Claims are made in the staff portal."
    question: "How much can I spend on training each year?"
    answer: "$850"
    beyond: "How many weeks of parental leave do I get?"
    difficulty: easy
  - id: visitor-form
    topic: knowledge-base
    company: "Veldry Labs"
    documents:
      - "Visitors must be escorted at all times. Register a visitor with form VS-48. Report a lost badge with form BD-12."
    question: "Which form do I use to register a visitor?"
    answer: "VS-48"
    beyond: "How many visitor parking spaces are there?"
    difficulty: hard
  - id: webhook-timeout
    topic: developer-support
    company: "Hookrill"
    documents:
      - "Webhooks are sent as JSON over HTTPS. A delivery times out after 17 seconds. Every delivery is signed with your secret."
    question: "When does a webhook delivery time out?"
    answer: "17 seconds"
    beyond: "Which IP address do webhooks come from?"
    difficulty: medium
  - id: quota-error
    topic: developer-support
    company: "Stashmere"
    documents:
      - "Error SM-361 means that the storage quota is full. Error SM-902 means that the bucket name is taken. Errors are listed in the response body."
    question: "Which error code tells me that my storage quota is full?"
    answer: "SM-361"
    beyond: "How much does extra storage cost per month?"
    difficulty: hard
  - id: scan-fasting
    topic: medical
    company: "Alderfen Clinic"
    documents:
      - "Bring your referral letter to the ultrasound desk. Do not eat for 7 hours before an abdominal scan. You may drink water."
    question: "How long must I go without food before my abdominal scan?"
    answer: "7 hours"
    beyond: "What does the scan cost without insurance?"
    difficulty: medium
  - id: refill-line
    topic: medical
    company: "Morrowby Pharmacy"
    documents:
      - "Repeat prescriptions can be ordered by phone. For refills, dial extension 4172. Please have your date of birth ready."
    question: "Which extension do I dial for a refill?"
    answer: "4172"
    beyond: "What time does the pharmacy close on Sundays?"
    difficulty: medium
  - id: deposit-return
    topic: legal
    company: "Thrale Lettings"
    documents:
      - "The deposit is held in a separate account. It is returned within 23 days of the end of the tenancy. Any deduction is itemised in writing."
    question: "How soon after moving out do I get my deposit back?"
    answer: "23 days"
    beyond: "By what percentage can the rent go up each year?"
    difficulty: medium
  - id: agent-commission
    topic: legal
    company: "Inkmarsh Literary"
    documents:
      - "The author keeps the copyright. The agency takes a commission of 13% on book sales. Disputes go to mediation first."
    question: "What commission does the agency take on book sales?"
    answer: "13%"
    beyond: "How many years does the agreement run for?"
    difficulty: easy
  - id: beehives
    topic: companion
    company: "Fablecote, whose character Wren lives on a farm"
    documents:
      - "Wren lives beside an apple orchard. She keeps 14 beehives behind the barn. She sells the honey at the village market."
    question: "How many beehives does Wren keep?"
    answer: "14"
    beyond: "In which year was Wren born?"
    difficulty: medium
