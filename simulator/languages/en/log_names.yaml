# The usual names in logs, as plain names.
# Where a table has two names for one role, the earlier wins. A list of lists gives ranks: the first rank of
# every language comes before the second of any.

# A column serves the first role that names it, so `answer` is the bot's reply where no other column is.
columns:
  conversation: [conversation, conversation_id, conversationid, conv_id, session, session_id, sessionid,
    chat_id, chatid, chat, thread_id, threadid, thread, dialogue_id, dialog_id, dialogue, dialog, ticket_id,
    ticket, case_id, gen_ai.conversation.id]
  role: [role, speaker, sender_type, author_type, sender, from, author, who, direction]
  content: [content, message, text, message_text, message_content, utterance, msg, body, value]
  user:
    - [question, query, user_message, user_input, user_query, user_question, customer_message, prompt,
      input, request, modelinput, gen_ai.input.messages]
    - [message, user, customer, human]
  reply:
    - [reply, response, model_output, bot_reply, bot_response, bot_answer, bot_message, assistant_message,
      assistant_response, agent_reply, actual_output, modeloutput, output,
      completion, assistant, bot, gen_ai.output.messages]
    - [answer]
    - [agent]
  answer: [answer, expected_answer, correct_answer, right_answer, gold_answer, reference_answer,
    ground_truth, ground_truths, expected_output, expected, gold, reference]
  wrong: [wrong, wrong_answer]
  expected_behavior: [expected_behavior, expected_behaviour]
  documents: [documents, document, input_context, contexts, context]
  retrieved: [retrieved, retrieved_contexts, retrieval_context, retrieved_documents, retrieved_passages,
    retriever_resources, source_documents, sources, references, citations, chunks]
  history: [history, chat_history]
  order: [order, message_index, turn, turn_id, turn_index, turn_number, seq, sequence, position, index]
  time: [timestamp, time, datetime, date_time, created_at, createdat, sent_at, start_time, starttime,
    created, date]
  latency_ms: [latency_ms]
  prompt_tokens: [prompt_tokens, input_tokens, message_tokens, gen_ai.usage.input_tokens]
  completion_tokens: [completion_tokens, output_tokens, answer_tokens, gen_ai.usage.output_tokens]
  finish_reason: [finish_reason, stop_reason]
  lang: [lang]
  layer: [layer]
  topic: [topic, scenario_type]
  difficulty: [difficulty]
  severity: [severity]
  label: [label]
# Keys that hold a whole conversation.
messages: [messages, conversations, conversation, dialogue, chat, history, chat_history, turns, contents]
# A column that is left out is named to the user if its name holds one of these.
useful: [answer, expect, truth, gold, correct, reference, context, passage, retriev, document, chunk, session,
  thread]
# What else a message may have, none of which could tell one conversation from another.
message_keys: [id, message_id, name, type, parts, tool_calls, tool_call_id, function_call, call_id,
  arguments, output, summary, status, refusal, annotations, audio, finish_reason, reasoning,
  reasoning_content, model, weight]
roles:
  user: [user, human, customer, client, visitor, guest, end_user, inbound, incoming, question, q]
  assistant: [assistant, bot, chatbot, robot, ai, gpt, chatgpt, model, agent, support, outbound, outgoing,
    answer, a]
  # What a person says after a hand-over is not held against the bot.
  staff: [human_agent, live_agent, staff, operator]
  system: [system, developer]
  call: [function_call, tool_call]
  tool: [tool, function, observation, function_response, tool_response, function_call_output, ipython]

# A column that may number either the messages or the conversations.
ids: [id]
