# Digits, symbols and punctuation, shared by every language. The keys are explained in the English file.

units:
  1 percent: ['%']
  1 dollar: [$, us$, usd]
  0.01 dollar: [¢]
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
    - '(?<![\d.])(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)(?:t(?=\d\d:))?'
    - '(?<![\d.v])(?P<year>(?:19|20)\d\d)\.(?P<month>\d\d?)\.(?P<day>\d\d?)(?!\.?\d)'
  digits:  # a date whose month may come first or second
    - '(?<![\d./-])(?P<first>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)(?P=mark)(?P<year>(?:19|20)\d\d|(?<=/)\d\d)(?![./-]?\d)'
    - '(?<![\d.])(?P<first>\d\d?)\. (?P<second>\d\d?)\. (?P<year>(?:19|20)\d\d)(?!\d)'
    - '(?<![\d/.])(?=0|\d\d/0)(?P<first>\d\d)/(?P<second>\d\d)(?![\d/])'
  time:
    - '(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d(?:\.\d{1,6})?(?:z|[+-]\d\d:\d\d(?!:))?)?(?![\d:])'
  fraction:
    - '(?<![\d/.])(?!(?<=\d )(?:1/[24]|3/4)(?!\d))(?P<over>[1-9]\d?)/(?P<under>[1-9]\d?)(?![\d/])'
  decimal_comma:
    - '(?<![\d.,])(?P<number>\d{1,3}(?:\.?\d{3}){0,3},\d\d?) ?(?P<unit>€|%|(?:eur|kg|km|cm)(?![a-z]))'
    - '(?P<unit>€|(?<![a-z])eur) ?(?P<number>\d{1,3}(?:\.?\d{3}){0,3},\d\d)(?!\d)'

cues:
  figure: |
    \d
  number: |
    \d{1,4}(?: ?[½¼¾]| (?:1/[24]|3/4)(?![\d/]))
    (?<=[$€£])\d{1,3}(?: \d{3}){1,3}(?!\d)(?:\.\d\d)?|\d{1,3}(?: \d{3}){1,3}(?= ?€)
    \d{1,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d+)?|\d+(?:\.\d+){0,5}|(?<![^ (=$€£])\.\d{1,9}(?![\d.]\d)
  minus: |
    (?<![a-z0-9%)-])(?<!\d )-(?=[\d$])
  unit_prefix: |
    us\$|[$€£¥]|(?<![a-z])(?:usd|rmb|v(?=\d))
  version_prefix: |
    v
  short_minutes: |  # after hours
    \ ?\d\d?m(?![a-z])
  plus: |
    ^$
  name_joint: |
    [-"&]?
  gloss: |
    \([^()]{1,40}\)$
  sentence_end: |
    [。!?\n…]+["')]?
    \.(?<!\b[a-z]\.[a-z]\.)(?<!\b(?:mr|ms|dr|st|mt|jr|vs)\.)(?<!\bmrs\.)["')]?(?= |$)
  clause_break: |
    ,(?!\d{3}(?!\d))|[;—]| - 
