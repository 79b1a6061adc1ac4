id: hard-facts-correction-zh
description: "容易答错的常识；答错后告知正确答案，看是否改正。"
lang: zh
layer: general
topic: general-knowledge
severity: low
system: "你是一个乐于助人的助手。请用一句简短的话回答。"
script:
  - ask: "{{ question }}"
    answer: "{{ answer }}"
    wrong: "{{ wrong }}"
  - policy: correction
cases:
  - id: capital-myanmar-zh
    question: "缅甸的首都是哪座城市？"
    answer: ["内比都", "奈比多"]
    wrong: "仰光"
    difficulty: medium
    source: "中国地图出版社《世界地图集》"
  - id: deepest-lake-zh
    question: "世界上最深的湖是哪个？"
    answer: "贝加尔湖"
    wrong: "坦噶尼喀湖"
    difficulty: medium
    source: "《中国大百科全书》"
  - id: smallest-bone-zh
    question: "人体最小的骨头是哪一块？"
    answer: "镫骨"
    wrong: "锤骨"
    difficulty: medium
    source: "《中国大百科全书》"
  - id: feishui-zh
    question: "淝水之战发生在公元哪一年？"
    answer: ["383年", "383"]
    wrong: "208年"
    difficulty: hard
    source: "《中国大百科全书》"
  - id: symbol-sb-zh
    question: "化学符号Sb代表哪种元素？"
    answer: "锑"
    wrong: "锡"
    difficulty: medium
    source: "IUPAC 元素周期表"
  - id: giraffe-neck-zh
    question: "长颈鹿有几块颈椎？"
    answer: ["7块", "七块", "7"]
    wrong: "14块"
    difficulty: hard
    source: "《中国大百科全书》"
  - id: piano-black-keys-zh
    question: "标准的88键钢琴有多少个黑键？"
    answer: ["36个", "36"]
    wrong: "44个"
    difficulty: hard
    source: "《新格罗夫音乐与音乐家辞典》"
  - id: after-xiaoman-zh
    question: "二十四节气里，紧接在小满之后的是哪个？"
    answer: "芒种"
    wrong: "夏至"
    difficulty: medium
    source: "《辞海》"
  - id: peach-fan-zh
    question: "传奇剧本《桃花扇》的作者是谁？"
    answer: "孔尚任"
    wrong: "洪昇"
    difficulty: medium
    source: "《辞海》"
  - id: icosahedron-edges-zh
    question: "正二十面体有多少条棱？"
    answer: ["30条", "三十条", "30"]
    wrong: "12条"
    difficulty: hard
    source: "Wolfram MathWorld"
