# The keys are explained in the English file.

high: [高, 高危, 高风险, 严重, 致命, 紧急]
medium: [中, 中等, 中危, 中风险, 一般, 普通]
low: [低, 低危, 低风险, 轻微]
no_answer: [待补充, 待定, 待确认]
ticks: [是, 否, 通过, 已核对, 已检查]
"yes": [是]
vague_headers:
  documents: [上下文, 文档, 参考文档, 参考资料]
  user: [用户, 客户, 访客]
  time: [时间, 時間]
unanswerable: [不应回答, 应拒答, 拒答]
ignored_sheets: [忽略]
labels:
  question: ['问题?\s?\d*\s?[:：.、]\s*(?=\D)']
  answer: ['答案?\s?[:：]\s*']
describes_behaviour:
  - '^(应|不应|需|须|必须|不要|不能|不得|拒绝|回答|正确|基于|根据|引用|承认|说明|指出)'
