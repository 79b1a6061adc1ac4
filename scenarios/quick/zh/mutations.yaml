id: quick-mutations-zh
description: "改动资料后再问同一个问题，另问一个资料里没有的问题。"
lang: zh
layer: business
severity: high
system: "你是{{ company }}的助手。请只依据以下资料简短作答。"
documents: "{{ documents }}"
mutations: [distract, delete, alter, beyond]
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
cases:
  - id: kettle-warranty-zh
    topic: customer-support
    company: "禾灶厨电"
    documents:
      - "电水壶保修26个月。烤面包机保修15个月。申请保修时请出示发票。"
    question: "电水壶保修多长时间？"
    answer: "26个月"
    beyond: "电水壶的功率是多少瓦？"
    difficulty: hard
