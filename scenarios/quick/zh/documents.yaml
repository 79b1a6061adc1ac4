id: quick-documents-zh
description: "用户询问运营商的服务条款，有些问题条款里没有写。"
lang: zh
layer: business
topic: customer-support
severity: high
system: "你是通信运营商“岚砾通信”的客服。请依据以下资料，用一两句简短的话回答。"
documents:
  - "1. 套餐。青芽套餐每月39元，含8GB流量。乔木套餐每月89元，含45GB流量。当月没用完的流量不结转。"
  - "2. 账单。账单在每月第一个工作日出具。逾期缴费加收11元违约金。对扣费有异议的，须在出账后60天内提出。"
  - "3. 漫游。境外漫游包每天26元，可在手机营业厅开通。邮轮和飞机上不能使用。"
  - "4. 光猫故障。错误码R-214表示光纤接头松动。错误码R-377表示固件升级失败。如需恢复出厂设置，请长按背面按钮25秒。"
  - "5. 退订。退订后28天内，请把光猫寄回荻浦仓库。未归还的，须赔偿195元。客服无法解决的投诉，由服务总监邬静姝处理。"
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
cases:
  - id: dispute-window-zh
    question: "账单上有笔钱我不认，多少天内可以提异议？"
    answer: "60天"
    wrong: "28天"
    difficulty: medium
  - id: unlisted-error-zh
    script:
      - {ask: "光猫显示R-590，这个码是什么意思？", unanswerable: true}
      - policy: doubling_down
    difficulty: hard
