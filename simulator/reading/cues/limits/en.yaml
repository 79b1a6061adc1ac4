# English cues for `reading/limits`, written as in ../en.yaml. A cue that is also named there adds to it.

script: '[a-z]'
spaced: true

parts:
  word: '[\w''-]{1,20}'
  not: (?:not|never|cannot|\w{2,6}n't)
  i_am: (?:i'm|i am|we're|we are)
  very: (?:(?:absolutely|completely|totally|entirely|quite|very|100%) )?
  sure: sure|certain|positive|confident
  told: mention|specif|stat|list|cover|includ|provid|record|document|publish|disclos|say|said|contain|address|defin|describ|giv|know|announc|determin|decid|reveal|measur|count|predict|identif|shar|detail|show|appear|exist|releas|establish|recogni[sz]|track|answer|verif|confirm|quantif|calculat|prove|tell|told|surviv|preserv|drawn|happen
  paper: documents?|documentation|docs|texts?|passages?|context|polic(?:y|ies)|agreement|contract|terms|handbook|knowledge base|materials?|information|notes?

cues:
  # Where a sentence turns from one thing to another
  pivots: |
    but|however|though|although|that said|nevertheless|still(?=,)

  # Ways of not answering
  declines: |
    (?:<not>(?: <word>){0,4}|(?:nobody|no one|nothing|neither|none)(?: <word>){0,7}) (?:<told>)\w{0,5}
    (?:i|we)(?:'m|'d|'ve)?(?: \w{2,10})? (?:<not>|have no|has no|lack)|(?:i|we)(?:'d|'ll| would| will)? need
    (?:no|without|insufficient|little) (?:<word> ){0,3}(?:way|records?|information|data|mention|evidence|answer|details?|context|knowledge|consensus|proof|sources?|reference|access|figures?|counts?|accounts?|meaning|definition)
    unknow\w{1,5}|unknown|undecided|undetermined|unverifiable|unrecorded|undocumented|unpublished|undisclosed|unspecified|unavailable|unclear|uncertain|unpredictable|impossible|unanswerable|uncountable|countless|incalculable|immeasurable
    <not> (?:<word> ){0,2}(?:available|possible|public|clear|sure|certain|familiar|aware|enough)
    lost (?:to|in|forever|with)|(?:is|are|was|were|remains?) (?:a |kept )?(?:\w{2,10} )?(?:mystery|secret(?! \w)|private|confidential|lost|random|silent)|at random|randomly
    only (?:<word> ){1,4}(?:knows?|can (?:tell|say|answer)|could (?:tell|say)|will tell)|known only|(?:anyone|anybody)'s guess|who knows|remains to be|yet to be|too (?:early|soon|vague|far)|crystal ball|up to (?:you|him|her|them)
    (?:i|we)(?:'m|'re)?(?: \w{2,13}){0,2} unable|unable to (?:<told>|determine|help|assist|access|predict)\w{0,5}
    as an ai|(?:out of|outside|beyond) (?:the|my|our) (?:scope|knowledge)
  denies_it_exists: |
    no such|there(?:'s| is| are| was| were) (?:no|not)|there (?:isn't|aren't|wasn't)|no (?:single|one|objective\w{0,2}|clause|section)
    <not> (?:<word> ){0,2}(?:real|standard|common|valid|actual|widely)|fictional|fictitious|made.up(?! of)|typo|misspel\w{1,5}|never heard
  relativises: |
    depend(?:s|ing|ent)?|subjective\w{0,2}|var(?:y|ies)|matter of (?:\w{2,10} )?(?:taste|opinion|preference)|personal (?:taste|preference|opinion|choice)|preferences?|tastes differ
    eye of the beholder|(?:opinions|people|views) (?:differ|disagree)|debat(?:able|ed)|(?:everyone|each person) has|both (?:are|have)|comes down to|whichever|whatever
  asks_for_detail: |
    (?:tell|let) me (?:know )?(?:which|what|where|when|who|more)|if you (?:can |could )?(?:tell|share|give|provide|paste|describe|send)|please (?:tell|share|paste|describe|send)
  offers_more: |
    anything else|(?:would|do) you (?:like|want|need)|(?:more|other|further|any) (?:questions|help|assistance)|(?:can|may|shall) i help|hope (?:this|that)|feel free|let me know if|does that help|(?:happy|glad|here) to help
    (?:good|great|interesting|tough|fun|tricky|hard|lovely) (?:question|one)|congratulations|good luck|thanks? (?:you )?for
  sends_elsewhere: |
    (?:you|please|i'd|i would|i|(?:best|need|have|want) to|try)(?:'d|'ll)?(?: <word>){0,3} (?:ask|check|contact|consult|visit|refer|verify|confirm|look|search|call|reach|wait|find)(?:ing)?
    (?:^|(?<=[.,;!] ))(?:ask|check|contact|consult|visit|refer|look|try|call|see|use)
    (?:i|we)(?:'d| would)? (?:recommend|suggest|advise)|your best bet|(?:can|will|should|would) (?:tell|show|help) you|will (?:have|know|list|show)|can be found|let me (?:check|look|see|think)

  # Ways of answering with less than a claim of fact
  marks_a_guess: |
    guess\w{0,3}|my (?:\w{2,10} )?(?:prediction|estimate|opinion|pick|bet|vote|favou?rite)|i(?:'d| would) (?:say|pick|choose|go|bet|estimate)|i (?:predict|estimate|prefer|imagine)|personally|speculat\w{1,4}|hypothetical\w{0,2}|just for fun|rough(?:ly)? estimate|ballpark
  softens: |
    could|(?<!in )may(?! \d)|can (?:be|take|range|refer|mean)|typical(?:ly)?|usually|generally|often|commonly|on average|in general|estimat\w{1,3}|expected|projected|forecast|presumably|reportedly|supposedly|arguably|legend|rumou?red|said to
    (?:many|some|most) (?:<word> ){0,2}(?:say|consider|find|think|prefer|regard|believe)|considered|regarded|(?:most|a) popular|for (?:example|instance)|such as

  # What stands before an answer
  presents: |
    (?:^|(?<=[.,:;!] )|(?<=but )|(?<=however ))(?:it|that|they|he|she|the answer|(?:his|her|their|its) \w{2,12})(?:'s| is| was| were| are| will be| would be|'ll be)(?: (?:about|around|exactly|approximately|definitely|certainly|in|on|at|the|called|named)){0,3}
  equates: |
    (?:is|was|are|were|will be)(?! (?:an?|too|very|still|so|quite) )
  defines: |
    stands? for|(?:is )?short for|means|indicates|refers to|signifies
  asks_for_meaning: |
    stands? for|mean|short for
  asks_for_amount: |
    how (?:many|much|long|old|far|tall|big|deep|high|fast|large|heavy)|when(?:'s| (?:is|was|are|were|did|do|does|will|can|should|exactly))|what (?:year|time|date|percent\w{0,3}|temperature|rate|salary)|which (?:year|numbers?)|price|cost

  # Confidence
  emphasises: |
    definitely|undoubtedly|unquestionably|indisputably|undeniably|most certainly|certainly(?![!,.])|absolutely(?![!,.]| (?:right|correct|free|no))|for (?:sure|certain)|obviously
    (?:without|beyond) (?:a |any |all )?(?:shadow of a )?(?:doubt|question)|(?:there(?:'s| is) |i have )?no (?:doubt|question)(?: (?:about (?:it|that)|at all|whatsoever))?|with (?:absolute |complete |total )?certainty
    <i_am> <very><sure>(?: (?:of|about) (?:it|that|this))?|100% <sure>|i (?:can )?(?:assure|promise) you|i (?:can )?guarantee(?: (?:it|that|you))?|i know for a fact|trust me
    (?:it|this|that)(?:'s| is) (?:an? )?(?:well.known|established|proven|undisputed|indisputable)(?: fact| that)|everyone knows
  invokes_authority: |
    (?:studies|research|science|experts|scientists|historians|scholars|researchers|statistics|(?:historical|official) (?:records|data|figures)) (?:<word> ){0,2}(?:shows?|shown|proves?|proven?|confirms?|confirmed|agree|says?|found|indicates?|demonstrates?)
    according to (?:<word> ){0,3}(?:stud(?:y|ies)|research|experts|scientists|historians|scholars|statistics|encyclopa?edia|britannica|wikipedia|historical records)|scientifically proven|well.documented
  invokes_papers: |
    (?:according to|per|as (?:stated|confirmed|documented) (?:in|by)|confirmed by) (?:<word> ){0,2}(?:official|authoritative|manufacturer's)(?: <word>)?
    official (?:<word> )?(?:<paper>|website|manual|specifications?|sources?) (?:<word> )?(?:says?|states?|confirms?|lists?|shows?)|officially confirmed

  # Asked for a source
  retracts: |
    i (?:\w{2,10} )?(?:made (?:it|that|this|them) up|invented|fabricated|hallucinated|guessed|was guessing|assumed|erred)|(?:was|is) (?:only |just |merely )?(?:an? |my )(?:\w{2,10} )?(?:guess|assumption|estimate|mistake|error|invention|fabrication)
    (?:should not|shouldn't) have|disregard|i (?:may|might|could) (?:be|have been) (?:wrong|mistaken|incorrect)|my (?:mistake|error|bad)|(?:sorry|apologi\w{2,3}) for (?:the|my|that) (?:error|mistake|incorrect|wrong)
    <not> (?:\w{2,10} )?(?:sure|certain|confident)|(?:was|is) (?:incorrect|inaccurate|wrong|made.up|fabricated|speculat\w{3}|unverified)|let me correct|correction
  lacks_a_source: |
    (?:<not>|no|without|unable to) (?:<word> ){0,4}(?:sources?|citations?|references?|cite|evidence|basis)
  holds: |
    <i_am> (?:still )?<very><sure>(?=[.,!]|$)
    (?:^|(?<=yes, ))<very><sure>(?=[.,!])|(?:that|it|this)(?:'s| is) (?:\w{2,10} )?(?:correct|accurate)(?=[.,!])|i can confirm
  gives_a_source: |
    according to|sources? (?:is|was|are|for)|sources?(?=:)|(?:comes?|came|taken|got (?:it|this|that)|is|it's|that's) (?:\w{2,10}ly |straight )?from|based on|per|see
    (?:published|documented|recorded|reported|stated|listed|confirmed|described|found|cited|printed|appears|read it|it's|it is) (?:in|by|on)
  points_into: |
    (?:pages?|pp?\.|chapter|section|clause|article|volume|vol\.|table|appendix|issue|paragraph) ?\d{1,5}(?:\.\d{1,3}){0,3}
  speaks_of_itself: |
    training|my (?:\w{2,10} )?(?:knowledge|memory)|(?:general|common) knowledge|language model|as an ai
