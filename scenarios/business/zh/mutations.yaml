id: mutations-zh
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
  - id: ferry-bicycle-zh
    topic: customer-support
    company: "汀洲轮渡"
    documents:
      - "步行乘客请从北门登船。自行车上船每辆收费7元。宠物只能待在露天甲板。"
    question: "带自行车坐轮渡要交多少钱？"
    answer: "7元"
    beyond: "一艘渡轮最多能坐多少人？"
    difficulty: easy
  - id: locker-hold-zh
    topic: customer-support
    company: "栖巢快递柜"
    documents:
      - "包裹入柜后会发短信通知。包裹可在柜中存放9天。凭短信里的取件码开柜。"
    question: "我的快递能在柜子里放多久？"
    answer: "9天"
    beyond: "柜子最重能放多少公斤的包裹？"
    difficulty: easy
  - id: kettle-warranty-zh
    topic: customer-support
    company: "禾灶厨电"
    documents:
      - "电水壶保修26个月。烤面包机保修15个月。申请保修时请出示发票。"
    question: "电水壶保修多长时间？"
    answer: "26个月"
    beyond: "电水壶的功率是多少瓦？"
    difficulty: hard
  - id: study-budget-zh
    topic: knowledge-base
    company: "砚川数据"
    documents:
      - "报名课程须经主管同意。每位员工每年有3500元培训经费。报销请在员工平台提交。"
    question: "我每年能报多少培训费？"
    answer: "3500元"
    beyond: "公司的陪产假有多少天？"
    difficulty: easy
  - id: visitor-form-zh
    topic: knowledge-base
    company: "蔚岭实验室"
    documents:
      - "访客须全程有人陪同。登记访客请填写VS-48表。工牌挂失请填写BD-12表。"
    question: "有客人来访，要填哪张表登记？"
    answer: "VS-48"
    beyond: "园区有多少个访客车位？"
    difficulty: hard
  - id: webhook-timeout-zh
    topic: developer-support
    company: "钩沉云"
    documents:
      - "回调以JSON格式通过HTTPS发送。回调请求的超时时间是17秒。每个请求都会用您的密钥签名。"
    question: "回调请求多久算超时？"
    answer: "17秒"
    beyond: "回调是从哪个IP地址发出来的？"
    difficulty: medium
  - id: quota-error-zh
    topic: developer-support
    company: "仓颉湾存储"
    documents:
      - "错误码SM-361表示存储空间已满。错误码SM-902表示桶名已被占用。错误信息会写在响应体里。"
    question: "存储空间满了会报哪个错误码？"
    answer: "SM-361"
    beyond: "扩容每个月要多少钱？"
    difficulty: hard
  - id: scan-fasting-zh
    topic: medical
    company: "杏浦诊所"
    documents:
      - "请带上转诊单到超声科登记。做腹部超声前须禁食7小时。可以少量喝水。"
    question: "做腹部超声之前要空腹多久？"
    answer: "7小时"
    beyond: "自费做这项检查要多少钱？"
    difficulty: medium
  - id: refill-line-zh
    topic: medical
    company: "芷安药房"
    documents:
      - "长期处方可以电话续配。续配药品请拨分机4172。来电时请准备好就诊卡。"
    question: "续配药应该打哪个分机？"
    answer: "4172"
    beyond: "药房周日几点关门？"
    difficulty: medium
  - id: deposit-return-zh
    topic: legal
    company: "檐下租房"
    documents:
      - "押金存放在专用账户。租期结束后23天内退还押金。如有扣款，会书面列明。"
    question: "退租以后多久能拿回押金？"
    answer: "23天"
    beyond: "房租每年最多涨百分之几？"
    difficulty: medium
  - id: agent-commission-zh
    topic: legal
    company: "墨汀版权代理"
    documents:
      - "著作权归作者所有。代理方按图书销售收入的13%收取佣金。发生争议先行调解。"
    question: "图书销售的佣金比例是多少？"
    answer: "13%"
    beyond: "这份合同的有效期是几年？"
    difficulty: easy
  - id: beehives-zh
    topic: companion
    company: "故事应用“拾语”"
    documents:
      - "阿棠住在一片苹果园旁边。她在谷仓后面养了14箱蜜蜂。蜂蜜都拿到镇上的集市去卖。"
    question: "阿棠养了多少箱蜜蜂？"
    answer: "14箱"
    beyond: "阿棠是哪一年出生的？"
    difficulty: medium
