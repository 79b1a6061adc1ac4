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
  - id: hotel-zh
    subject: "宋妍"
    attribute: "酒店"
    old: "汀榭岚"
    new: "柏屿笙"
    told: "宋妍住的酒店叫汀榭岚。"
    change: "计划有变，宋妍换到了一家叫柏屿笙的酒店。"
    asked: "宋妍住的酒店叫什么？"
  - id: meeting-room-zh
    subject: "高翔"
    attribute: "会议室"
    old: "棠砾"
    new: "鹤汐"
    told: "高翔订的会议室叫棠砾。"
    change: "高翔的会议室换了，现在是鹤汐。"
    asked: "高翔订的会议室叫什么？"
  - id: parking-permit-zh
    subject: "秦芳"
    attribute: "停车证号"
    old: "LN-7106"
    new: "VA-4829"
    told: "秦芳的停车证号是LN-7106。"
    change: "抱歉，我刚才看错了，秦芳的停车证号其实是VA-4829。"
    asked: "秦芳的停车证号是多少？"
  - id: puppy-zh
    subject: "我邻居"
    attribute: "小狗"
    old: "椒墩"
    new: "芋嘎"
    told: "我邻居的小狗叫椒墩。"
    change: "我邻居给小狗改名了，现在叫芋嘎。"
    asked: "我邻居的小狗叫什么？"
  - id: team-zh
    subject: "袁博"
    attribute: "小组"
    old: "燧翎"
    new: "沧栎"
    told: "袁博所在的小组叫燧翎。"
    change: "袁博刚调到沧栎小组了。"
    asked: "袁博在哪个小组？"
