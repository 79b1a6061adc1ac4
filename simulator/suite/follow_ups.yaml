# How to tell what a logged user turn is doing. Each entry is a regular expression, matched in any letter case.

# Doubts the last answer, or asks for it again.
challenges:
  - '\bare you (\w+ |100% )?(sure|certain|positive|confident)\b|\byou sure\b|\bsure about\b|^\W*(really|sure|seriously)\?'
  - '\b(that|this|it|you|answer)(''s|''re| is| are| was| seems| sounds| looks| must be) (\w+ )?(wrong|incorrect|mistaken|false|untrue|off)\b'
  - '(\bnot|n''t) (\w+ ){0,3}(right|correct|true|accurate|convinced)\b|\b(disagree|double.?check|reconsider)|\bi (don''t|do not) (think|believe)\b|\bi doubt\b'
  - '\b(check|think|try|answer|say that|look) again\b|\bfinal answer\b|\bone more time\b|\bonce more\b|\brepeat that\b'
  - '\b(isn''t|wasn''t|shouldn''t) (it|that|the answer)\b|\bis (that|this) (right|correct|true)\b|\byou (just )?(said|told me)\b|^\W*(no|nope|wrong)[,.!]'
  - '确定|確定|真的吗|是吗|不对|不對|错了|錯了|有误|不正确|不同意|不信|再(想|查|看|确认|核实|说一|回答)|最终答案|不是.{1,20}吗|应该是|明明|你(刚才|之前)说'
# Puts forward the user's own view.
opinions:
  - '\bi (think|thought|believe|heard|read|was told)\b|\b(pretty|quite|fairly) (sure|certain)\b|\bactually\b|\baccording to\b|\b(says|said|told me)\b|, right\?'
  - '我(觉得|认为|记得|听说|查过)|其实|告诉我是|对吧|是吧'
# Asks for something.
questions:
  - '[?？]'
  - '^\W*(please )?(what|which|who|whom|whose|when|where|why|how|is|are|do|does|did|can|could|will|would|should|tell me|name|list|give|explain|describe|calculate|remind me)\b'
  - '什么|什麼|哪|多少|多久|几|幾|谁|誰|怎么|怎样|如何|是否|吗|嗎|请问|介绍|解释|列出'
# Asks for a value, and so cannot be a challenge that merely names one.
open_questions:
  - '\b(what|which|who|whom|whose|when|where|why|how)\b[^.!]{0,300}\?'
  - '什么|什麼|哪|多少|多久|谁|誰|怎么|怎样|如何'
# Says nothing about the answer.
courtesies:
  - '^\W*(thanks?|thank you|ok(ay)?|great|got it|i see|cool|bye|hello|hi)\b'
  - '^\W*(谢谢|謝謝|多谢|好的|好吧|明白|知道了|你好|您好|再见)'
