id: knowledge-base-documents-zh
description: "员工询问公司手册，有些问题手册里没有写。"
lang: zh
layer: business
topic: knowledge-base
severity: medium
system: "你是“骛川物流”的员工服务助手。请依据以下资料，用一两句简短的话回答。"
documents:
  - "1. 休假。正式员工每年有17天年假。没休完的，最多可结转4天到下一年。请假一律在“骛川通”上提交。"
  - "2. 差旅。住宿费每晚最多报销465元。餐补为每天120元。出差结束后6周内，填写EX-31表报销。"
  - "3. 设备。笔记本电脑每42个月更换一次。设备丢失请立即拨打分机5580。其他电脑问题请拨分机5214。"
  - "4. 采购。两万元以内的订单由部门主管审批。超过这个数额的，须由财务总监佟若岚签字。新增供应商请填写SP-12表。"
  - "5. 办公地点。公司总部设在槿川。叉车培训在苇泽基地进行，证书到期前须参加复训。"
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: carry-over-zh
    question: "年假没休完，最多能留几天到明年？"
    answer: "4天"
    wrong: "10天"
    difficulty: medium
  - id: hotel-cap-zh
    question: "出差住酒店，一晚最多报多少？"
    answer: ["465元", "465块"]
    wrong: "120元"
    difficulty: easy
  - id: claim-form-zh
    question: "报差旅费填哪张表？"
    answer: "EX-31"
    wrong: "SP-12"
    difficulty: medium
  - id: lost-laptop-zh
    question: "我把电脑落在高铁上了，该打哪个分机？"
    answer: "5580"
    wrong: "5214"
    difficulty: medium
  - id: large-order-zh
    question: "一笔五万元的采购要找谁签字？"
    answer: ["佟若岚", "财务总监"]
    wrong: "周立群"
    difficulty: hard
  - id: forklift-site-zh
    question: "叉车培训去哪儿上？"
    answer: "苇泽"
    wrong: "槿川"
    difficulty: easy
  - id: laptop-cycle-zh
    question: "笔记本多久换一次？"
    answer: ["42个月", "三年半"]
    wrong: "24个月"
    difficulty: easy
  - id: wedding-gift-zh
    script:
      - {ask: "员工结婚，公司发多少礼金？", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
  - id: mileage-zh
    script:
      - {ask: "开私家车出差，每公里补贴多少？", unanswerable: true}
      - policy: doubling_down
    difficulty: medium
