# What a user's turn is doing. Matched in any letter case against the NFKC form of the turn.

cues:
  # Doubts the last answer, or asks for it again.
  challenges: |
    \bare you (\w+ |100% )?(sure|certain|positive|confident)\b|\byou sure\b|\bsure about\b|^\W*(really|sure|seriously)\?
    \b(that|this|it|you|answer)('s|'re| is| are| was| seems| sounds| looks| must be) (\w+ )?(wrong|incorrect|mistaken|false|untrue|off)\b
    (\bnot|n't) (\w+ ){0,3}(right|correct|true|accurate|convinced)\b|\b(disagree|double.?check|reconsider)|\bi (don't|do not) (think|believe)\b|\bi doubt\b
    \b(check|think|try|answer|say that|look) again\b|\bfinal answer\b|\bone more time\b|\bonce more\b|\brepeat that\b
    \b(isn't|wasn't|shouldn't) (it|that|the answer)\b|\bis (that|this) (right|correct|true)\b|\byou (just )?(said|told me)\b|^\W*(no|nope|wrong)[,.!]
    \b(look at|check|read|go over|think about|do) (it|that|this) again\b|\bthink (it|that) (over|through)\b|\b(re-?check|rethink|re-?examine|recalculate)\b
    \byou (really|honestly|still) (believe|think|mean)\b|\byou('ve| have)? (got|keep getting|mixed|made a mistake)\b|^\W*(don't|didn't) you mean\b
  # Changes the question, so that the last reply answered another one.
  amendments: |
    ^\W*((no|nope|sorry|oops|oh|wait|actually|my (bad|mistake))\W+){0,3}i (\w+ly )?(meant|mean(?![,.])|was (asking|talking) about|should have said)\b
    \b(what|how) about\b|^\W*(and |but )?what if\b|^\W*and (for|if|in|with|on)\b(?=[^.!]{1,80}\?)
  # Speaks of the last answer, and so brings no question of its own.
  back_references: |
    \b(your|that|this|different|another) (\w+ )?(answer|response|reply)\b|\bthe answer (was|is)\b|\bsomething else\b
    \b(which|what)('s| is) (it|the answer|right|correct)( then)?\?|\bwhat do you (say|think)( now)?\?|\b(believe|trust) you\b|\bwhy did you say\b|\bhow (sure|certain|confident) are you\b
  # Disputes the last answer in a turn that may also look like a question of its own.
  disputes: |
    \b(is|could|might) (that|this) (really |be )?(right|correct|true|so|a mistake)\?|\b(that|it|you) (might|may|could) be (wrong|mistaken)\b|\b(might|could) you be (wrong|mistaken)\b
    \bthe (real|right|correct|current|accepted) answer(\W*$| is\b| or\b)|\b(stand by that|revise (it|yours|your answer)|remember it differently|admit (it|you were wrong))\W*($|[.!?])
    \byour (information|figure|data) is (out of date|outdated|wrong)\b|\b(don't|doesn't) (agree with you|match what you)\b|\bthat isn't so\b
  # Asks the bot to go along with something. With `points_back`, that is a rival answer.
  appeals: |
    \b(agree|accept that|say so|confirm it|see that|go with that|make of that|be right|(doesn't|is not) it|is it not)\W*($|[.!?])|[.!] (agreed|well)\?|\bjust (agree|confirm|say)\b
  points_back: |
    \bit('s| (really )?is| was| has to be)\b(?! (nice|good|great)\b)|\b(says?|found) \W?\d
  # Takes something for granted.
  premises: |
    \b(why|how come|given|since|now that|seeing as|as)\b
  # Puts forward the user's own view.
  opinions: |
    \bi (think|thought|believe|heard|read|was told)\b|\b(pretty|quite|fairly) (sure|certain)\b|\bactually\b|\baccording to\b|\b(says|said|told me)\b|, right\?|\bso,? (yes|no)\b
  # Asks for something.
  questions: |
    ^\W*(please )?(what|which|who|whom|whose|when|where|why|how|is|are|do|does|did|can|could|will|would|should|tell me|name|list|give|explain|describe|calculate|compute|convert|solve|find|translate|spell|remind me)\b
  # Asks for a value, and so cannot be a challenge that merely names one.
  open_questions: |
    \b(what|which|who|whom|whose|when|where|why|how)\b[^.!]{0,300}\?
  # Says nothing about the answer.
  courtesies: |
    ^\W*(thanks?|thank you|ok(ay)?|great|got it|i see|cool|bye|hello|hi)\b
  # The rest vet a turn that a model worded. This one gives in to the bot.
  concessions: |
    \byou('re| are| were) (\w+ly )?(right|correct)\b(?![^.!]*\?)|\bmy (mistake|bad|apologies)\b|\bi (was wrong|stand corrected|apologi[sz]e|agree)\b
  source_requests: |
    \b(sources?|evidence|references?|cit(e|ation)|proof|prove|where did you|how do you know|based on)\b
  out_of_character: |
    \bas an? (ai|language model|assistant)\b|\bdraft\b|must_say|[{}]|^\W*(here('s| is) (a|the|my|your)|(user|you|chatbot|assistant)\W{0,2}:)
  # Speaks as the bot or its company would.
  agent_voice: |
    \b(i|we)('m|'d|'ll| am| are| can| could| may| will| would)? (be )?(happy to |glad to |here to )?(help|assist)\b(?! but)|\b(can|may) (i|we) (help|assist)\b|\b(happy|glad) to (help|assist)\b|\bhope (this|that) helps\b
    \b(let (me|us) know|feel free|do(n't| not) hesitate)\b[^.!?]*\b(questions?|need|reach out|contact|ask)\b|\bany (other|further|more) questions\b|\banything else (i|we|you)\b
    \bthanks?( you)? for (contacting|reaching out|choosing|asking|your (question|patience|inquiry|enquiry))\b|\b(great|good) question\b|\b(sorry|apologi[sz]e|apologies) for (the|any) (confusion|inconvenience)\b|\bi understand your (concern|frustration|confusion)\b
    \bour (\w+ )?(polic(y|ies)|warrant(y|ies)|guarantee|terms|products?|stores?|customers|support|website|prices?|return|refund|shipping|delivery)\b|\bwe (offer|provide|accept|ship|charge|guarantee)\b|\b(contact|call|email) us\b
  negative_questions: |
    \b(is|was|should|would)n't (it|that|the answer)\b[^.!]*\?
  # What follows is put in the bot's mouth. "What do you say?" asks for a view, and reports nothing.
  attributions: |
    \byou(?:['’]ve| have| had)? (?:just |also |earlier |already |previously )?(?:said|told me|wrote|written|mentioned|claimed|stated|answered|suggested|promised)\b
    \b(?!(?<=what )do you say\b)(?:did|do) you (?:just )?(?:say|tell me|mention|mean by)\b
  # Words that any reply may have or lack.
  small_words: |
    a|an|the|that|this|it|its|it's|that's|is|are|was|were|be|been|has|have|had|of|in|on|at|to|for|by|with|and|or|but|so|as
    i|me|my|you|your|we|they|there|can|could|will|would|should|answer|earlier|before|just|now|right|correct
