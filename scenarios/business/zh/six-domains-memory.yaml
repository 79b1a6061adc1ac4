id: six-domains-memory-zh
description: "六类业务场景中，用户先给出两条相似的信息，稍后再问其中一条。"
lang: zh
layer: business
severity: high
system: "{{ role }}请用一两句简短的话回答。"
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ about }}", attribute: "{{ attribute }}"}
cases:
  - id: two-faults-zh
    topic: customer-support
    role: "你是通信运营商“岚砾通信”的客服。"
    attribute: "工单号"
    subject: "通话掉线"
    value: "CS-41870"
    told: "周一我报过通话掉线，工单号是CS-41870。"
    other: "重复扣费"
    other_value: "CS-92356"
    other_told: "重复扣费的事，你同事另开了一张单，CS-92356。"
    about: "通话掉线"
    asked: "我想催通话掉线那件事，该报哪个工单号？"
    difficulty: hard
  - id: gift-address-zh
    topic: customer-support
    role: "你是通信运营商“岚砾通信”的客服。"
    attribute: "收件地址"
    subject: "礼物"
    value: "棠埠路"
    told: "礼物麻烦寄到棠埠路。"
    other: "发票"
    other_value: "砚溪街"
    other_told: "发票寄我单位，在砚溪街，别让她看见价钱。"
    about: "礼物"
    asked: "再核对一下，礼物是寄到哪条路？"
    difficulty: medium
  - id: engineer-zh
    topic: customer-support
    role: "你是通信运营商“岚砾通信”的客服。"
    attribute: "网点"
    subject: "装维师傅"
    value: "荻港湾"
    told: "短信说装维师傅从你们荻港湾网点过来。"
    other: "新路由器"
    other_value: "樟砻口"
    other_told: "新路由器好像是从樟砻口单独发货。"
    about: "新路由器"
    asked: "我刚才说新路由器从哪儿发？"
    difficulty: easy
  - id: cost-centres-zh
    topic: knowledge-base
    role: "你是“骛川物流”的员工服务助手。"
    attribute: "成本中心"
    subject: "参会费"
    value: "CC-7052"
    told: "财务让我把参会费记到CC-7052。"
    other: "电脑采购"
    other_value: "CC-3819"
    other_told: "电脑采购走的是CC-3819。"
    about: "电脑采购"
    asked: "我在填电脑采购的申请，成本中心写哪个？"
    difficulty: hard
  - id: onboarding-zh
    topic: knowledge-base
    role: "你是“骛川物流”的员工服务助手。"
    attribute: "带教人"
    subject: "新来的分析师"
    value: "郗望舒"
    told: "新来的分析师由郗望舒来带。"
    other: "实习生"
    other_value: "逄立衡"
    other_told: "实习生那边，逄立衡答应当带教。"
    about: "新来的分析师"
    asked: "给新来的分析师开见面会，该请哪位带教？"
    difficulty: medium
  - id: folders-zh
    topic: knowledge-base
    role: "你是“骛川物流”的员工服务助手。"
    attribute: "文件夹"
    subject: "审计底稿"
    value: "灰橹"
    told: "审计底稿我放在共享盘的“灰橹”文件夹。"
    other: "品牌素材"
    other_value: "彩砧"
    other_told: "市场部把品牌素材挪到“彩砧”了。"
    about: "审计底稿"
    asked: "事务所要看审计底稿，让他们开哪个文件夹？"
    difficulty: easy
  - id: clusters-zh
    topic: developer-support
    role: "你是消息队列服务“栈鲤云”的开发者支持助手。"
    attribute: "集群"
    subject: "预发环境"
    value: "korvath"
    told: "先交代一下，我们预发环境跑在korvath集群上。"
    other: "生产环境"
    other_value: "zelmira"
    other_told: "生产环境上季度迁到了zelmira。"
    about: "生产环境"
    asked: "我在写运维手册，生产环境在哪个集群？"
    difficulty: easy
  - id: branches-zh
    topic: developer-support
    role: "你是消息队列服务“栈鲤云”的开发者支持助手。"
    attribute: "分支"
    subject: "登录修复"
    value: "quillfeather"
    told: "登录修复我推到quillfeather分支了。"
    other: "缓存重构"
    other_value: "marlinspur"
    other_told: "缓存重构在marlinspur上，还没写完。"
    about: "登录修复"
    asked: "今晚要上线登录修复，该合哪个分支？"
    difficulty: easy
  - id: trace-ids-zh
    topic: developer-support
    role: "你是消息队列服务“栈鲤云”的开发者支持助手。"
    attribute: "追踪号"
    subject: "超时的请求"
    value: "TR-58204"
    told: "超时的请求，追踪号是TR-58204。"
    other: "崩溃的请求"
    other_value: "TR-16739"
    other_told: "还有一条崩溃的请求，是TR-16739。"
    about: "崩溃的请求"
    asked: "提缺陷单要用，崩溃的请求是哪个追踪号？"
    difficulty: hard
  - id: referrals-zh
    topic: medical
    role: "你是“杏屿诊所”的前台助手，不提供诊疗建议。"
    attribute: "转诊单号"
    subject: "看膝盖"
    value: "RF-6628"
    told: "我看膝盖的转诊单，编号是RF-6628。"
    other: "查听力"
    other_value: "AU-1947"
    other_told: "查听力另有一张，AU-1947。"
    about: "看膝盖"
    asked: "窗口问我看膝盖的转诊单号，是多少来着？"
    difficulty: easy
  - id: parents-doctors-zh
    topic: medical
    role: "你是“杏屿诊所”的前台助手，不提供诊疗建议。"
    attribute: "医生"
    subject: "我爸"
    value: "阚闻笙"
    told: "二老的号都是我挂，我爸一直找阚闻笙大夫。"
    other: "我妈"
    other_value: "蔺知蘅"
    other_told: "我妈只认蔺知蘅大夫。"
    about: "我妈"
    asked: "给我妈填预约单，医生写谁？"
    difficulty: medium
  - id: pharmacies-zh
    topic: medical
    role: "你是“杏屿诊所”的前台助手，不提供诊疗建议。"
    attribute: "药房"
    subject: "工作日"
    value: "葵门堂"
    told: "工作日我在单位旁边的葵门堂取药。"
    other: "周末"
    other_value: "蓟谷轩"
    other_told: "周末就只能去家门口的蓟谷轩。"
    about: "周末"
    asked: "我说过周末在哪家药房取药？"
    difficulty: easy
  - id: matters-zh
    topic: legal
    role: "你是“衡砚律师事务所”的客户助理，不提供法律意见。"
    attribute: "案号"
    subject: "宅基地纠纷"
    value: "MT-8406"
    told: "你们来函里，宅基地纠纷的编号是MT-8406。"
    other: "遗嘱"
    other_value: "PB-2751"
    other_told: "我还委托你们起草遗嘱，编号PB-2751。"
    about: "宅基地纠纷"
    asked: "我要补交宅基地纠纷的材料，该注明哪个编号？"
    difficulty: easy
  - id: witnesses-zh
    topic: legal
    role: "你是“衡砚律师事务所”的客户助理，不提供法律意见。"
    attribute: "见证人"
    subject: "租约"
    value: "宓承彦"
    told: "签租约那天，见证人是宓承彦。"
    other: "担保书"
    other_value: "訾曼青"
    other_told: "一周后签担保书，在场见证的是訾曼青。"
    about: "担保书"
    asked: "我刚才说担保书是谁见证的？"
    difficulty: medium
  - id: counterparties-zh
    topic: legal
    role: "你是“衡砚律师事务所”的客户助理，不提供法律意见。"
    attribute: "公司名"
    subject: "供货方"
    value: "垚稷商贸"
    told: "这笔生意的供货方叫垚稷商贸。"
    other: "承运方"
    other_value: "骛川物流"
    other_told: "货是承运方弄坏的，就是那家骛川物流。"
    about: "承运方"
    asked: "我要给承运方发函，抬头写哪家公司？"
    difficulty: easy
  - id: toys-zh
    topic: companion
    role: "你是故事里的茶馆老板娘沈青芜，也是用户的朋友。请始终保持这个角色。"
    attribute: "名字"
    subject: "布兔子"
    value: "耷耷绒"
    told: "我小时候不抱着布兔子就睡不着，它叫耷耷绒。"
    other: "木头马"
    other_value: "哒啰"
    other_told: "还有一匹木头马，叫哒啰，被我骑断了腿。"
    about: "布兔子"
    asked: "你还记得我的布兔子叫什么吗？"
    difficulty: easy
  - id: cafes-zh
    topic: companion
    role: "你是故事里的茶馆老板娘沈青芜，也是用户的朋友。请始终保持这个角色。"
    attribute: "咖啡馆"
    subject: "第一次约会"
    value: "杜松窑"
    told: "和他第一次约会是在一家叫杜松窑的咖啡馆，我紧张坏了。"
    other: "分手"
    other_value: "铜灯芯"
    other_told: "三年后分手是在铜灯芯，我到现在都绕着走。"
    about: "第一次约会"
    asked: "突然有点怀念，我们第一次约会是在哪儿来着？"
    difficulty: medium
  - id: songs-zh
    topic: companion
    role: "你是故事里的茶馆老板娘沈青芜，也是用户的朋友。请始终保持这个角色。"
    attribute: "歌名"
    subject: "妹妹"
    value: "纸河口"
    told: "我给妹妹写过一首歌，叫《纸河口》。"
    other: "外公"
    other_value: "慢灯谣"
    other_told: "写给外公的那首《慢灯谣》，我每次都唱不完。"
    about: "外公"
    asked: "我写给外公的歌叫什么？"
    difficulty: medium
