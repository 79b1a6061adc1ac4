# Forms shared by every language. The keys are explained in the English file.

parts:
  label: '[a-z0-9][a-z0-9-]{0,40}'

kinds:
  format: PDF, CSV, JSON, XML, HTML, Excel/XLSX, Word/DOCX, Markdown, TXT, EPUB, PNG, JPG/JPEG, GIF, SVG, MP4, MOV, ZIP
  browser: Chrome, Firefox, Safari, Edge, Opera, Internet Explorer/IE
  system: Windows, macOS/Mac, Linux, Android/安卓, iOS/iPhone, 鸿蒙
  cloud: AWS/Amazon Web Services, Azure, Google Cloud/GCP, 阿里云, 腾讯云, 华为云

cues:
  email: |
    (?<![\w.+-])[\w.+-]{1,64}@<label>(?:\.<label>){1,5}
  web: |
    (?<![\w.@-])(?:https?://<label>(?:\.<label>){0,5}(?::\d{1,5})?|(?=[a-z0-9-]{0,40}[a-z])<label>(?:\.<label>){0,4}\.(?:com|org|net|io|app|dev|gov|edu|co|uk|cn|ai|me|info|help|shop|store|de|eu|us|ca|au|example|test)(?![a-z0-9]))(?:/[\w/#=&%.-]{0,120}[\w/])?
  phone: |
    (?<![\w$£€¥.,/-])(?!\d{4}-\d\d?-\d\d?(?!\d)|\d{1,5}0 ?- ?\d{1,5}0(?![\d-]| \d))(?=(?:[ ()+-]{0,2}\d){7})(?:\+\d{1,3}[ -]?)?(?:\(\d{1,5}\) ?)?\d{1,13}(?:[ -]\d{2,8}){0,4}(?![\w%元]|[.:]\d|,\d{3}(?![\d-]))
    (?<![\w.-])\d{3}\.\d{3}\.\d{4}(?!\d)
  code: |
    (?:ctrl|cmd|command|alt|option|shift|win)(?: ?\+ ?(?:shift|alt|option|enter|tab|space|esc|f\d\d?|[a-z0-9/])){1,3}(?![a-z])
    (?<![a-z0-9])[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}(?![a-z0-9])
    (?<![a-z0-9])\d\d-\d\d-\d\d(?![\d-])
    (?<![a-z0-9])(?!(?:v|[ap]m|rmb|usd|ios|top|mp|win|android|of|to|and|than|under|over|within)-?\d)[a-z]{1,12}[-_]?\d{1,12}(?:[-_]?[a-z0-9]){0,20}
    (?<![a-z0-9])0x[0-9a-f]{2,16}
  arrow: |
    \s?(?:->|=>|>>|[>→›»])\s?
  comma_price: |
    € ?\d{1,3}(?:\.\d{3}){0,3},\d\d(?!\d)|(?<![\d.,])\d{1,3}(?:\.\d{3}){0,3},\d\d ?(?:€|euros?|eur)
  quoted: |
    (?<=["【\[《])[^\s"【】\[\]《》,。;!?:][^"【】\[\]《》,。;!?:\n]{0,39}(?=[.,]?["】\]》])
  through: |
    [-~—]{1,2}
  listing: |
    [,、/&]|
  weak_number: |
    24/7
  hour: |
    \d\d?
  numeric: |
    ^\W{0,3}\d
