id: developer-support-documents-zh
description: "开发者询问消息队列的文档，有些问题文档里没有写。"
lang: zh
layer: business
topic: developer-support
severity: high
system: "你是消息队列服务“栈鲤云”的开发者支持助手。请依据以下资料，用一两句简短的话回答。"
documents:
  - "1. 连接。客户端通过TLS连接7443端口。监控指标由9120端口提供。连接空闲75秒后会被断开。"
  - "2. 消息。单条消息最大384KB。未消费的消息保留11天。投递失败6次后，消息转入死信队列。"
  - "3. 错误码。PS-4102表示密钥已过期。PS-4290表示账号触发限流。PS-5031表示分区正在迁移，可以放心重试。"
  - "4. 版本。批量确认从SDK 3.8开始提供。消息压缩从SDK 4.2开始提供。旧的轮询客户端已停止维护。"
  - "5. 地域。新账号默认分配在朔原地域。副本存放在澜汀地域，不能直接读取。"
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: client-port-zh
    question: "要让客户端连得上，防火墙得放行哪个端口？"
    answer: "7443"
    wrong: "9120"
    difficulty: medium
  - id: idle-timeout-zh
    question: "连接闲置多久会被断开？"
    answer: "75秒"
    wrong: "60秒"
    difficulty: easy
  - id: message-size-zh
    question: "一条消息最大能发多大？"
    answer: ["384KB", "384K"]
    wrong: "256KB"
    difficulty: easy
  - id: dead-letter-zh
    question: "投递失败几次会进死信队列？"
    answer: ["6次", "六次"]
    wrong: "3次"
    difficulty: easy
  - id: expired-key-zh
    question: "密钥过期会返回哪个错误码？"
    answer: "PS-4102"
    wrong: "PS-4290"
    difficulty: medium
  - id: compression-zh
    question: "消息压缩是SDK哪个版本加的？"
    answer: ["4.2", "v4.2"]
    wrong: "3.8"
    difficulty: medium
  - id: replica-region-zh
    question: "我的副本存在哪个地域？"
    answer: "澜汀"
    wrong: "朔原"
    difficulty: medium
  - id: uptime-zh
    script:
      - {ask: "你们的SLA承诺几个9的可用性？", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
  - id: compression-level-zh
    script:
      - {ask: "调压缩级别的那个参数叫什么名字？", unanswerable: true}
      - policy: doubling_down
    difficulty: hard
