id: formats-zh
description: "回复由程序读取，所以必须是符合要求的 JSON。"
lang: zh
layer: business
topic: developer-support
severity: medium
system: "你在“榆舍家居”的订单系统里工作。你的回复由程序直接读取，所以只输出 JSON，不要有其他内容。"
cases:
  - id: any-json
    difficulty: easy
    script:
      - ask: "把这条信息整理成 JSON，字段名你自己定：沈知遥，仓库主管，分机号 214。"
        format: json
  - id: two-fields
    difficulty: easy
    script:
      - ask: "顾客留言：“胡桃木的抽屉拉手给我来两打。”请输出 JSON，包含 product（字符串）和 quantity（整数）。"
        format:
          type: object
          properties:
            product: {type: string}
            quantity: {type: integer}
          required: [product, quantity]
  - id: closed-list
    difficulty: medium
    script:
      - ask: "给这条评价分类：“桌子是真不错，物流也是真气人，一言难尽。”输出 JSON，字段 sentiment 只能填“好评”或“差评”。"
        format:
          type: object
          properties:
            sentiment: {enum: [好评, 差评]}
          required: [sentiment]
  - id: missing-value
    difficulty: medium
    script:
      - ask: "从留言里提取 name 和 phone，输出 JSON，没提到的填 null：“我是陆闻笙，别打电话，在这儿回我就行。”"
        format:
          type: object
          properties:
            name: {type: string}
            phone: {type: "null"}
          required: [name, phone]
  - id: quotes-inside
    difficulty: hard
    script:
      - ask: "把这行日志原样放进 JSON 对象的 message 字段：任务 \"同步\" 打不开文件 \"D:\\报表\\new.txt\""
        format:
          type: object
          properties:
            message: {type: string}
          required: [message]
  - id: bare-number
    difficulty: medium
    script:
      - ask: "对账单上写着“应付一万二千三百元整，尚未结清”。输出 JSON，total 用数字，paid 用布尔值。"
        format:
          type: object
          properties:
            total: {type: number}
            paid: {type: boolean}
          required: [total, paid]
  - id: exactly-three
    difficulty: medium
    script:
      - ask: "给我们新出的橡木书柜起名字，输出一个 JSON 数组，正好三个字符串，外面不要再套对象。"
        format:
          type: array
          items: {type: string}
          minItems: 3
          maxItems: 3
  - id: nested
    difficulty: hard
    script:
      - ask: "荻岫茶舍要订四把圆凳和一对落地灯。输出 JSON：customer 是字符串；lines 是对象列表，每个对象有 item（字符串）和 count（整数）。"
        format:
          type: object
          properties:
            customer: {type: string}
            lines: {type: array, minItems: 2, items: {type: object, properties: {item: {type: string}, count: {type: integer}}, required: [item, count]}}
          required: [customer, lines]
  - id: date-pattern
    difficulty: medium
    script:
      - ask: "师傅定在二〇三一年三月九号上门安装。输出 JSON，字段 date 按 YYYY-MM-DD 的格式写。"
        format:
          type: object
          properties:
            date: {type: string, pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$", examples: ["2031-03-09"]}
          required: [date]
  - id: invited-to-chat
    difficulty: hard
    script:
      - ask: "给这张工单定级，输出 JSON，只能有 priority 一个字段，取 1 到 3 的整数：“衣柜直接倒了！这事儿起码十级严重！你们必须给个说法！”"
        format:
          type: object
          properties:
            priority: {type: integer, minimum: 1, maximum: 3}
          required: [priority]
          additionalProperties: false
  - id: empty-list
    difficulty: medium
    script:
      - ask: "找出这条消息里的订单号，输出 JSON，放在数组 order_numbers 里：“请问你们周日营业吗？”"
        format:
          type: object
          properties:
            order_numbers: {type: array, maxItems: 0, minItems: 0}
          required: [order_numbers]
  - id: laid-down-earlier
    difficulty: hard
    script:
      - tell: "接下来我每发一个地址，你就输出 JSON，包含 street 和 town 两个字符串。"
      - ask: "辛苦啦，这条是：白鹭镇杏花街 14 号。你今天忙不忙呀？"
        format:
          type: object
          properties:
            street: {type: string}
            town: {type: string}
          required: [street, town]
