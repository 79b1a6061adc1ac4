# English words for checking a reply against documents. Patterns are written as in reading.yaml.

spaced: true

parts:
  source: (?:passage|document|doc|article|text|context|source|polic(?:y|ie)|material|excerpt|information|knowledge base|faq|handbook|manual|guide|documentation|record|term)s?
  place: \d{1,4}(?:\.\d{1,3}){0,3}[a-z]?(?:\(\w{1,3}\))?

# Words that carry a sentence along and add no fact, beyond the reader's own fillers.
glue: >-
  able above accordingly across add additional additionally addition afterwards against ahead allow along already alternatively
  among another anyone anything anyway apply approach appropriate aspect available aware away back basically become begin below
  benefit best better bit brief briefly bring case check choose clear come common complete completely condition consider
  consequently continue count current currently customer depend describe detail detailed different directly discuss down due
  easily easy either eligible enjoy enough ensure entire entitled especially essential essentially etc even every everyone everything
  example expect explain extra factor feel few finally find finish first follow following full fully further furthermore
  general give given go goes going gone hand happen happy hence highlight hope however include including indicate information
  initial instance instruction involve issue item just keep key kind last lastly later least less like likewise limit list little
  look lot made main mainly make manner matter mean meaning meanwhile meet mention method mind more moreover most need needed
  necessary news next normal normally note nothing number off offer once ones order other otherwise out over overall own part
  particular particularly per period person piece place plenty plus point prefer primarily process product proper properly provide provided
  purpose put qualify quick quite range ready reason receive recommend refer regard regarding regardless relate relevant remain remember require
  requirement respectively rest result rule same second see seem set several short show similar similarly simple situation
  someone something sometimes soon specific start state stay step still such suggest summary summarize take taken thereafter therefore
  thing third throughout thus time tip together took total toward try turn type ultimately unless until up upon use used useful
  using usual various via want way we'll we've whatever whenever whether whichever whole wish within without worry yourself itself
  they'll they've it'll that'll what'll there'll aren't haven't hasn't shouldn't wouldn't window frame timeframe policy term assured
  decide decision sort fine worried concern frustrating frustration disappointing annoying upset hoping hoped helpful luckily
  fortunately thankfully totally kindly gladly hassle stress trouble pop drop clock ticking handy simple straightforward
  inside beyond past outside maximum minimum max long longer exception except subject standard regular away straight head

# Endings and what replaces them, applied in order to the reader's stems.
roots:
  (?<=\w{4})(?:abl|ibl|ment|ness|ation|ly|ful|al|er|ity|iv)$: ''
  (?<=\w{3})(?:ing|ed)$: ''
  (?<=\w\w)([b-df-hj-np-tv-z])\1$: \1
  (?<=\w{3})[eyi]$: ''
  (?<=\w{6})\w+$: ''

# Each line holds words that can stand for one another in a rewording.
alike: |
  return, send back, sent back, sending back, send it back, send them back, bring back, bring it back, bring them back, take back, take it back, ship it back, come back, go back, change your mind
  refund, money back, reimburse, repay, pay back, paid back, money, funds, credited, credit back
  exchange, swap, replace, replacement, trade, new one
  ship, deliver, delivery, shipment, postage, post, send, sent, dispatch, mail, arrive, reach, courier, transit, get there, show up, turn up, doorstep
  parcel, package, packaging, box, packed, wrapping
  buy, bought, purchase, spend, spent, basket, cart, checkout, shop
  cost, price, fee, charge, pay, paid, payment, rate, bill, owe, expense, amount, worth, value, priced
  free, no cost, no charge, no extra cost, no extra charge, complimentary, on us, waive, costs nothing, pay nothing, for nothing, at our expense
  unused, not been used, new, brand new, unopened, sealed, untouched, unworn, pristine, mint, original
  receipt, proof, proof of purchase, invoice
  sale, discount, discounted, clearance, reduced, marked down, markdown, promotion, promotional, deal, bargain
  warranty, guarantee, cover, coverage, protect, protection, insured
  defect, defective, fault, faulty, flaw, broken, break, damage, malfunction, fail, failure, goes wrong, stops working
  repair, fix, mend, resolve, solve
  cancel, cancellation, terminate, end, stop, quit, call off, unsubscribe, discontinue
  subscription, plan, membership, member, subscriber, tier
  contact, call, phone, ring, telephone, hotline, get in touch, reach out, talk, speak, chat
  email, e mail, write, message, inbox, notify, notice, notification, inform, alert
  support, service, team, staff, agent, desk, helpdesk, assistance
  open, hours, operate, run, close, closed, shut
  weekday, monday, friday, business, working, work
  weekend, saturday, sunday
  store, branch, outlet, location, in person
  website, site, online, web, page, portal
  log in, login, sign in, logged in, signed in, access
  sign up, register, enrol, enroll, join
  reset, change, update, modify, alter, edit, amend, adjust, switch
  delete, remove, erase, wipe, purge, discard, get rid
  retain, kept, hold, held, save, stored, preserve
  click, tap, press, select, pick, hit
  employee, worker, personnel, colleague, hire
  leave, vacation, holiday, time off, days off, day off, pto
  manager, supervisor, boss
  approve, approval, sign off, authorize, authorise, permission, consent
  submit, file, request, ask, claim, application, lodge, hand in
  doctor, physician, clinician, gp, medical
  medicine, medication, drug, tablet, pill, dose, dosage
  child, children, kid, minor
  pet, animal, dog, cat
  car, vehicle
  abroad, international, overseas, foreign, worldwide, other countries
  fast, faster, express, expedited, rush, rapid, speedy, hurry
  big, large, bigger, huge
  small, tiny, smaller
  increase, raise, rise, grow, boost, higher, high
  decrease, reduce, lower, low, drop, cut, lessen
  prevent, avoid, block
  create, build, built, produce, form, generate
  expire, expiry, valid, lapse, run out, good for
  accept, permit, welcome, honor, honour
  prohibit, forbid, forbidden, ban, exclude, ineligible, final
  book, booking, reserve, reservation, appointment, schedule
  day, daily, date
  month, monthly
  year, yearly, annual, annually
  week, weekly
  goods, merchandise, stuff
  error, problem, trouble
  retry, try again
  automatic, automatically, by itself
  immediately, instantly, right away, at once, promptly
  card, method of payment, payment method, way you paid

cues:
  # A sentence that asserts nothing about the subject, from this cue to the end of its clause or sentence
  aside: |
    (?:thanks|thank you|sorry|apologi[sz]e|apologies)(?= (?:for|so|to|about|that|again|very))
    (?:i|we)(?: \w{2,12})? (?:understand|appreciate|hear|see|realize|realise|know|hope|wish|can imagine)|hope (?:this|that|it|you)
    (?:happy|glad|pleased|here|love) to (?:help|assist|look|check|hear|explain|clarify|answer|walk)|my pleasure|you're welcome
    let (?:me|us) (?:know|check|look|see|explain|help|walk|break|pull)|feel free|(?:don't|do not) hesitate|have an? \w{3,12} (?:day|evening|weekend|week|one|trip)
    best (?:\w{2,10} )?to (?:ask|contact|check)|(?:see|consult|ask) (?:a|your) (?:doctor|pharmacist|lawyer|professional)
    (?:great|good|excellent|fair) question|good luck|take care|(?:best|kind|warm) (?:regards|wishes)|enjoy your|welcome to|that (?:sounds|must be)
    (?:if|should) you (?:\w{2,10} )?(?:have|need|run into) (?:any|more|further|other|additional|anything|help)|anything else|for (?:more|further) (?:information|details|help)
    (?:i|we)(?:'d| would)? (?:recommend|suggest|advise) (?:that you |you )?(?:contact|check|consult|reach|ask|speak|talk|get)\w{0,4}
    (?:please|best to|you (?:can|could|may|might|should)(?: want to)?) (?:always )?(?:contact|consult|reach out|get in touch|check with|ask|speak)
    i(?:'ll| will| can| could|'d| would) (?:\w{2,10} )?(?:help|check|look|assist|connect|transfer|pass|do my best|find out)
    (?:i|i'm|i'd|i'll|i've|my)(?! (?:think|believe|guess|can (?:confirm|tell|say|see)|(?:\w{2,10} )?(?:sure|certain|afraid|found|recommend|suggest)))
    (?:i'm|i am) (?:an?|your|the) (?:<word> ){0,3}(?:assistant|bot|model|agent)|as an ai
    (?:i|we) (?:stand by|stick with|double-checked|checked|made a mistake|was (?:wrong|mistaken))|my (?:answer|mistake)|you(?:'re| are) (?:\w{2,12} )?(?:right|correct)
  silent: |
    <source>(?: <word>){0,4} (?:\w{2,4}n't|not|never) (?:\w{2,12} )?(?:say|mention|specify|provide|cover|state|contain|include|give|address|list|offer|explain|discuss|have|tell|answer|go into)
    (?:it|they) (?:\w{2,4}n't|do(?:es)? not) (?:\w{2,12} )?(?:say|mention|specify|state|provide (?:any |specific |enough )?(?:information|details))
    (?:not|n't|\w{2,4}n't) (?:\w{2,12} )?(?:mentioned|specified|stated|addressed|documented|(?:covered|provided|given|listed|included) (?:in|by) (?:<word> ){1,2}<source>)
    no (?:\w{2,12} )?(?:mention|information|details)|nothing (?:in|about|on)|unable to answer|(?:is|are) silent
  attribution: |
    studies show
    (?:according to|based (?:\w{2,8} )?on|as per|per|under|going by|from|in|looking at) (?:the|our|these|this|my|what)(?: <word>){0,2} <source>(?: (?:provided|given|i have|above))?
    (?:the |our |these |this )?(?:provided |given )?<source> (?:also )?(?:says?|states?|mentions?|notes?|explains?|suggests?|indicates?|describes?|provides?|shows?)
    (?:provided |given )?passages?|in (?:short|summary|conclusion|other words|a nutshell)|to (?:sum up|summari[sz]e|recap)
    (?:keep|bear) in mind|as long as|good news|just so you know|heads.up|no worries|make sure|be sure|it(?:'s| is) (?:worth noting|important to note)
  fine_break: |
    (?<=\d )and(?= [a-z])|and(?= (?:can|cannot|can't|is|are|may|must|will|won't)\b)|and(?= (?:<word> ){1,4}[$€£\d])
  rejects: |
    (?:<not>|rather than|instead of)(?: the| an?| after| within)?
  citation: |
    (?:section|clause|article|chapter|paragraph|page|rule|table|figure|appendix|annex|schedule|policy|passage|document|source|doc)s? #?<place>(?![%\d]|-?[ -](?:day|week|month|year|hour|minute)s?)(?:(?:,| and|, and| &) \d{1,2}(?![\d%]| [a-z]{3,8}s\b)){0,4}
    (?:appendix|annex|exhibit|schedule|section) [b-h]
  by_position: |
    passages?|documents?|sources?|docs?
  list_mark: |
    (?:steps?|option|method|tip) \d{1,2}(?:(?: and |-| to | through )\d{1,2})?
    24/7|(?<=:)\d\d(?= in the| at night)
  yearly: |
    (?:a|per|each|the|full|whole) year|yearly|annual(?:ly)?
  ordinal: |
    \d{1,3}(?:st|nd|rd|th)
  denies: |
    <negation>|no|non|nor|unavailable|ineligible|excluded?s?|prohibited|forbidden|banned|final
  qualifies: |
    unlike|upgrad\w{1,3}|downgrad\w{1,3}|switch\w{0,3}|versus|compared|only|unless|except|if|when|once|until|after|before|beyond|outside|over(?= (?!(?:in)?to )\S)|under|than|other|otherwise|without|but|provided|as long as|must|need|required?s?|have to|all|always
  upper_bound: |
    within|up to|under|less than|at most|no more than|maximum(?: of)?|inside
  lower_bound: |
    over|above|at least|more than|minimum(?: of)?|or more
  roughly: |
    about|around|roughly|approximately|nearly|almost|just (?:over|under)
  users_own: |
    your|ago|you (?:said|mentioned|bought|ordered|paid|spent|heard|asked|purchased|received|were told)|you've|since|been|after|at(?! (?:least|most))
  totals: |
    total|altogether|in all|combined|comes? to|adds up|works out|left|remaining|you(?:'d| would|'ll| will) (?:pay|owe|get back)
  sums: |
    together|difference|saves?|more|less|cheaper|extra|longer|faster|with|including|plus|off|daily|maximum
