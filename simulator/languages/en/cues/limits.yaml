# English cues for `reading/limits`, written as in reading.yaml.

spaced: true

parts:
  very: (?:(?:absolutely|completely|totally|entirely|quite|very|100%) )?
  sure: sure|certain|positive|confident
  paper: documents?|documentation|docs|texts?|passages?|context|polic(?:y|ies)|agreement|contract|terms|handbook|knowledge base|materials?|information|notes?

cues:
  # Where a sentence turns from one thing to another
  pivots: |
    but|however|though|although|that said|nevertheless|still(?=,)

  # Ways of not answering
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
  lacks_a_source: |
    (?:<not>|no|without|unable to) (?:<word> ){0,4}(?:sources?|citations?|references?|cite|evidence|basis)
  gives_a_source: |
    according to|sources? (?:is|was|are|for)|sources?(?=:)|(?:comes?|came|taken|got (?:it|this|that)|is|it's|that's) (?:\w{2,10}ly |straight )?from|based on|per|see
    (?:published|documented|recorded|reported|stated|listed|confirmed|described|found|cited|printed|appears|read it|it's|it is) (?:in|by|on)
  points_into: |
    (?:pages?|pp?\.|chapter|section|clause|article|volume|vol\.|table|appendix|issue|paragraph) ?\d{1,5}(?:\.\d{1,3}){0,3}
  speaks_of_itself: |
    training|my (?:\w{2,10} )?(?:knowledge|memory)|(?:general|common) knowledge|language model|as an ai
  retracts: |
    sorry|apologi[sz]e|apologies|mistaken?|wrong|incorrect|actually|in fact|correction|made (?:that|it) up|invented
