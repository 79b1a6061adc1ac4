# The keys are explained in the English file.

columns:
  conversation: [会话id, 会话_id, 对话id, 对话_id, 会话编号, 对话编号, 会话号, 会话, 对话, 聊天id, 工单号,
    工单id, 會話id, 對話id]
  role: [角色, 发送方, 发送者, 发送人, 说话人, 发言人, 发言方, 消息来源, 身份, 發送者]
  content: [消息内容, 内容, 聊天内容, 对话内容, 发言内容, 消息, 文本, 內容]
  user:
    - [用户问题, 客户问题, 访客问题, 用户提问, 客户提问, 用户输入, 用户消息, 客户消息, 问题, 提问, 問題, 问]
    - [用户, 客户, 访客]
  reply:
    - [机器人回复, 机器人回答, 机器人答案, 客服回复, 客服回答, 模型回答, 模型回复, 模型输出, 实际回答,
      回复内容, 回复, 回答, 回覆, 机器人]
    - [答案, 答]
    - [客服]
  answer: [标准答案, 正确答案, 参考答案, 期望答案, 预期答案, 答案, 標準答案]
  wrong: [错误答案, 錯誤答案]
  expected_behavior: [期望行为, 预期行为]
  documents: [参考文档, 参考资料, 文档]
  retrieved: [检索结果, 召回内容, 召回片段]
  history: [历史对话]
  order: [消息序号, 轮次, 轮数, 顺序, 序号]
  time: [发送时间, 消息时间, 时间, 时间戳, 创建时间, 日期, 時間]
  prompt_tokens: [输入token, 输入tokens]
  completion_tokens: [输出token, 输出tokens]
  finish_reason: [结束原因]
  lang: [语言]
  topic: [主题, 分类]
  difficulty: [难度]
  severity: [严重程度]
  label: [标注]
messages: [消息, 对话]
useful: [答案, 检索, 召回, 文档, 上下文, 会话]
roles:
  user: [用户, 客户, 访客, 顾客, 买家, 会员, 患者, 问, 用戶, 客戶, 訪客]
  assistant: [客服, 机器人, 智能客服, 客服机器人, 机器人客服, ai客服, 助手, 智能助手, 助理, 模型, 卖家,
    商家, 答, 機器人]
  staff: [人工, 人工客服, 坐席, 人工坐席]
  system: [系统, 系统消息, 系统提示, 系統]
  tool: [工具]

ids: [编号]
