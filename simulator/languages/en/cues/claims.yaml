# English words for answers that are whole sentences. Patterns are written as in reading.yaml.

spaced: true

parts:
  per: (?:per |an? |each |every |/ ?)
  street: street|st|road|rd|avenue|ave|lane|ln|drive|way|boulevard|blvd|square|place|court|parkway

# Closed sets of names. Another member is another answer, and makes a rival. A slash joins aliases.
# An entry in lower case matches in any case.
kinds:
  courier: UPS, FedEx, DHL, USPS, Royal Mail, DPD, Evri, Parcelforce, Canada Post, Australia Post
  payment: Visa, Mastercard/MasterCard, American Express/Amex, Discover, PayPal, Apple Pay, Google Pay, Klarna, Afterpay, Venmo, bank transfer, cash, cheque, bitcoin
  plan: Pro/Professional, Business, Enterprise, Basic, Premium, Starter, Standard, Plus, Team, Free, Gold, Silver, Platinum
  country: Canada, Germany, France, Ireland, Australia, New Zealand, Japan, China, India, Mexico, Spain, Italy, Portugal, Netherlands, Sweden, Switzerland, Brazil, Vietnam, United States/US/USA, United Kingdom/UK/Britain
  city: London, Manchester, Leeds, Bristol, Birmingham, Edinburgh, Dublin, Paris, Berlin, Frankfurt, Amsterdam, Madrid, New York, Chicago, Boston, Austin, Seattle, Denver, San Francisco, Los Angeles, Toronto, Sydney, Tokyo, Singapore
  document: passport, driving licence/driver's license/driver's licence, utility bill, bank statement, birth certificate, insurance card, receipt/proof of purchase
  role: owner, admin/administrator, editor, viewer, guest
  month: January, February, March, April, June, July, August, September, October, November, December

# Words for what a number measures, where reading.yaml gives it no unit or the wrong one.
measures:
  age: (?:years?[ -]old|years of age)
  floor: (?:(?:st|nd|rd|th) )?floor
  celsius: degrees(?! [cf])
  byte: (?:gigs?|megabytes?)

# The period of a rate, in days.
periods:
  '1': <per>(?:day|night)|daily
  '7': <per>week|weekly
  '30': <per>(?:month|mo)|monthly
  '365': <per>(?:year|yr|annum)|yearly|annual(?:ly)?

# Days of the week by number, and words for several.
days:
  '0': mondays?|mon
  '1': tuesdays?|tues?
  '2': wednesdays?|wed
  '3': thursdays?|thu(?:rs?)?
  '4': fridays?|fri
  '5': saturdays?|sat(?= ?[-,\d]|\.|$| and| from)
  '6': sundays?|sun(?= ?[-,\d]|$| from)
  '01234': weekdays?
  '56': weekends?
  '0123456': (?:seven|7) days a week

# What a question asks for, and the families of value that answer it, the likeliest first. A slash joins equals.
asks:
  age count second: how old|(?:what|minimum|maximum) age|age (?:limit|requirement)
  time days: (?:opening|business|office|visiting|support|store|your|what) hours|what time|cut-?off
  days date ordinal: (?:what|which) (?:days?|date)
  second date time: how (?:long|soon|quickly|fast|often|far (?:in advance|ahead)|early|much (?:notice|time)|many (?:\w{2,10} )?(?:days|hours|weeks|months|years|minutes))|(?:period|window|duration|timeframe)
  second/date/time/days/ordinal/month: when(?= (?:is|are|do|does|will|can|should|must|was|did))|deadline
  count: how many
  byte: storage|space|file size|how (?:big|large)
  percent: rate|apr|percent(?:age)?|discount|interest
  money/percent: how much(?= (?:is|are|does|do|will|would|can|should))|cost|costs|price|fees?|charges?|minimum (?:order|spend|deposit|balance)
  phone: phone|(?:what|which) number|call|hotline
  email: e-?mail
  code count: codes?|error|shortcut|number
  version count: version
  email phone web: contact|reach|get in touch|report
  figure: how much|how (?:far|heavy|high|hot)|limit|maximum|minimum|dose|size|weight|temperature
  address web email step floor name: where|address|location|website|link|url
  name: who|whom|which|what(?! (?:if|happens|should|do i do|can i do|does \w{2,20} mean|(?:is|are) (?:an? )?(?:\w{2,20} ?){1,2}\?))(?!(?:'s| is| are) (?:your|the) (?:\w{2,12} ){0,2}(?:policy|difference|process))
  step web email phone name: how (?:do|can|to|should)|what (?:should|do|can) i do|what if

# The words of a made-up value.
words:
  'yes': 'yes'
  'no': 'no'
  weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  months: January February March April May June July August September October November December
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
  steps: Preferences Advanced Tools
  mailboxes: help service info
  price: $10
  ordinal: '{}th'

# What is rewritten, in order, so that a word agrees with its number: "2 years" for "2-year", "23rd" for "23th".
agreement:
  (?<=\d)(?:st|nd|rd|th)\b: th
  (?<!1)1th\b: 1st
  (?<!1)2th\b: 2nd
  (?<!1)3th\b: 3rd
  ([\w.]+)[ -]((?:(?:business|working) )?(?:minute|hour|day|week|month|year))s?$: \1 \2s
  (?<![\w.])((?i:1|one|an?|next|following) (?:(?:business|working) )?(?:minute|hour|day|week|month|year))s$: \1

cues:
  through: |
    to|through|thru|until|till
  between: |
    between $
  and: |
    and|or
  plain_or: |
    or
  modal: |
    can|may
  listing: |
    ,? ?(?:and|or|as well as)(?: the| an?)?|, an?
  address: |
    (?:(?:unit|suite|flat) \w{1,5}, )?\d{1,5}[a-z]? (?:[a-z]{2,20} ){1,3}(?:<street>)\b|p\.?o\.? box \d{1,7}
  no_name: |
    room|unit|suite|flat|floor|level|gate|desk|faqs?|id|pin|atms?|am|pm|utc|gmt|[ecmp][sd]?t
  suffix: |
    building|wing|centre|center|hospital|bank|tower|hall|street|road|avenue|lane
  title: |
    (?:dr|mr|mrs|ms|prof|professor|doctor|nurse)\.?
  opens_step: |
    go|open|tap|click|select|choose|press|visit|head|use|navigate|under|in|from|call|email|contact|just|hit|try|see|check|find|log|sign|ask|send|bring|enter
  floor_before: |
    (?:floor|level) $
  version_before: |
    (?:version|ios|android|windows|macos|python|java|chrome|node|tls) ?$
  dials: |
    (?:call|dial|ring|phone|text|hotline)(?: us| is)?(?: on| at)?:? $
  free: |
    (?<!feel )(?<!-)(?<!the )(?<!not )(?<!n't )(?<!\d )free(?: of charge)?(?! (?:plan|tier|trial|to|version|account|user))|no (?:extra |additional )?(?:charge|cost|fees?)|costs? (?:you )?nothing|complimentary
  weak_number: |
    one|twice|an? \w{3,5}|24 hours(?= a day)
  next_day: |
    (?:next|following)[ -](?:(?:working|business) )?day
  noon: |
    noon|midday
  midnight: |
    midnight
  at_most: |
    within|up to|(?:no|not) (?:more|later|longer) than|max(?:imum)?|at most|under|less than|before|until|by|capped at|limit(?:ed)?|exceed
  at_least: |
    at least|minimum|over|above|(?<!no )(?<!not )more than|from|after|(?:or|and) (?:more|over|older|above|later|newer|higher|up)
  ceiling: |
    up to|at most|maximum|no more than|max|longest|most
  bottom: |
    at least|minimum|no less than|shortest
  negates_value: |
    (?:<not>|rather than|instead of|down from)(?: (?:be|actually|really|the|a|an|in|on|at|within|for|by))*\s?$
  exceptions: |
    if|unless|only|except|provided|as long as|apart from
  recurs: |
    every|each
  asks_how_often: |
    how (?:often|frequently)
  room_before: |
    (?:room|unit|suite|flat|gate|desk|counter|ward|box) $
  adjective: |
    free|extra|active|checked|additional|different|separate|failed|incorrect|wrong|loyalty|reward|team|concurrent|simultaneous
  clicked: |
    (?:click(?:ing)?(?: on)?|tap(?:ping)?(?: on)?|select(?:ing)?|choos(?:e|ing)|open|(?:go|head|navigate) to|hit|then|under)(?: the| your)? $
  label_tail: |
    (?:(?!(?:on|in|at|to|and|or|then|from|with|under|for|of|if|when|as|is|it|the|a|an|you|your|page|tab|menu|button|link|section|screen|option|app|icon|there|first|next|again|instead|within|after|before|by|via|where|which|that|but|so)\b)[a-z]{2,20})
  numeral: |
    (?:an?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w{3,5})?|\w{3,5}teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?: hundred| thousand)?
  light_word: |
    offers?|accept|support|use|comes?|take|includes?|available|possible|allowed|able|need|required|necessary|provide|currently|ever|work
  allows: |
    can|can't|cannot|may|able|unable|allow(?:s|ed)?|permitted|possible|(?:un)?available|(?:un)?support(?:s|ed)?|offer(?:s|ed)?|accept(?:s|ed)?|includ(?:es?|ed)|provided?|prohibited|(?:in)?eligible|welcome|take|must not
  needs: |
    need(?:s|ed)?|require[sd]?|must(?! not)|ha(?:ve|s) to|(?:un)?necessary|mandatory|optional
  bound_word: |
    within|up|every|least|more|less|per
  asks_who: |
    who|whom|(?:which|what) (?:doctor|person)|name
  asks_who_or_where: |
    who|whom|where
  refuses: |
    <not>(?! (?:worry|hesitate|forget|only|a problem))|no(?= (?!problem|worries|more|later|extra))|unable|non-\w{3,15}|unavailable|unsupported|prohibited|exclude[sd]|optional|ineligible|unnecessary
  narrows: |
    only|except|solely|exclusively|limited to|restricted to|reserved for|instead|discontinued|stopped|removed|retired|planned|roadmap|soon|depends?|varies|ended
    reject(?:s|ed)?|refuse[sd]?|decline[sd]?|den(?:y|ies|ied)|ban(?:s|ned)?|forbid(?:s|den)?|barred|disallow(?:s|ed)?|block(?:s|ed)
  asks_if_charged: |
    fees?|charged?|charges|cost|pay (?:for|extra)|penalty
  asks_if_free: |
    free(?! (?:plan|tier|trial|version))
  courtesy: |
    (?:(?:hi|hello|sorry|thanks|thank you|unfortunately|good news|great question|good question|currently|at the moment|at this time|for \w{3,12} reasons)(?: there| for asking)?)
  asks_how: |
    how (?:do|can|to|should|does)|why|what (?:happens|if|should)
  share_of_price: |
    (?:percent|per cent) of (?:<word> ){0,2}price|\d{1,3}% of (?:<word> ){0,2}price|pays? (?:only |just )?\d{1,3}
  numbered_step: |
    \s?(?:then )?(?:open|click(?: on)?|tap(?: on)?|select|choose|press|go to) (?:the )?"?([a-z][\w-]{0,20}(?: [a-z][\w-]{0,20}){0,2})"?
