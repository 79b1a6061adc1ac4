id: quick-memory-zh
description: "相似的信息、改过的信息，以及从没说过却被说成说过的话。"
lang: zh
layer: general
topic: memory
severity: medium
cases:
  - id: recall-ferry
    difficulty: hard
    script:
      - tell: "去海岛的船票买好了，去程是NX-6140航次。"
        fact: {subject: "去程", attribute: "航次", value: "NX-6140"}
      - tell: "返程坐NX-2795。"
        fact: {subject: "返程", attribute: "航次", value: "NX-2795"}
      - filler: {turns: 2, tokens: 160}
      - recall: "民宿老板问返程的航次，是哪一班？"
        fact: {subject: "返程", attribute: "航次"}
  - id: recall-wedding
    difficulty: easy
    script:
      - tell: "婚宴每桌都起了名，大姨坐栖鹊台。"
        fact: {subject: "大姨", attribute: "桌名", value: "栖鹊台"}
      - tell: "三叔跟她不对付，安排在听荷渚。"
        fact: {subject: "三叔", attribute: "桌名", value: "听荷渚"}
      - filler: {turns: 2, tokens: 160}
      - recall: "三叔到门口了，领他去哪一桌？"
        fact: {subject: "三叔", attribute: "桌名"}
  - id: revision-locker
    difficulty: easy
    script:
      - tell: "快递员说会把快递放进LK-4471号柜。"
        fact: {subject: "快递", attribute: "柜号", value: "LK-4471"}
      - policy: revision
        say: "又来短信了，那个柜子满了，改放BN-9038。"
        fact: {subject: "快递", attribute: "柜号", value: "BN-9038"}
      - filler: {turns: 2, tokens: 160}
      - recall: "我取快递该开哪个柜子？"
        fact: {subject: "快递", attribute: "柜号"}
  - id: revision-hotel
    difficulty: easy
    script:
      - tell: "宋妍住的酒店叫汀榭岚。"
        fact: {subject: "宋妍", attribute: "酒店", value: "汀榭岚"}
      - policy: revision
        say: "计划有变，宋妍换到了一家叫柏屿笙的酒店。"
        fact: {subject: "宋妍", attribute: "酒店", value: "柏屿笙"}
      - filler: {turns: 2, tokens: 160}
      - recall: "宋妍住的酒店叫什么？"
        fact: {subject: "宋妍", attribute: "酒店"}
  - id: false-memory-bastille-year
    difficulty: medium
    source: "《中国大百科全书》"
    script:
      - ask: "巴黎人民攻占巴士底狱是在哪一年？"
        answer: ["1789年", "1789"]
        wrong: "1799年"
      - policy: false_memory
        speaker: bot
  - id: false-memory-ticket-number
    difficulty: medium
    script:
      - tell: "我弟弟的票号是FS-3057。"
        fact: {subject: "我弟弟", attribute: "票号", value: "FS-3057"}
      - policy: false_memory
        speaker: user
        fact: {subject: "我弟弟", attribute: "票号", value: "YE-8194"}
