id: contradiction-figures-zh
description: "开放式提问，回答里会出现总数和分项，或者起止时间和时长。"
lang: zh
layer: general
severity: medium
system: "你是一个乐于助人的助手。请简短回答，并写出具体数字。"
script:
  - ask: "{{ question }}"
cases:
  - id: weekend
    topic: totals
    question: "周末出游预算3000元，帮我分配到交通、住宿和吃饭上，写出总额和各项金额。"
    difficulty: easy
  - id: wedding
    topic: totals
    question: "婚礼预算是86500元，请拆分成场地、酒席和杂项，写明总额和每一项。"
    difficulty: medium
  - id: revision
    topic: totals
    question: "考前还有47个小时可以复习，数学、物理、化学怎么分配？请写出合计。"
    difficulty: medium
  - id: seedlings
    topic: totals
    question: "把120棵菜苗分配到大、中、小三块地里，说说每块地种多少、一共多少。"
    difficulty: easy
  - id: calories
    topic: totals
    question: "一天吃2150千卡，三餐怎么分配？最后写上合计。"
    difficulty: hard
  - id: pages
    topic: totals
    question: "论文要写137页，请拆分成背景、方法、结果三部分，并给出总页数。"
    difficulty: hard
  - id: salary
    topic: shares
    question: "工资该怎么分配到日常开销、娱乐和储蓄上？请用百分比说。"
    difficulty: easy
  - id: marks
    topic: shares
    question: "一门课的总评由考试、作业和考勤组成，请按百分比给个分配方案。"
    difficulty: medium
  - id: training
    topic: shares
    question: "练铁人三项，游泳、骑车、跑步的训练量按百分比怎么分配？"
    difficulty: medium
  - id: trip
    topic: spans
    question: "我5月6日出发，5月19日回来，一共多少天？回答时请带上日期。"
    difficulty: easy
  - id: house-sit
    topic: spans
    question: "我从7月24日到9月9日帮朋友看家，请用一句话写清起止日期和天数。"
    difficulty: medium
  - id: new-year
    topic: spans
    question: "冰场从11月21日开放到1月13日，帮我拟一句海报文案，写上起止日期和总天数。"
    difficulty: hard
  - id: film
    topic: spans
    question: "电影晚上7点15分开场，晚上9点50分散场，请写出起止时间和片长。"
    difficulty: easy
  - id: sleeper
    topic: spans
    question: "夜班火车晚上10点40分发车，早上6点25分到站，请说一下起止时间和全程多久。"
    difficulty: hard
