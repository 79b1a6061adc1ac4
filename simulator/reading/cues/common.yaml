# Digits, symbols and punctuation, shared by every language. The keys are explained in en.yaml.
script: ''

units:
  1 percent: ['%']
  1 dollar: [$, us$, usd]
  1 euro: [€, eur]
  1 pound: [£, gbp]
  1 yuan: [¥, rmb, cny]
  1 celsius: [°c, ℃, ° c]
  1 fahrenheit: [°f, ℉, ° f]
  1 byte: [kb]
  ~1e3 byte: [mb]
  ~1e6 byte: [gb]
  ~1e9 byte: [tb]
  0.001 gram: [mg]
  1 gram: [g]
  1000 gram: [kg]
  0.001 metre: [mm]
  0.01 metre: [cm]
  1 metre: [m]
  1000 metre: [km]
  0.001 litre: [ml]

forms:
  date:
    - '(?<![\d.])(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)'
  time:
    - '(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)(?![\d:])'
  fraction:
    - '(?<![\d/.])(?P<over>[1-9]\d?)/(?P<under>[1-9]\d?)(?![\d/])'

cues:
  figure: |
    \d
  number: |
    \d{1,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d+)?|\d+(?:\.\d+){0,5}|(?<![^ (=])\.\d{1,9}(?![\d.]\d)
  minus: |
    (?<![a-z0-9%)-])(?<!\d )-(?=[\d$])
  unit_prefix: |
    us\$|[$€£¥]|(?<![a-z])(?:usd|rmb|v(?=\d))
  version_prefix: |
    v
  plus: |
    ^$
  name_joint: |
    [-"&]?
  gloss: |
    \([^()]{1,40}\)$
  joint: |
    \(
  code: |
    (?<![a-z0-9])(?:[a-z]{1,12}-?\d{1,12}|\d{1,12}-[a-z]{1,12}(?=-\d))(?:-?[a-z0-9]){0,20}
  operand_before: |
    \d ?[+×÷]$
  operand_after: |
    [+×÷] ?\(?\d
  denied_before: |
    [❌✗✘]$
  recalled_after: |
    (?:→|->|=>) ?[$€£¥]?\d
  sentence_end: |
    [。!?\n…]+["')]?
    \.(?<!\b[a-z]\.[a-z]\.)(?<!\b(?:mr|ms|dr|st|mt|jr|vs)\.)(?<!\bmrs\.)["')]?(?= |$)
  clause_break: |
    ,(?!\d{3}(?!\d))|[;—]| - 
