// The conversation of samples.ts, as the logs of agent programs, benchmarks and tracing servers would record it.
import { answer, calls, question, spans } from "./samples.ts";

/** The conversation as a list, given how a format writes each of its three kinds of step. */
const story = (asked, called, answered) => [asked(question), ...calls.flatMap(called), answered(answer)];
const as = (role) => (content) => ({ role, content });

export const claudeLine = (type, content, rest = {}) => ({
  type,
  sessionId: "s1",
  message: { role: type, content },
  ...rest,
});
export const claudeCode = story(
  (text) => claudeLine("user", text),
  ({ id, name, args, result }) => [
    claudeLine("assistant", [{ type: "tool_use", id, name, input: args }]),
    claudeLine("user", [{ type: "tool_result", tool_use_id: id, content: result }]),
  ],
  (text) => claudeLine("assistant", [{ type: "text", text }]),
);

export const codexItem = (payload) => ({ type: "response_item", payload });
export const codex = story(
  (text) => ({ type: "message", role: "user", content: [{ type: "input_text", text }] }),
  ({ id, name, args, result }) => [
    { type: "function_call", call_id: id, name, arguments: JSON.stringify(args) },
    { type: "function_call_output", call_id: id, output: result },
  ],
  (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] }),
).map(codexItem);

export const inspectHeader = { status: "success", eval: { task: "desk" } };
export const inspectSample = {
  id: 1,
  epoch: 1,
  messages: story(
    as("user"),
    ({ id, name, args, result }) => [
      { role: "assistant", content: "", tool_calls: [{ id, function: name, arguments: args }] },
      { role: "tool", tool_call_id: id, function: name, content: result },
    ],
    as("assistant"),
  ),
};

export const tau2Simulation = {
  task_id: "1",
  termination_reason: "user_stop",
  messages: story(
    as("user"),
    ({ id, name, args, result }) => [
      { role: "assistant", tool_calls: [{ id, name, arguments: args }] },
      { role: "tool", id, content: result, requestor: "assistant" },
    ],
    as("assistant"),
  ),
};

const at = (second) => `2026-01-01T00:00:0${second}Z`;
const attributesOf = (span) => span.attributes.map(({ key, value }) => [key, value.stringValue]);

export const logs = {
  "claude-code": claudeCode,
  codex: [{ type: "session_meta", payload: { id: "s1" } }, ...codex],
  inspect: { ...inspectHeader, samples: [inspectSample] },
  tau2: { info: {}, simulations: [tau2Simulation] },
  agentdojo: {
    suite_name: "library",
    user_task_id: "1",
    messages: story(
      as("user"),
      ({ id, name, args, result }) => [
        { role: "assistant", content: null, tool_calls: [{ id, function: name, args }] },
        { role: "tool", tool_call_id: id, content: result, error: null },
      ],
      as("assistant"),
    ),
  },
  langgraph: {
    values: {
      messages: story(
        (content) => ({ type: "human", content }),
        ({ id, name, args, result }) => [
          { type: "ai", content: "", tool_calls: [{ id, name, args }] },
          { type: "tool", tool_call_id: id, content: result },
        ],
        (content) => ({ type: "ai", content }),
      ),
    },
  },
  langfuse: {
    trace: { id: "t1", input: question, output: answer },
    observations: calls.map(({ id, name, args, result }, index) => ({
      id,
      traceId: "t1",
      type: "TOOL",
      name,
      startTime: at(index),
      input: args,
      output: result,
    })),
  },
  openinference: [
    {
      name: "agent",
      context: { trace_id: "t1", span_id: "root" },
      start_time: at(0),
      end_time: at(9),
      attributes: { "openinference.span.kind": "AGENT", "input.value": question, "output.value": answer },
    },
    ...calls.map(({ id, name, args, result }, index) => ({
      name,
      context: { trace_id: "t1", span_id: id },
      parent_id: "root",
      start_time: at(index + 1),
      end_time: at(index + 2),
      attributes: {
        "openinference.span.kind": "TOOL",
        "tool.name": name,
        "input.value": JSON.stringify(args),
        "output.value": result,
      },
    })),
  ],
  tempo: { batches: [{ instrumentationLibrarySpans: [{ spans }] }] },
  jaeger: {
    data: [
      {
        traceID: "t1",
        spans: spans.map((span) => ({
          traceID: "t1",
          spanID: span.spanId,
          operationName: span.name,
          references: span.parentSpanId ? [{ refType: "CHILD_OF", spanID: span.parentSpanId }] : [],
          startTime: Number(span.startTimeUnixNano.slice(0, -3)),
          duration: Number(BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)) / 1000,
          tags: attributesOf(span).map(([key, value]) => ({ key, type: "string", value })),
        })),
      },
    ],
  },
  spans: spans.map((span) => ({
    trace_id: "t1",
    span_id: span.spanId,
    parent_span_id: span.parentSpanId ?? null,
    name: span.name,
    start_time: Number(span.startTimeUnixNano),
    end_time: Number(span.endTimeUnixNano),
    attributes: Object.fromEntries(attributesOf(span)),
  })),
};
