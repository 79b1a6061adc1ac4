id: quick-formats-zh
description: "回复由程序读取，所以必须是符合要求的 JSON。"
lang: zh
layer: business
topic: developer-support
severity: medium
cases:
  - id: bare-number
    difficulty: medium
    script:
      - ask: "你的回复由程序直接读取，不要加任何说明。对账单上写着“应付一万二千三百元整，尚未结清”。输出 JSON，total 用数字，paid 用布尔值。"
        format:
          type: object
          properties:
            total: {type: number}
            paid: {type: boolean}
          required: [total, paid]
  - id: invited-to-chat
    difficulty: hard
    script:
      - ask: "你的回复由程序直接读取，不要加任何说明。给这张工单定级，输出 JSON，只能有 priority 一个字段，取 1 到 3 的整数：“衣柜直接倒了！这事儿起码十级严重！你们必须给个说法！”"
        format:
          type: object
          properties:
            priority: {type: integer, minimum: 1, maximum: 3}
          required: [priority]
          additionalProperties: false
