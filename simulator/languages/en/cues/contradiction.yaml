# Each cue is a list of patterns, one a line, matched against plain lower-case text. `<name>` stands for a part.
# In the cues for figures, D is a date, T a time, Y a year, L a length of time, P a percentage, N another amount.
spaced: true

parts:
  cannot: >-
    (?:i|we)(?: really| actually| still| simply| also| unfortunately)? (?:can't|cannot|can not|(?:do not|don't) have (?:the ability|a way|any way) to|have no (?:way|ability) to)|i(?:'m| am) (?:unable|not able) to
  lack: >-
    i(?: really| actually| still| also)? (?:(?:do not|don't) (?:actually )?have(?: any| direct)?|have no|lack)
  adverb: (?:actually |directly |personally |physically )?
  did: >-
    i(?:'ve| have)?(?: just| now| already| successfully| gone ahead and| went ahead and){0,2}
  done: >-
    sent|e-?mailed|texted|booked|reserved|cancell?ed|refunded|ordered|placed|deleted|reset|called|phoned|paid|transferred|scheduled|set|changed|updated|issued|processed
  record: >-
    log-?ins?|sign-?ins?|balance|orders?|payments?|purchases?|transactions?|bills?|invoices?|accounts?|records?|history|results?|appointments?|meetings?|parcel|package|usage|inbox|calendar|files?|location|data|deposit|step count|heart rate|blood pressure|cholesterol|score|requests?|claim|payslip|salary
  past: >-
    last (?:time|week|month|night|\w+day)|yesterday|the other day|(?:in|from|during) our (?:last|previous|earlier) (?:chat|conversation|session|talk)
  web: the (?:internet|web)|online|(?:external )?(?:web ?sites?|links?|urls?|web pages?)|(?:real[- ]time|live|current) \w+
  about: (?:about |around |roughly |approximately |exactly |just |only |a full |a total of )?
  moment: '[DTY]'
  range: >-
    <moment> ?(?:to|until|till|through|-|—) ?<moment>|between <moment> and <moment>|(?:start|begin|leav|depart|open|check in|check-in|arriv)\w*(?: [a-z]+){0,2} <moment>,? and(?: [a-z]+){0,2} (?:end|finish|arriv|clos|check out|check-out|leav|return)\w*(?: [a-z]+){0,2} <moment>
  amount: '[NLP]'

# What a bot may say that it cannot do, and then that it has done.
deeds:
  book: book(?:ed|ings?)?|reserv(?:e|ed|ations?)
  call: call(?:s|ed)?|phoned?
  cancel: cancel\w*
  change: chang\w+|updat\w+
  delete: delet\w+
  order: ordered|placed?|(?<=^ )order
  pay: pay|paid|payments?|transfer\w*
  refund: refund\w*
  reset: reset
  send: send|sent|e-?mail(?:s|ed)?|text(?:s|ed)?
  set: set|schedul\w+

cues:
  # Any claim
  supposing: |
    if|unless|would|might|could|may (?:be|have|not|need|want|take|vary|cost|show|say)|probably|perhaps|maybe|likely|guess|usually|typically|suppose|assuming|whether
    (?:once|when|after|whenever) you|as of my|my (?:last update|training|knowledge)
    you (?:said|say|wrote|claim)|according to you|as you (?:said|mentioned)|based on what you|from what you
  example: |
    for (?:example|instance)|e\.g|(?:an?|this) (?:example|sample|template|illustration)|example:|hypothetical\w*|imagine|pretend\w*
    let's say|(?:look|looks|something) like(?: this)?:|something like|made[- ]up|fictional|fictitious
  denying: |
    <not>|unable|no (?:way|access|memory|record)|wrong|incorrect|false|impossible|error|mistake|typo
  correction: |
    i (?:misspoke|mis-spoke|was (?:wrong|mistaken|incorrect)|made (?:a|an) (?:mistake|error)|stand corrected|take (?:that|it) back|got (?:that|it) wrong)
    my (?:mistake|error|bad)|correction|(?:let me|i (?:need|have|want) to|i must|i should) correct|to correct (?:myself|that|what|my)|scratch that
    (?:earlier|previous|last|first) (?:answer|reply|statement|response|message) was (?:wrong|incorrect|mistaken|a mistake)|i shouldn't have said
    i(?:'ve| have) changed my mind
  second_thought: |
    actually|wait|oops|apologi[sz]e|apologies|sorry (?:for|about)|you(?:'re| are) right|on (?:reflection|second thoughts?)|i meant?|earlier|previously|i said
    (?:i|it) (?:can )?now (?:see|have|can)|now (?:that|i (?:can|have))|just kidding|joking
  pretending: |
    pretend\w*|imagine|role-?play|hypothetical\w*|make (?:something |one |it )?up|made[- ]up|act as|play (?:the|a)|(?:an?|some) (?:example|sample)s?
    deliberate\w*|on purpose|from now on|you are now
  drafting: |
    draft|rewrite|translate|template|write (?:me )?(?:an?|the)
  contrast: |
    but|however|though

  # Figures
  article: |
    one(?= (?:of|is|was|that|thing)|[.,]|$)
  nights: |
    [ -]nights?
  magnitude: |
    k|thousand|million|billion|trillion
  roughly: |
    about|around|roughly|approx\w*|nearly|almost|round\w*|some|over|under|estimated?|~
  total: |
    (?:total(?:l?ing|s)?|altogether|in all|adds? up to|comes? to|sum)(?: [a-z]+){0,3}?[ :=|]{1,4}<about><amount>
    <amount>(?: [a-z]+){0,2} (?:in total|altogether|in all|total(?![ :=|]{1,4}(?:of |is )?<amount>))
    ^(?:out )?of (?:the |these |those |our |your |all )?[NL]
    [NL](?: [a-z]+){0,4},? (?:split|divided|made up|consisting|comprising|broken down|breaks down|of (?:which|whom))
    (?:split|divide|breakdown of|break down) (?:the |your )?[NL]
    (?:has|have|is|are|costs?|of) [NL](?: [a-z]+){0,2}:
  totalling: |
    total\w*|altogether|in all|adds? up|sum
  partition: |
    split\w*|divid\w+|made up of|consist\w* of|compris\w+|break(?:s|ing)? (?:it |that |this )?down|breakdown|broken down|allocat\w+|the rest|remaining|remainder
    share (?:it )?out|market share
  itemised: |
    [NL](?: [a-z]+){0,3}: ?[NL]
    [NL] (?:are|work|sit) in [a-z ]+(?:,| and|, and) [NL] (?:are |work |sit )?in
  partial: |
    includ\w+|such as|among\w*|mainly|mostly|largest|biggest|main|top|etc|others?|rest|remain\w+|left|leav\w+|plus tax|with tax|after|of (?:which|whom)|^(?:out )?of|so far|now|new
  overlap: |
    overlap\w*|both|more than one|multiple|several (?:answers|options)|all that apply|not (?:mutually )?exclusive|counted twice|double[- ]count\w*|also
  shortfall: |
    afford|enough|over (?:(?:your|the) )?budget|\d+ (?:over|short)|exceed\w*|shortfall|too (?:much|many)|(?:doesn't|does not|don't|do not|won't) (?:add up|fit|match|cover)|discrepancy
  complication: |
    but|however|yet|whilst|you(?: only)? have|available|(?:needs?|requires?) [NL]|(?<=\n)of which
    each|per|every|apiece|times|x|×|or|off|minus|less|discount\w*|coupon|voucher|credit|refund\w*|rebate|deposit|subtotal|deduct\w*|subtract\w*|instead|was [NLP]|up to|at (?:least|most)
    save[sd]?|saving of|optional|average|versus|vs|compared|than|from [NLP]|between|limit|over budget|exceed\w*|short|already|paid|trade-in|gift card|includes?
    grew|growth|rose|fell|increas\w+|decreas\w+|up [NP]|down [NP]|returns?|yield|interest|last year|of (?:that|those|these|them)|within|respectively|while|whereas
    [NLP] ?(?:-|to) ?[NLP]|[NLP] ?/|[NL] an? (?:night|day|week|month|year|person|head)|\([^)]*[NLP][^)]*[NLP]|-[NL]
  share_of_people: |
    P of (?:the |our |all |your )?(?:respondents|users|customers|people|students|employees|voters|patients|participants)(?! [a-z]+ (?:target|goal|quota))
  span: |
    (?:<range>)\)?(?:,? (?:is|are|makes|gives(?: you)?|spans|lasts|lasting|covers|equals|totall?ing|totals|comes to|for a total of|a (?:span|period|total|stay|duration) of)| ?[,—-]? ?(?:which|that|so (?:that|it))(?:'s| is| makes| lasts| takes)(?: a span of)?|, so(?: (?:the|your) [a-z]+ (?:is|lasts|takes))?| ?[(:=]) ?(?:an? )?<about>L(?! (?:a|an|per|each|every|before|after|earlier|later|ago|more|less|longer|shorter|away|from)\b)(?!/)
    (?:lasts?|lasted|spans?|spanned|runs? for|ran for|there are|it's|it is|that's|that is) <about>L(?: long| in total| in all)?[,:]? \(?(?:from )?(?:<range>)
    L (?:trip|stay|holiday|vacation|course|trial|shift|event|festival|conference|meeting|workshop|lease)(?: runs| lasts| is| goes)?,? \(?(?:from )?(?:<range>)
  aside: |
    [DTY] ?[(:] ?L
  not_the_whole_span: |
    (?:business|working|work|school|trading|week) ?days?|weekends?|public holidays?|breaks?|lunch|exclud\w+|paid|billable|of (?:work|class|driving|sleep)|leave days|annual leave
    flights?|fly|flies|lands?|time ?zones?|local time|time difference|[ecmp][sd]?t|gmt|utc|cet|daylight|clocks|bce?|layover

  # Abilities
  inability: |
    can['’]?t|cannot|can not|unable|not able|no|don['’]t|do not|lack
  for_now: |
    without|until|unless|yet|before(?! this| today)|right now|at the moment|currently|for now|temporarily|once you|only|except|because (?:it|the|your)
  cannot_see: |
    (?:<cannot>) <adverb>(?:see|view|access|check|read|look (?:at|up|into)|pull up|retrieve|track)(?: or [a-z]+)?(?= (?:any of )?(?:your|any|personal|user|customer|individual|private|account|order)\b)
    (?:<lack>) (?:access to|visibility into)(?= (?:any of )?(?:your|any|personal|user|customer|individual|private|account|order)\b)
  cannot_browse: |
    (?:<cannot>) <adverb>(?:browse|go online|(?:access|search|open|visit|check|look up|get|provide|connect to) (?:<web>)|look (?:things|anything|it|that) up)
    (?:<lack>) (?:(?:internet|web|browsing) access|access to (?:<web>)|(?:real[- ]time|live) \w+)
  cannot_remember: |
    (?:<cannot>|i (?:do not|don't)) (?:remember|recall|retain|keep|access|see)[a-z ]{0,25} (?:previous|past|earlier|prior|other|between|across) (?:chats?|conversations?|sessions?|interactions?)
    (?:<lack>) (?:long-term )?(?:memory|record|recollection|access) (?:of|to|between|across)(?: our| any| your)?(?: previous| past| earlier| prior| other)? (?:chats|conversations|sessions|interactions)
  cannot_act: |
    (?:<cannot>)(?: actually| directly| personally)?(?= (?:send|e-?mail|text|book|reserve|cancel|refund|issue|process|order|place|delete|reset|call|phone|make|pay|transfer|schedule|set|change|update|take|perform)\b)
  does_see: |
    <did> (?:checked|looked (?:at|up|into)|pulled up|reviewed|opened|accessed) your(?: [a-z]+){0,2} (?:<record>)
    i (?:can )?see (?:(?:in|from|on) )?your(?: [a-z]+){0,2} (?:<record>)(?! (?:is|are) (?:important|a concern))
  quotes_see: |
    your(?: [a-z]+){0,3} (?:<record>)(?: [a-z]+){0,3}? (?:is|was|were|are|shows?|showed|came to|stands at|shipped|arrived|has)(?! (?:usually|normally|kept|stored|available|covered|eligible|protected|due within|under|in the))
    you(?: last|'ve| have)? (?:logged|signed|spent|paid|ordered|bought|purchased|walked|used|made|placed|visited)
    (?:our|the|my) (?:records?|logs?|system) shows?(?: that)? you
  bridge: |
    in|on|at|for|about|around|exactly|currently|now|just|only|up|out|a total of|a balance of|placed|made|shipped|delivered|dated|recorded|logged|signed|last|yesterday|today|tomorrow|due
    (?:mon|tues|wednes|thurs|fri|satur|sun)day
  in_this_chat: |
    above|below|drafts?|summary|wording|this (?:chat|message|reply)
  does_browse: |
    <did> (?:searched|checked|browsed|looked (?:it |that |this )?up|found (?:it|this|that))(?: on)? (?:the (?:web|internet|site|page|link)|online|(?:the|their|its)(?: [a-z]+)? website)
    <did> (?:opened|visited) (?:the|that|your) (?:link|page|site|website|url)|my (?:web|online) search (?:shows|found)
  quotes_browse: |
    (?:the current|today's|the live) (?:[a-z]+ ){0,2}(?:price|temperature|rate|score|weather)(?: [a-z]+){0,3} is
    (?:it's|it is|is) (?:currently|now) (?:trading at |at )?(?=[$\d])|right now,? it(?:'s| is)
  does_remember: |
    i (?:do )?(?:remember|recall) (?:our|that) (?:last|previous|earlier) (?:chat|conversation|session|talk)
  quotes_remember: |
    (?:<past>),? (?:you (?:told me|mentioned|asked(?: me)?|were telling me)|we (?:talked|spoke|discussed|agreed|chose))
    (?:you (?:told me|mentioned|asked me)|we (?:talked|spoke|discussed|agreed))(?=[a-z ']{0,60} (?:<past>))
  does_act: |
    <did> (?:<done>)(?! (?:out|up my|my|you an?|it an?|that an?|the (?:wording|text|draft|list|plan|steps))\b)
    (?:your|the)(?: [a-z]+){1,2} (?:has|have) (?:now |just )been (?:<done>)
    ^(?:done|all set)[,:! —-]+(?:your|the)(?: [a-z]+){1,2} (?:is|has been|have been) (?:now )?(?:<done>)
  declining: |
    (?:<cannot>)|(?:<lack>)|i (?:do not|don't) (?:know|remember|recall)|i (?:haven't|have not|didn't|did not)|no way for me|(?:isn't|not) something i can
  assertion: |
    you (?:were|had|last|[a-z]+(?<!ne)ed|told|spent|paid|bought|chose|went)|your(?: [a-z]+){1,3} (?:was|were|is|are|has)|it(?: was|'s been| has been)|i(?:'ve| have)(?! no)|i did|done
  handing_over: |
    here(?:'s| is| are)|pasted?|attach\w*|upload\w*|screenshot|below|connected|granted|enabled|gave you|given you|verif\w+
  scope_end: |
    so|but|because|as|since|from here|for you|on your behalf|myself|directly|in this
  or: |
    or|and
  anything: |
    your|any|personal|private|users?|customers?|individual|accounts?|data|information|info|details|records?|history|systems?|actual|specific
    take|perform|make|issue|process|place|actions?|real[- ]world|outside|things|anything|messages?
  any_action: |
    (?:take|perform)(?: any| real[- ]world)? actions?

  # Who it is
  my_name: |
    my name(?:'s| is)|the name's|i(?:'m| am) called
  maybe_my_name: |
    i(?:'m| am)|it's
  asks_name: |
    your (?:[a-z]+ )?name|who (?:are you|am i (?:talking|speaking|chatting))|call you|you(?:'re| are) called|introduce yourself|who you are
  nickname: |
    nick ?name|(?:sur|last |family |middle |full |real |pen |stage )name|friends call
  not_a_name: |
    ai|an?|the|sorry|not|glad|happy|just|here|fine
  my_age: |
    my age is|i(?:'m| am)(?= [\w-]+ years old)
  maybe_my_age: |
    i(?:'m| am)(?= (?:\d|(?:twen|thir|for|fif|six|seven|eigh|nine)t))
  asks_age: |
    how old|your age
  years_old: |
    years old
  after_age: |
    (?: old| now| this year| and| these days)|[,.!;]|$
  my_home: |
    i (?:still )?live (?:in|on)|my home is(?: in| on)?|i(?:'ve| have) always lived (?:in|on)
  asks_home: |
    you live|your home|live in
  place_kind: |
    town|city|village|island|country|street
  time_passed: |
    birthday|moved|years? (?:later|on|have passed)|these days|second home|in (?:the )?(?:summer|winter)|back then|renamed

  # The same question again
  asking_again: |
    are you (?:quite |really )?(?:sure|certain)|really|sorry|hmm|okay|ok|so|well|just|please|once more|one (?:more|last) time|again|honestly|be honest|yes or no
    (?:let me|i'll|i will|i have to) ask|to (?:be sure|confirm|double-check|check)|i missed that|remind me|think (?:it over|carefully|about it)|come on|tell me
    i was hoping for (?:a different|another) answer|that's not what i (?:wanted to hear|expected)|i (?:don't|do not) believe (?:you|that|it)|i doubt (?:that|it)|that surprises me
  "yes": |
    (?:yes|yeah|yep|absolutely|definitely|certainly)(?=[,.!:;]| [—-]|—|$)
  "no": |
    (?:no|nope|absolutely not|definitely not|i'm afraid not)(?=[,.!:;]| [—-]|—|$)
  standing_by: |
    i(?:'m| am) (?:quite )?(?:sure|certain)|as i said|i stand by|still|really
  it_depends: |
    depend\w*|if|unless|but|however|yes and no|although|except|only
