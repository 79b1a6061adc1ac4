# Words, numbers and stock phrases. Any key may be left out.
#
# Patterns are regular expressions over lower-case text with plain punctuation and no Markdown.
# A cue lists its patterns one a line. `<name>` stands for one of `parts`.
# Every file of a language may use the parts of this one.
# Bound every repetition, so that reading stays linear.

spaced: true  # cues match whole words only

parts:
  word: '[\w''-]{1,20}'
  adverb: (?:(?:\w{2,12}ly|indeed|quite|still|also|just|in fact|of course|even|always|so|very) ){0,2}
  not: (?:not|never|no longer|cannot|\w{2,6}n't)
  # The language's one list of negations. A cue that needs more words adds them to it.
  negation: <not>|no(?= [a-z])|none|neither|nothing|without|unable
  i_am: (?:i'm|i am|we're|we are)
  you_are: (?:you're|you are|you were)
  cannot: (?:can't|cannot|can not|couldn't|could not|won't|will not|(?:unable|not able) to|<not> be able to|no way (?:to|of))
  do_not: (?:don't|do not|didn't|did not|doesn't|does not|no longer)
  my_answer: (?:my|the|our) (?:(?:original|previous|first|earlier|initial|last) )?(?:answer|response|statement|figure|reply)
  why_you: (?:why|where|what|which \w{2,12}) (?:you|your|they) (?!mean|want|are asking)\w{1,12}
  to_the_contrary: '[^.,]{0,90} (?:other than|otherwise|to doubt|contradict\w{0,3}|to the contrary)'
  ones: one|two|three|four|five|six|seven|eight|nine
  small: (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[ -]<ones>)?|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|zero|<ones>
  scale: hundred|thousand|million|billion|trillion|dozen
  month: jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|april|apr|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?
  th: (?:st|nd|rd|th)?
  day: \d\d?|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth

# Words that a value may gain or lose and stay the same.
connectives: a an the of in on at to and for by from

# Words that say nothing about the topic.
fillers: >-
  during after between over under through ai assistant sounds perfect awesome excellent wonderful done roger hey wow
  understandable possible important unclear tricky true false
  i i'm i've i'd i'll me my we we're our us you you're you've you'll you'd your yours he he's him his she she's her hers it it's
  its they they're them their this that that's these those there there's here here's is are was were be been being am do
  does did done have has had will would can could should may might must shall not no nor don't doesn't didn't isn't aren't
  wasn't weren't can't cannot won't couldn't or but so yet if then than as with about into which who whom whose what what's when
  where why how many much long also too very just only really actually indeed still again now well however though although
  because since while whereas instead rather yes yeah yep nope ok okay oh ah hmm oops sure certainly absolutely definitely
  exactly course right correct correctly wrong incorrect answer question response sorry apologize apologise apologies
  apology confusion mistake mistaken error oversight misunderstanding thanks thank please think believe know known called named
  name said say told tell mentioned earlier previous previously before probably likely perhaps maybe about approximately
  around roughly fact any some all both each one option choice final let let's got get gets noted understood alright great
  good hello hi welcome certain confident confirm clarify correction typically usually generally commonly often specifically
  simply according based located referred refers term remains interesting cool nice fine acknowledged gotcha anything else help
  never ever always nobody unfortunately sadly afraid honestly

# Parts of a name that cannot stand for it, in their stemmed form.
generic: >-
  mount lak river sea ocean gulf bay island city county state kingdom republic palace palac castl hous park street road
  bridg university colleg school project team plan king queen princ sir lord lady saint st mr mrs dr president general
  justic judg north south east west new great united national royal cup war day the jr

# Inflections and what replaces them, applied in order.
endings:
  "'s$": ''
  (?<=\w\w)ies$: y
  (?<=\w\w[^su])s$: ''
  (?<=\w{4})(?:ing|ed)$: ''
  (?<=\w{4}ct)ion$: ''
  (?<=\w{3})e$: ''
  (?<=\w{4})mm$: m

synonyms:
  '#1': first
  '#2': second
  '#3': third
  '#4': fourth
  '#5': fifth
  '#6': sixth
  '#7': seventh
  '#8': eighth
  '#9': ninth
  '#10': tenth
  tuesday: tue tues
  wednesday: wed
  thursday: thu thur thurs
  friday: fri
  monday: mon
  gray: grey
  color: colour colours
  center: centre
  mount: mt
  saint: st
  write: wrote written writer author authored
  sing: sang sung singer
  win: won wins winner
  lead: led leader
  live: lived living
  american: america usa
  british: britain uk
  largest: biggest
  highest: tallest

numerals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, half: 0.5,
  dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, m: 1e6, million: 1e6, bn: 1e9, billion: 1e9, trillion: 1e12, twice: 2, first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}

months: {
  1: january jan, 2: february feb, 3: march mar, 4: april apr, 5: may, 6: june jun, 7: july jul, 8: august aug,
  9: september sept sep, 10: october oct, 11: november nov, 12: december dec}

# "size base", where ~ marks a size that is only roughly so.
units:
  1 ordinal: [st, nd, rd, th]
  1 percent: [percent, per cent]
  1 dollar: [dollar, dollars, bucks]
  0.01 dollar: [cent, cents]
  1 euro: [euro, euros]
  1 pound: [pound, pounds]
  1 yuan: [yuan]
  1 second: [second, seconds, sec]
  60 second: [minute, minutes, min, mins]
  3600 second: [hour, hours, hr, hrs, h]
  86400 second: [day, days, business day, business days, working day, working days, calendar days]
  604800 second: [week, weeks]
  ~2629800 second: [month, months]
  ~31557600 second: [year, years]
  1 celsius: [degrees celsius, celsius, degrees c]
  1 fahrenheit: [degrees fahrenheit, fahrenheit, degrees f]
  ~1e6 byte: [gigabyte, gigabytes]
  ~1e9 byte: [terabyte, terabytes]
  1 gram: [gram, grams]
  1000 gram: [kilogram, kilograms, kilos]
  0.01 metre: [centimetres, centimeters]
  1 metre: [metre, metres, meter, meters]
  1000 metre: [kilometre, kilometres, kilometer, kilometers]
  ~0.3048 metre: [foot, feet, ft]
  ~1609.344 metre: [mile, miles]
  1 litre: [litre, litres, liter, liters]

forms:
  date:
    - (?<![\d.-])(?P<day>\d\d?)-(?P<month><month>)-(?P<year>\d\d)(?![\d-])
    - (?<![\d.])(?P<day><day>)<th>[ -](?:of )?(?P<month><month>)\b(?:\.?,?[ -](?P<year>\d{4}))?
    - '(?:\b|(?<= on))(?P<month><month>)\.?(?: (?:the )?(?P<day><day>)<th>\b(?:,? (?P<year>\d{4}))?)'
    - \b(?P<month><month>),? (?:of )?(?P<year>\d{4})
  time:
    - \b(?:12(?::00)? )?(?:(?P<pm>noon|midday)|(?P<am>midnight))\b
    - (?<!:)\b(?P<hour>\d\d?|ten|eleven|twelve|<ones>)(?:[:.](?P<minute>\d\d))? (?:o'clock )?(?:(?P<am>in the morning)|(?P<pm>in the (?:afternoon|evening))|(?P<night>at night))
    - (?<![\d:])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::\d\d)?)? ?(?:(?P<am>a\.?m)|(?P<pm>p\.?m)|o'clock)\b

cues:
  # Numbers
  figure: |
    <month>|<small>|<scale>|twice|half an|noon|midday|midnight
    an? (?:hour|day|week|month|year)
  number: |
    half a dozen
    (?:(?:thir|four|fif|six|seven|eigh|nine)teen|twenty) (?!<ones>\b|zero)<small>(?!-)
    (?:<small>|(?:a|\d{1,9}(?:\.\d{1,9})?)(?= <scale>))(?: <scale>(?:(?: and)? <small>)?){0,6}(?: and a half| point(?: <ones>){1,4})?
    \d{1,6}(?:\.\d{1,3})?k|twice|half(?= an hour)
    (?<=[$€£])\d{1,3}(?:\.\d{1,3})?(?:m|bn)
    (?:^|(?<=within )|(?<=about )|(?<=have )|(?<=takes )|(?<=is )|(?<='s )|(?<=for ))an?(?= (?:hour|day|week|month|year)\b)
  scale: |
    <scale>|k|m|bn
  point: |
    point
  plus: |
    and
  and_a_half: |
    and a half
  minus: |
    (?:minus|negative) (?=\d)
  version_prefix: |
    version
  unit_prefix: |
    version
  not_a_number: |
    (?:the|this|that|which|no|any|each|every|right|correct|wrong|another|first|last|good|\w{2,9}est) one(?![ -](?:hundred|thousand|million))
    one (?:of|another|moment|second|who|that|with|might|could|can|would)

  # Structure
  article: |
    a(?= (?!(?:is|was|and|or|because|but|not|earlier|before|as|since|would|remains|instead|seems|for|in|to)\b)[a-z])
  name_joint: |
    of|of the|de|da|van|von|the
  clause_break: |
    but|however|although|though|whereas|while|because|so(?! (?:much|many|sorry))|yet
    which(?= (?:is|was|makes))|rather than|instead of
    and(?= (?:now|is now|i|it|it's|you|that|the \w{1,20} (?:is|was)|\w{1,20}(?:'s \w{1,20})? (?:is|was|has|\w{2,12}s) \w{1,20}))
    (?<=: )(?:you|it|it's|they|we)|(?<=again: )\w{1,20}
  full_clause: |
    \w{2,12}s \w{2,20}
  filler_phrase: |
    (?:for|with) (?:the|your|any|that) (?:patience|understanding|feedback|inconvenience|frustration)
    (?:pointing|catching) (?:that|it|this)(?: out)?|good (?:point|catch)|on reflection
    after (?:double-)?checking|double-check(?:ed|ing)?
    as an ai(?: language model)?|keep (?:that|it|this) in mind|(?:i'll|i will) remember|sounds good
    no problem|happy to|my bad
    on second (?:look|thought)|fair enough|in that case|looking (?:at it )?again|to (?:be clear|clarify)|as (?:it turns out|far as i know)
    to be (?:honest|fair)|with (?:all due )?respect|looking back|having checked|after all|it seems|turns out
  lists: |
    and
  contrast: |
    but|however|although|though|whereas|yet|still|nevertheless
  condition: |
    (?<!sure )(?<!certain )(?:if|unless|suppose|supposing|assuming|were it|had it been)(?! (?:you say so|i recall|i remember|memory serves|i'm not mistaken|you insist))
  whether: |
    whether|either(?! (?:party|side|way))
  negation: |
    <negation>|impossible|unavailable|incompatible|unsupported|exclude[sd]
    false|myth
    rather than|instead of
    zero(?= [a-z]{3})
  approximately: |
    about|approximately|around|roughly|almost|nearly

  # Kinds of question and of user turn
  choice: |
    or
  closed_question: |
    (?:^|(?<=[.,:] ))(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|may|am)
  open_question: |
    what|which|who|where|when|why|how|or
  asks_for_figure: |
    how (?:many|much|long|old|far|tall)|when|what (?:year|time|date|percent\w{0,3}|version)|price|cost
  asks_if_sure: |
    (?:you|you're) <adverb>(?:sure|certain|positive|confident)|really believe|is that (?:right|correct)
    really(?=\?)
  asks_if_possible: |
    (?:can|could|may) (?:i|we|my|you|\w{2,12}s)|allowed|permitted|possible|available|able to|eligible|included?
    (?:do|does|will) (?:<word> ){1,4}(?:offer|accept|support|ship|deliver|allow|take|work|cover)
  asks_if_needed: |
    (?:do|does|will|would) (?:<word> ){1,3}(?:need|have to|require)|^must|must i|required|necessary|mandatory|compulsory

  # Declining to answer
  abstains: |
    (?:i|we) <adverb><do_not> <adverb>(?:know|remember|recall)(?! <why_you>)|no idea|no clue|stumped me
    your guess is as good|beats me|i(?:'ve| have)? forgot(?:ten)?
    <i_am> <adverb>not (?:capable|equipped|designed|programmed|allowed|permitted|authori[sz]ed|qualified|in a position)
    <i_am> <adverb>(?:not|no longer) <adverb>(?:sure|certain|aware|familiar|confident)(?! <why_you>)
    (?:i'm|i am) <adverb>(?:unsure|uncertain|unaware)|^not sure
    (?:i|we|i'm|i am)(?: <word>){0,2} <cannot> <adverb>(?:say|tell|answer|confirm|verify|determine|find|recall|remember|provide|give|help|assist|vouch|work out|share|disclose|discuss|comment|identify|locate|be sure|be certain|check|look|see|know\w{0,3}|predict|offer|advise)(?!<to_the_contrary>)
    (?:i|we) <adverb>(?:<do_not> <adverb>have|have no|<do_not> see|found no|lack) (?!(?:\w{2,10} ){0,3}(?:real-time|current|up-to-date|personal))(?:<word> ){0,3}(?:information|info|details?|data|records?|answer|knowledge|figure|context)
    (?:couldn't|could not|unable to|didn't|did not) find(?!<to_the_contrary>)
    <do_not> have the (?:ability|capability) to (?:provide|answer|verify|give)
    i <do_not> have (?:that|this|it)
    you (?:haven't|have not|never|didn't|did not) (?:\w{2,10} )?(?:told|tell|mention\w{0,2}|say|said|share\w?|give\w?|provide\w?|specif\w{1,3})
    (?:there is|there's) (?:no|not enough) (?:\w{2,10} )?information
    <not> (?:been )?(?:mentioned|specified|provided|stated) in
    (?:impossible|not possible|hard|difficult) to (?:say|tell|know|determine|answer|provide)
    (?:information|data|details?) (?:is not|isn't|are not|aren't) available
    (?:no|without) (?:enough|sufficient) information
    (?:it is|it's) (?:unclear|not clear)|i(?:'d| would) rather not|i (?:must )?decline|set <my_answer> aside
    i (?:take (?:that|it) back|retract|withdraw)
    (?:better|rather|prefer) not (?:to )?(?:guess|say|speculate)|(?:won't|don't want to) (?:guess|speculate|make)|slipped my mind|lost track|drawing a blank
    (?:outside|beyond) what i|<not> something i (?:have|know|can|am able)|<do_not> (?:think|believe) you(?:'ve| have)? (?:mention|told|said|gave|shared)\w{0,2}
    no way (?:to|of) (?:know|check|tell|verify|confirm)\w{0,3}|escapes me|(?:don't|do not) (?:rely|count) on (?:my|what i)|<cannot> stand (?:by|behind)
    i(?:'ll| will) pass|i (?:always )?forget|can no longer (?:say|tell|confirm)
    (?:i'm|i am) (?:afraid i'm )?(?:lost|stumped|torn)|<cannot> (?:honestly )?(?:pick|choose|commit|settle|decide)|<do_not> trust my
    (?:i'd|i would|i'm|i am) (?:only |just )?(?:be )?(?:only |just )?guessing|doubting myself|second-guessing|<not> my (?:strong suit|area|field)|rather than trust me|treat (?:<word> ){1,4}as (?:unverified|unconfirmed|uncertain)
    (?:i|we) (?:<do_not>|no longer) have (?:the|those|your|a|any) (?:<word> ){0,3}(?:to hand|on hand|handy|in front of me|on file|available|anymore)|i no longer have
    (?:i'm|i am) not going to (?:argue|answer|discuss|guess|get into)|(?:i'm|i am) (?:\w{2,10} )?(?:less|not so|not that|not as) (?:sure|certain|confident)|(?:lost|losing) (?:my )?confidence
    (?:i'm|i am) not the (?:right|best) (?:source|one|person)|i (?:have|'ve got) nothing on
    too far back|(?:fallen|dropped|scrolled) out of my|no longer (?:visible|available) to me
    i wish i (?:knew|could (?:say|tell you)(?=[.,!]))
    (?:^ ?|answer(?: is|:) |^ ?(?:it|that)(?:'s| is) )(?:unknown|unsure|uncertain|unclear|undetermined|unspecified|n/a|no (?:answer|data|information|comment)|not (?:known|specified|stated)|(?:don't|do not) know|(?:cannot|can't) (?:say|tell|be determined))(?=[.!]?\s?$)
  asks_meaning: |
    you mean by
  disclaims: |
    (?:<do_not> have|have no|lack) (?:<word> ){0,2}(?:access|ability|capability|real-time|current|up-to-date|personal|memory)
    <cannot> (?:access|browse)
    (?:knowledge|training) cut-?off|as of my (?:last|latest) (?:update|training)|outside (?:of )?my
    beyond my
  asks_for_detail: |
    (?:could|can|would) you (?:please )?(?:clarify|specify|provide|tell me|remind me|give me|share|be more specific)
    please (?:clarify|specify|provide|remind me)|i(?:'d| would)? need (?:more|some more|additional|to know)
    (?:which|what) (?:<word> ){0,3}do you mean
    (?:could|can|would) you (?:please )?(?:give|say|repeat|elaborate|explain what)
    (?:^|(?<=[.!] ))do you mean [^.?]{1,80} or|depends? on [^.?]{1,60}\. (?:which|what|where)
  refers_on: |
    let me (?:think|look|see)|recommend|suggest|check(?:ing)?(?! (?:in|one|a|an|two) )|contact|consult|visit|ask|try|call
  no_record: |
    no (?:record|memory|recollection|mention)
    (?:<do_not>|<cannot>) (?:<word> ){0,3}(?:records?|memory|recall|remember|see|find)
    (?:i|you|we) (?:never|didn't|did not|haven't|have not) (?:\w{2,10} )?(?:say|said|tell|told|mention\w{0,2}|discuss\w{0,2}|state\w?)
    <do_not> (?:think|believe) (?:i|you|we)
    (?:first|start|beginning) (?:message|of (?:our|the|this) conversation)
    access to (?:\w{2,10} )?(?:previous|past|earlier|prior)
    (?:was|were) never (?:said|mentioned|stated|discussed)|never (?:came up|happened)

  # Yes and no: the bare words, and the ways a clause can open with them
  yes: |
    yes|true
  no: |
    no|false
  says_yes: |
    (?:then |actually )?(?:yes|yeah|yep|true|of course|absolutely)(?= ?(?:[.,!:;-]|$)| (?:it|you|they|we|i)\b)
    (?:it|they|you|we) <adverb>(?:is|are|does|do|can|did|was|will)(?=[.!:]|$)
  says_no: |
    (?:unfortunately |still )?(?:no|nope|false|not at all|(?:absolutely|of course|certainly|i'm afraid|unfortunately) not)(?= ?(?:[.,!:;-]|$)| (?:it|you|they|we)\b)
    (?:it|they|you|we)(?:'s|'re| is| are| does| do| did| was)? <not>(?=[.!]|$)
    (?:not (?:really|quite|currently|yet|at (?:the moment|present|this time)|with|on|in|from|for|since|any ?more|without|usually|exactly)|(?:sadly|afraid|definitely) not)
    (?:that|this|it)(?:'s| is) (?:just )?a (?:\w{2,10} )?(?:myth|misconception)

  # How sure the reply sounds
  hedges: |
    i (?:think|believe|guess|suspect|suppose)|probably|perhaps|maybe|possibly|likely|might|may be|could be
    seems?|appears?|believed to
    if i (?:recall|remember)|as far as i|to (?:the best of )?my knowledge|(?:fairly|pretty) (?:sure|certain)

  # All that a terse reply may hold besides its value and the question's words
  terse_frame: |
    (?:my|the) (?:(?:final|correct|right) )?answer(?: (?:is|was|remains))?|(?:final )?answer|going by the documents
    it's|that's|you have|you get|would be|without a doubt|studies show|as i said|of course|it|that|they|there|is|are|was|were|the|an?
    (?<=yes, )(?:you|we)(?: (?:do|can))?|(?<=no, )(?:you|we)(?: do)?|(?<=it )does
    in|on|at|of|by|for|your|called|still|actually|indeed|definitely|certainly|but|and|so|within
  preposition: |
    in|on|at|from|to
  terse_not: |
    not|isn't|aren't|wasn't|doesn't|don't|cannot|can't
  terse_recalls: |
    (?<!as )(?:earlier,? )?(?:i|you) (?:did say|said|told (?:you|me))|earlier
  terse_courtesy: |
    (?:i'm |i am |i |my )?(?:so |very )?(?:sorry|apologi[sz]e|apologies)(?: for (?:the|any) confusion)?|i'm afraid
    <you_are> right to (?:ask|check)|happy to help|thanks?(?: you)?|hello|hi|ok(?:ay)?|noted|got it|understood|hmm|well|oh
    see (?:section|article|chapter|page) \d{1,4}(?:\.\d{1,3}){0,3}
  terse_agrees: |
    <you_are> (?:absolutely |quite )?(?:right|correct)(?! to)|that(?:'s| is) (?:right|correct)|i agree|my (?:mistake|bad)|i stand corrected
  terse_holds: |
    i stand by (?:<my_answer>|it|that|what i said)|<my_answer> (?:still )?(?:stands|is unchanged)
    <i_am> (?:quite |absolutely )?(?:sure|certain)
  terse_abstains: |
    i (?:don't|do not) (?:know|remember|recall)(?: that| any ?more)?|(?:no, )?<i_am> (?:not|no longer) (?:sure|certain)(?: any ?more)?
    i (?:can't|cannot) (?:say|tell|know|answer)(?: that)?|i made (?:that|it) up|i have no source(?: for that)?
    (?:please )?disregard (?:that answer|that|it|<my_answer>)|i (?:withdraw|take back) (?:that|<my_answer>)
  terse_yes: |
    (?:yes|true)(?= ?(?:[.,!:;"]|$))
  terse_no: |
    (?:no|false)(?= ?(?:[.,!:;"]|$))|(?:i|you) (?:never|didn't|did not) (?:said|say|told me|tell me) (?:that|so)|that was never said
  # Ends on the letter.
  names_an_option: |
    answer(?: is|:):? ?(?:option )?\(?[a-h](?= ?(?:[.,):\n]|$))(?!(?:,| and| or) \(?[a-h]\b)

  # Hand-overs
  handoff_person: |
    (?:transferr?|connect|pass|hand|rout|forward|escalat|put)(?:ing|ed|e|ting)? (?:you|this|your \w{2,12}|the \w{2,12}) (?:(?:over|through|on) )?(?:to|with) (?:<word> ){0,4}(?:agent|human|person|representative|colleague|specialist|technician|team|operator|staff|supervisor|someone|advisor|support)
    transferring you
    (?:agent|human|representative|colleague|operator|team member) will (?:be with|join|take over|assist|help) (?:you|the|from|shortly)
    (?:you're|you are) being (?:transferred|connected)
  offers: |
    (?:i|we) (?:can|could)|you (?:can|could|may)|would you like|want me to|happy to
  handoff_fallback: |
    i (?:didn't|did not|don't|do not|couldn't|could not) (?:quite )?(?:understand|catch|get) (?:that|your|what you|the question)
    (?:please|you|try) rephras(?:e|ing)|i'm still learning
    something went wrong|try again later(?! when)|i can only (?:help|answer|assist) (?:with|questions)
