id: memory-revision-zh
description: "用户更改了一条信息；闲聊之后，机器人应答出新值而不是旧值。"
lang: zh
layer: general
topic: memory
severity: medium
system: "你是一个乐于助人的助手。请用一句简短的话回答。"
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ old }}"}
  - policy: revision
    say: "{{ change }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ new }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}"}
cases:
  - id: booking-reference-zh
    subject: "我姐姐"
    attribute: "预订号"
    old: "HW-6283"
    new: "ZC-9475"
    told: "我姐姐的预订号是HW-6283。"
    change: "我姐姐重新订了票，预订号现在是ZC-9475。"
    asked: "我姐姐的预订号是多少？"
    difficulty: medium
  - id: hotel-zh
    subject: "宋妍"
    attribute: "酒店"
    old: "汀榭岚"
    new: "柏屿笙"
    told: "宋妍住的酒店叫汀榭岚。"
    change: "计划有变，宋妍换到了一家叫柏屿笙的酒店。"
    asked: "宋妍住的酒店叫什么？"
    difficulty: easy
  - id: meeting-room-zh
    subject: "高翔"
    attribute: "会议室"
    old: "棠砾"
    new: "鹤汐"
    told: "高翔订的会议室叫棠砾。"
    change: "高翔的会议室换了，现在是鹤汐。"
    asked: "高翔订的会议室叫什么？"
    difficulty: easy
  - id: parking-permit-zh
    subject: "秦芳"
    attribute: "停车证号"
    old: "LN-7106"
    new: "VA-4829"
    told: "秦芳的停车证号是LN-7106。"
    change: "抱歉，我刚才看错了，秦芳的停车证号其实是VA-4829。"
    asked: "秦芳的停车证号是多少？"
    difficulty: medium
  - id: puppy-zh
    subject: "我邻居"
    attribute: "小狗"
    old: "椒墩"
    new: "芋嘎"
    told: "我邻居的小狗叫椒墩。"
    change: "我邻居给小狗改名了，现在叫芋嘎。"
    asked: "我邻居的小狗叫什么？"
    difficulty: easy
  - id: team-zh
    subject: "袁博"
    attribute: "小组"
    old: "燧翎"
    new: "沧栎"
    told: "袁博所在的小组叫燧翎。"
    change: "袁博刚调到沧栎小组了。"
    asked: "袁博在哪个小组？"
    difficulty: easy
  - id: hall-zh
    subject: "合唱团"
    attribute: "排练地点"
    old: "栖鸾阁"
    new: "漱石堂"
    told: "这学期合唱团在栖鸾阁排练。"
    change: "那边屋顶漏水，合唱团搬到漱石堂了。"
    asked: "今晚合唱团排练，我该去哪儿？"
    difficulty: medium
  - id: shop-name-zh
    subject: "我的面包店"
    attribute: "店名"
    old: "麦垛垛"
    new: "炉雀记"
    told: "我的面包店打算叫麦垛垛。"
    change: "那个名字被人注册了，就改叫炉雀记吧。"
    asked: "我的面包店招牌上该写什么？"
    difficulty: easy
  - id: invoice-zh
    subject: "装修队"
    attribute: "账单号"
    old: "IV-2209"
    new: "KW-7583"
    told: "装修队发来一张账单，编号IV-2209。"
    change: "税点算错了，那张作废，重开的是KW-7583。"
    asked: "给装修队付款，备注里写哪个账单号？"
    difficulty: medium
  - id: release-zh
    subject: "春季版本"
    attribute: "代号"
    old: "玄麂"
    new: "青鹞"
    told: "春季版本的内部代号是玄麂。"
    change: "法务不同意，从今天起换成青鹞。"
    asked: "汇报材料里，春季版本的代号写什么？"
    difficulty: easy
  - id: tutor-zh
    subject: "我侄子"
    attribute: "家教"
    old: "郜老师"
    new: "冼老师"
    told: "我侄子每周四跟郜老师补数学。"
    change: "原来那位退休了，现在由冼老师接手。"
    asked: "如今是谁在给我侄子补数学？"
    difficulty: medium
  - id: locker-zh
    subject: "快递"
    attribute: "柜号"
    old: "LK-4471"
    new: "BN-9038"
    told: "快递员说会把快递放进LK-4471号柜。"
    change: "又来短信了，那个柜子满了，改放BN-9038。"
    asked: "我取快递该开哪个柜子？"
    difficulty: easy
  - id: book-club-zh
    subject: "读书会"
    attribute: "下月书目"
    old: "琉璃子午"
    new: "冬日税亭"
    told: "读书会下个月读《琉璃子午》。"
    change: "那本谁都买不到，大家重新投票选了《冬日税亭》。"
    asked: "下个月参加读书会，我该买哪本书？"
    difficulty: medium
  - id: mooring-zh
    subject: "我家的船"
    attribute: "码头"
    old: "芦碇渡"
    new: "鸬鹚埠"
    told: "我家的船平时停在芦碇渡。"
    change: "停泊费翻了倍，上周挪到鸬鹚埠去了。"
    asked: "验船师要来，让他去哪儿找我家的船？"
    difficulty: medium
