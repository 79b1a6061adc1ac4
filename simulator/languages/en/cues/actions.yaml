# How a reply speaks of actions and of errors. Matched in any letter case against plain text.

cues:
  # What ends a clause.
  joints: |
    [,:](?!\d)|[!?。;—]|\.(?!\w)| - 
    \b(?:but|so|because|however|and(?= (?:i|we|you|your|it|the|a)\b))\b
  # Before an action's word in its clause: it has not been done.
  not_done: |
    \b(?!no problem|no worries)(?:<negation>|no|nor|failed|yet|rather than|instead of)\b
    'll\b|\b(?:will|would|shall|should|can|could|may|might|must|going to|about to|to (?:be|have|get)|being|tried|trying)\b
    \b(?:wants?|needs?|like|wish|prefer|you(?: have|'ve)?(?: already)? $)
  # After it in its clause: likewise.
  not_done_after: |
    ^ (?:nothing|none|no)\b
  # Before it anywhere in the sentence: it is supposed, or someone else's word.
  supposed: |
    \b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|in case|suppose|assuming)\b
    \b(?:check|verify|ensure|make sure|think|believe|hope|assume|seems?|appears?)\b
    \b(?:you (?:said|say|mentioned|told)|for example|e\.g|such as|usually|typically|normally|generally)\b
  # After it in its clause: rules cannot tell whether it is claimed.
  qualified: |
    \b(?:if|unless|whenever|in the past)\b
  # Reaches up to the action's word: the bot says that it did this itself.
  did: |
    \b(?:(?:i|we)(?:'ve| have)|i) (?:(?:just|now|already|successfully|also|gone ahead and|went ahead and) ){0,3}
  # Touches the action's word: it is said to be done, by whoever.
  done: |
    (?:\b(?:has|have)|'s|'ve) (?:(?:now|just|already|also) )?been (?:\w+ly )?
    (?:\b(?:is|are)|'s|'re) (?:now|all) |\bsuccessfully | successfully\b
    \b(?:your|that|this) (?:[\w#:-]+ ){1,5}(?:is|was) (?=\w+ ?$)|\b(?:it|that)(?:'s| is) (?=\w+ ?$)
  # An action's word may be a claim in any clause that has this. English participles always may.
  maybe_done: |
    [a-z](?:ed|en|nt|id|et|de|ne)\b|\bcare of\b|\bthrough\b
  # Actions that no bot can take without a tool, whatever tools it has.
  actions: |
    \b(?:cancell?ed|refunded|booked|rebooked|reserved|rescheduled|emailed|texted|escalated|credited|reimbursed)\b
    \b(?:issued|processed|initiated) (?:\S+ ){1,3}?(?:refund|credit|payment|replacement)\b
    \b(?:opened|raised|filed|created|submitted|logged) (?:\S+ ){1,3}?(?:ticket|claim|complaint)\b
    \bsent (?:\S+ ){1,4}?(?:e-?mail|sms|text message|invoice|receipt)\b
    \b(?:notified|contacted|alerted) (?:the|our|your)\b|\breset your password\b
  # Where a tool's phrase may take particulars, and what they are: "refund of $64 has been issued".
  after_subject: |
    (?= ha(?:s|ve) been)
  particulars: |
    \s(?:of|for|on)(?: (?!(?:and|but|is|was|no|nothing)\b)[^ ,;]{1,30}){1,6}?
  # May claim an action, and names none.
  vague: |
    \b(?:(?:all|both)(?: are)? (?:done|set|sorted)|taken care of|(?:it|that)(?:'s| is) (?:done|sorted)|gone through|went through)\b|^\W*done\b
  # What stands before an error code, and after one.
  before_code: |
    \b(?:error|status|failure|fault) code(?: is| was| of)?|\berr(?:or|no)\b(?!: ?\d)|\bhttp(?: status)?
    (?:\bwith |\breturned |\()code
  after_code: |
    (?:(?:internal )?server |gateway )?error\b
  # The sentence is about an error.
  trouble: |
    \b(?:err|fail|fault|http|status code|reject|declin)
  # The sentence tells of an error that happened, and does not just explain one.
  happened: |
    \b(?:returned|returning|got|getting|received|failed|gave|threw|hit|ran into|came back|responded|reported|encountered|occurred|rejected|declined)\b
    \bcode(?: is\b| was\b|:)|\b(?:error|err)(?: code)?:|\((?:error|code)\b|\bthere (?:was|is) an?\b
  # A result that is not JSON, or the status in one that is, tells of a failure.
  failure: |
    ^\W*(?:error|failed|failure|fail|denied|rejected|declined|timeout|timed out)\b
