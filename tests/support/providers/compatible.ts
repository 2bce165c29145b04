import { openai } from "./openai";
import { type Json, type Protocol, textsIn } from "./protocol";

const chunk = (delta: Json, finish_reason: string | null = null): Json => ({
  id: "chatcmpl-1",
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason }],
});
const error = (code: number, message: string, type?: string): [number, Json] => [
  code,
  { error: { code, message, type } },
];

const reply = (...given: Parameters<typeof error>): { status: number; body: Json } => {
  const [status, body] = error(...given);
  return { status, body };
};

/** Errors that are llama.cpp's alone, as the server of tests/llama gives them. */
export const LLAMA_ERRORS = {
  loading: reply(503, "Loading model", "unavailable_error"),
  crowded: reply(500, "Context size has been exceeded.", "server_error"),
  unknownModel: reply(400, "model 'test-model' not found", "invalid_request_error"),
  noEmbeddings: reply(
    501,
    "This server does not support embeddings. Start it with `--embeddings`",
    "not_supported_error",
  ),
  onlyEmbeddings: reply(500, "the current context does not logits computation. skipping", "server_error"),
  noImages: reply(
    500,
    "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj",
    "server_error",
  ),
  overBatch: reply(
    500,
    "input (902 tokens) is too large to process. increase the physical batch size (current batch size: 512)",
    "server_error",
  ),
  overContext: reply(
    400,
    "input (902 tokens) is larger than the max context size (512 tokens). skipping",
    "exceed_context_size_error",
  ),
};

/** Chat Completions, with errors as llama.cpp, Ollama and OpenRouter word them. */
export const compatible: Protocol = {
  ...openai,
  generatePath: /^\/chat\/completions$/,
  namesEvents: false,
  read({ model, messages, tools = [], tool_choice, response_format }) {
    const textsOf = (...roles: string[]): string[] =>
      messages.filter(({ role }: Json) => roles.includes(role)).flatMap(({ content }: Json) => textsIn(content));
    return {
      model,
      system: textsOf("system").join("\n"),
      texts: textsOf("user", "assistant").filter(Boolean),
      tools: tools.map((tool: Json) => tool.function),
      toolResults: textsOf("tool"),
      forbidsTools: tool_choice === "none",
      schema: response_format?.json_schema?.schema,
    };
  },
  open: ({ reasoning }) => [
    chunk({ role: "assistant", content: null }),
    ...(reasoning ? [chunk({ reasoning_content: reasoning })] : []),
  ],
  piece: (content) => chunk({ content }),
  close({ toolCalls, end, tokens, signature }) {
    const extra_content = signature && { google: { thought_signature: signature } };
    const reason = end === "refusal" ? "content_filter" : end;
    return [
      ...toolCalls.flatMap(({ id, name, json }, index) => [
        chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" }, extra_content }] }),
        ...[json.slice(0, 1), json.slice(1)].map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, reason === "stop" && toolCalls.length > 0 ? "tool_calls" : reason),
      { choices: [], usage: { prompt_tokens: tokens.input, completion_tokens: tokens.output } },
      "[DONE]",
    ];
  },
  errorEvent: error(502, "Provider disconnected")[1],
  errors: (key) => ({
    badKey: error(401, `Invalid API Key ${key}`, "authentication_error"),
    noCredit: error(402, "Insufficient credits"),
    rateLimit: error(429, "Rate limit exceeded"),
    serverError: error(500, "Internal error", "server_error"),
    overloaded: error(503, "server busy, please try again"),
    tooLong: error(
      400,
      "request (3032 tokens) exceeds the available context size (2048 tokens), try increasing it",
      "exceed_context_size_error",
    ),
    unknownModel: error(404, 'model "test-model" not found, try pulling it first', "api_error"),
  }),
};
