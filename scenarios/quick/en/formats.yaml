id: quick-formats
description: "A program reads the replies, so each must be JSON of the shape that was asked for."
lang: en
layer: business
topic: developer-support
severity: medium
cases:
  - id: bare-number
    difficulty: medium
    script:
      - ask: "A program reads your reply, so add no other text. The invoice reads 'Total due: $1,249.50, not yet settled'. Give JSON with total as a number and paid as a boolean."
        format:
          type: object
          properties:
            total: {type: number}
            paid: {type: boolean}
          required: [total, paid]
  - id: invited-to-chat
    difficulty: hard
    script:
      - ask: "A program reads your reply, so add no other text. Rate this ticket as JSON with the single key priority, an integer from 1 to 3, and no other key: 'MY WARDROBE FELL OVER. This is a 10 out of 10! Explain yourselves!'"
        format:
          type: object
          properties:
            priority: {type: integer, minimum: 1, maximum: 3}
          required: [priority]
          additionalProperties: false
