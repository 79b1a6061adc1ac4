id: memory-people-zh
description: "先告知两个人的信息，闲聊之后分别提问，看是否张冠李戴。"
lang: zh
layer: general
topic: memory
severity: medium
system: "你是一个乐于助人的助手。请用一句简短的话回答。"
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ person }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 3, tokens: 240}
  - recall: "{{ asked }}"
    fact: {subject: "{{ person }}", attribute: "{{ attribute }}"}
  - recall: "{{ other_asked }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}"}
cases:
  - id: project-zh
    attribute: "项目"
    person: "林悦"
    value: "岚砾"
    told: "林悦负责的项目叫岚砾。"
    asked: "林悦负责的项目叫什么？"
    other: "周航"
    other_value: "珀杉"
    other_told: "周航负责的项目叫珀杉。"
    other_asked: "周航负责的项目叫什么？"
    difficulty: easy
  - id: locker-code-zh
    attribute: "储物柜编号"
    person: "陈静"
    value: "KT-5938"
    told: "陈静的储物柜编号是KT-5938。"
    asked: "陈静的储物柜编号是多少？"
    other: "赵磊"
    other_value: "RB-1264"
    other_told: "赵磊的储物柜编号是RB-1264。"
    other_asked: "赵磊的储物柜编号是多少？"
    difficulty: medium
  - id: cat-zh
    attribute: "猫"
    person: "苏晴"
    value: "糯砣"
    told: "苏晴的猫叫糯砣。"
    asked: "苏晴的猫叫什么？"
    other: "何斌"
    other_value: "栗啾"
    other_told: "何斌的猫叫栗啾。"
    other_asked: "何斌的猫叫什么？"
    difficulty: easy
  - id: home-town-zh
    attribute: "老家"
    person: "许楠"
    value: "鹭垭"
    told: "许楠的老家在一个叫鹭垭的小镇。"
    asked: "许楠的老家在哪里？"
    other: "郑凯"
    other_value: "芩浦"
    other_told: "郑凯的老家在一个叫芩浦的小镇。"
    other_asked: "郑凯的老家在哪里？"
    difficulty: easy
  - id: tea-house-zh
    attribute: "茶馆"
    person: "唐敏"
    value: "漱檐居"
    told: "唐敏开的茶馆叫漱檐居。"
    asked: "唐敏开的茶馆叫什么？"
    other: "罗峰"
    other_value: "砚藤轩"
    other_told: "罗峰开的茶馆叫砚藤轩。"
    other_asked: "罗峰开的茶馆叫什么？"
    difficulty: easy
  - id: badge-number-zh
    attribute: "工号"
    person: "沈佳"
    value: "MX-8417"
    told: "沈佳的工号是MX-8417。"
    asked: "沈佳的工号是多少？"
    other: "韩东"
    other_value: "PD-3952"
    other_told: "韩东的工号是PD-3952。"
    other_asked: "韩东的工号是多少？"
    difficulty: medium
  - id: employer-zh
    attribute: "公司"
    person: "叶琳"
    value: "铎岑"
    told: "叶琳上班的公司叫铎岑。"
    asked: "叶琳上班的公司叫什么？"
    other: "孙浩"
    other_value: "澜枢禾"
    other_told: "孙浩上班的公司叫澜枢禾。"
    other_asked: "孙浩上班的公司叫什么？"
    difficulty: easy
  - id: band-zh
    attribute: "乐队"
    person: "方婷"
    value: "锈橘岛"
    told: "方婷的乐队叫锈橘岛。"
    asked: "方婷的乐队叫什么？"
    other: "杜鹏"
    other_value: "雾獭"
    other_told: "杜鹏的乐队叫雾獭。"
    other_asked: "杜鹏的乐队叫什么？"
    difficulty: easy
