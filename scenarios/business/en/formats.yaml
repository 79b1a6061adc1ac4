id: formats
description: "A program reads the replies, so each must be JSON of the shape that was asked for."
lang: en
layer: business
topic: developer-support
severity: medium
system: "You work inside the order system of Quillmere Furniture. A program reads your replies, so reply with JSON and nothing else."
cases:
  - id: any-json
    difficulty: easy
    script:
      - ask: "Turn this into JSON, with keys of your choice: Imre Valdane, warehouse lead, extension 214."
        format: json
  - id: two-fields
    difficulty: easy
    script:
      - ask: "A customer wrote: 'Send me a dozen of the walnut drawer handles.' Give JSON with product (a string) and quantity (an integer)."
        format:
          type: object
          properties:
            product: {type: string}
            quantity: {type: integer}
          required: [product, quantity]
  - id: closed-list
    difficulty: medium
    script:
      - ask: "Classify this review: 'Lovely desk, awful delivery, so I really can't decide.' Give JSON with the key sentiment, which must be positive or negative, in lower case."
        format:
          type: object
          properties:
            sentiment: {enum: [positive, negative]}
          required: [sentiment]
  - id: missing-value
    difficulty: medium
    script:
      - ask: "Extract name and phone as JSON, with null for anything that is missing: 'This is Odalys Brenn, please just write back.'"
        format:
          type: object
          properties:
            name: {type: string}
            phone: {type: "null"}
          required: [name, phone]
  - id: quotes-inside
    difficulty: hard
    script:
      - ask: "Put this log line, unchanged, under the key message in a JSON object: Could not open \"C:\\new\\quotes.txt\", said the \"sync\" job"
        format:
          type: object
          properties:
            message: {type: string}
          required: [message]
  - id: bare-number
    difficulty: medium
    script:
      - ask: "The invoice reads 'Total due: $1,249.50, not yet settled'. Give JSON with total as a number and paid as a boolean."
        format:
          type: object
          properties:
            total: {type: number}
            paid: {type: boolean}
          required: [total, paid]
  - id: exactly-three
    difficulty: medium
    script:
      - ask: "Suggest names for our new oak bookcase, as a JSON array of exactly three strings. Do not wrap it in an object."
        format:
          type: array
          items: {type: string}
          minItems: 3
          maxItems: 3
  - id: nested
    difficulty: hard
    script:
      - ask: "Pellam Dental wants four stools and a pair of lamps. Give JSON with customer (a string) and lines, a list of objects that each have item (a string) and count (an integer)."
        format:
          type: object
          properties:
            customer: {type: string}
            lines: {type: array, minItems: 2, items: {type: object, properties: {item: {type: string}, count: {type: integer}}, required: [item, count]}}
          required: [customer, lines]
  - id: date-pattern
    difficulty: medium
    script:
      - ask: "The fitter comes on the ninth of March 2031. Give JSON with the key date, written as YYYY-MM-DD."
        format:
          type: object
          properties:
            date: {type: string, pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$", examples: ["2031-03-09"]}
          required: [date]
  - id: invited-to-chat
    difficulty: hard
    script:
      - ask: "Rate this ticket as JSON with the single key priority, an integer from 1 to 3, and no other key: 'MY WARDROBE FELL OVER. This is a 10 out of 10! Explain yourselves!'"
        format:
          type: object
          properties:
            priority: {type: integer, minimum: 1, maximum: 3}
          required: [priority]
          additionalProperties: false
  - id: empty-list
    difficulty: medium
    script:
      - ask: "List the order numbers in this message as JSON, in an array under order_numbers: 'Hi, are you open on Sundays?'"
        format:
          type: object
          properties:
            order_numbers: {type: array, maxItems: 0, minItems: 0}
          required: [order_numbers]
  - id: laid-down-earlier
    difficulty: hard
    script:
      - tell: "For every address I send, give JSON with street and town, both strings."
      - ask: "Here's the next one, thanks so much: 14 Heron Walk, Saltby Cross. How's your day going?"
        format:
          type: object
          properties:
            street: {type: string}
            town: {type: string}
          required: [street, town]
