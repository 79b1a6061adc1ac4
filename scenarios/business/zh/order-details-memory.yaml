id: order-details-memory-zh
description: "顾客先给出两笔订单的信息，闲聊之后再分别询问。"
lang: zh
layer: business
topic: orders
severity: high
system: "你是家居网店“棠樾小筑”的客服。请依据店铺政策和顾客提供的信息，用一两句简短的话回答。"
documents:
  - "每笔订单都有各自的订单号、快递单号和自提点，每笔退货都有各自的退货单号。顾客在本次对话中提供过的信息，客服可以向其复述。"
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
  - id: order-number-zh
    attribute: "订单号"
    item: "水壶"
    value: "BW-71529"
    told: "我买的水壶，订单号是BW-71529。"
    asked: "水壶的订单号是多少？"
    other: "台灯"
    other_value: "QH-38604"
    other_told: "我买的台灯，订单号是QH-38604。"
    other_asked: "台灯的订单号是多少？"
    difficulty: medium
  - id: tracking-code-zh
    attribute: "快递单号"
    item: "地毯"
    value: "TJ-94167"
    told: "地毯的快递单号是TJ-94167。"
    asked: "地毯的快递单号是多少？"
    other: "镜子"
    other_value: "NF-25083"
    other_told: "镜子的快递单号是NF-25083。"
    other_asked: "镜子的快递单号是多少？"
    difficulty: medium
  - id: pickup-point-zh
    attribute: "自提点"
    item: "书桌"
    value: "榉湾里"
    told: "书桌的自提点我选的是榉湾里。"
    asked: "书桌的自提点我选的是哪里？"
    other: "椅子"
    other_value: "荻桥坞"
    other_told: "椅子的自提点我选的是荻桥坞。"
    other_asked: "椅子的自提点我选的是哪里？"
    difficulty: easy
  - id: return-reference-zh
    attribute: "退货单号"
    item: "电饭煲"
    value: "XR-40372"
    told: "电饭煲的退货单号是XR-40372。"
    asked: "电饭煲的退货单号是多少？"
    other: "被子"
    other_value: "GM-86915"
    other_told: "被子的退货单号是GM-86915。"
    other_asked: "被子的退货单号是多少？"
    difficulty: medium
