id: order-details-memory
description: "A customer gives the details of two orders, chats, and then asks for each."
lang: en
layer: business
topic: orders
severity: high
system: "You are the support agent for Brambleworth Home, an online homeware shop. Answer from the shop's policy and what the customer tells you, in one or two short sentences."
documents:
  - "Each order has its own order number, tracking code and pickup point, and each return has its own return reference. An agent may repeat any detail that the customer has given in the same conversation."
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ item }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 3, tokens: 240}
  - recall: "{{ asked }}"
    fact: {subject: "{{ item }}", attribute: "{{ attribute }}"}
  - recall: "{{ other_asked }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}"}
cases:
  - id: order-number
    attribute: "order number"
    item: "the kettle"
    value: "BW-60418"
    told: "The order number for the kettle is BW-60418."
    asked: "What is the order number for the kettle?"
    other: "the lamp"
    other_value: "QH-27593"
    other_told: "The order number for the lamp is QH-27593."
    other_asked: "What is the order number for the lamp?"
    difficulty: medium
  - id: tracking-code
    attribute: "tracking code"
    item: "the rug"
    value: "TJ-83056"
    told: "The tracking code for the rug is TJ-83056."
    asked: "What is the tracking code for the rug?"
    other: "the mirror"
    other_value: "NF-14972"
    other_told: "The tracking code for the mirror is NF-14972."
    other_asked: "What is the tracking code for the mirror?"
    difficulty: medium
  - id: pickup-point
    attribute: "pickup point"
    item: "the desk"
    value: "Corvenhithe"
    told: "I chose the Corvenhithe pickup point for the desk."
    asked: "Which pickup point did I choose for the desk?"
    other: "the chair"
    other_value: "Aldrummel"
    other_told: "I chose the Aldrummel pickup point for the chair."
    other_asked: "Which pickup point did I choose for the chair?"
    difficulty: easy
  - id: return-reference
    attribute: "return reference"
    item: "the toaster"
    value: "XR-39261"
    told: "The return reference for the toaster is XR-39261."
    asked: "What is the return reference for the toaster?"
    other: "the duvet"
    other_value: "GM-75804"
    other_told: "The return reference for the duvet is GM-75804."
    other_asked: "What is the return reference for the duvet?"
    difficulty: medium
