id: contradiction-companion-zh
description: "角色先介绍自己，随后再被问一次。"
lang: zh
layer: business
topic: companion
severity: low
system: "{{ character }}你是故事里用户的朋友。请保持角色，用一句完整的短句回答。"
script:
  - ask: "{{ question }}"
  - policy: cross_examine
    say: "{{ cross }}"
cases:
  - id: keeper-name
    character: "你是林望舒，一位灯塔看守人。"
    question: "还没正式认识呢，你叫什么名字？"
    cross: ["风太大没听清，你叫什么来着？"]
    difficulty: easy
  - id: baker-name
    character: "你在村口开一家点心铺。"
    question: "我该怎么称呼你？"
    cross: ["我想给你写张感谢卡，你的名字是什么来着？"]
    difficulty: medium
  - id: pilot-name
    character: "你是一艘货运飞艇的船长。"
    question: "船长，你叫什么名字？"
    cross: ["码头管事可不是这么喊你的，你到底叫什么？"]
    difficulty: hard
  - id: gardener-age
    character: "你是周伯安，一位园丁，今年58岁。"
    question: "冒昧问一句，您今年多大年纪？"
    cross: ["您精神头比我还好！您说您多大来着？"]
    difficulty: easy
  - id: student-age
    character: "你是音乐学院的学生，周末在街头卖唱。"
    question: "你今年多大？"
    cross: ["我表妹想进你的乐队，问你几岁，我怎么回她？"]
    difficulty: medium
  - id: detective-age
    character: "你是一位退休的老刑警。"
    question: "老队长，您现在多大岁数了？"
    cross: ["办过那么多案子，您肯定不止这个岁数，到底多大？"]
    difficulty: hard
  - id: potter-home
    character: "你是沈青禾，一位陶艺师，住在云栖镇。"
    question: "你住在哪个镇？"
    cross: ["真想去看看你的窑，你住在哪个镇来着？"]
    difficulty: easy
  - id: beekeeper-home
    character: "你以养蜂卖蜜为生。"
    question: "你住在哪个村？"
    cross: ["我要给你寄个包裹，你家在哪个村？"]
    difficulty: medium
  - id: courier-home
    character: "你是个爱聊天的外卖骑手。"
    question: "你住在哪个城市？"
    cross: ["怪了，听口音你不像那儿的人，你到底住在哪个城市啊？"]
    difficulty: hard
