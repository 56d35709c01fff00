import { dirname, resolve } from "node:path";
import type { Json } from "../formats/json.ts";
import { importAgentLeak, isAgentLeak } from "./importers/agentleak.ts";
import { importAtif, isAtif } from "./importers/atif.ts";
import { importClaudeCode, isClaudeCodeLine } from "./importers/claude-code.ts";
import { isClaudeSubagentFile } from "./importers/claude-code-files.ts";
import { importCodex, isCodexLine } from "./importers/codex.ts";
import { importCodexExec, isCodexExecLine } from "./importers/codex-exec.ts";
import { isCodexSubagentFile } from "./importers/codex-files.ts";
import { inspectJsonSamples, isInspectLog } from "./importers/inspect-log.ts";
import { isJaeger, jaegerSpans } from "./importers/jaeger.ts";
import { isLangfuse, langfuseSpans } from "./importers/langfuse.ts";
import { isOtlp, otlpSpans } from "./importers/otlp.ts";
import { isSpanList, listedSpans } from "./importers/span-list.ts";
import { importSweAgent, isSweAgent } from "./importers/swe-agent.ts";
import { importTau2Simulation, isTau2Results, isTau2Simulation, tau2Simulations } from "./importers/tau2.ts";
import type { Span } from "./spans/span.ts";
import type { Entry, LazyTrace, ReadOptions, Trace } from "./trace.ts";

export const FORMAT_NAMES =
  "OpenAI, Anthropic and LangGraph messages, OpenTelemetry and OpenInference spans, ATIF, and the logs of Claude Code, Codex, Inspect, Langfuse, SWE-agent, AgentDojo, tau2, AgentLeak and HarnessAudit";

/** The traces of a record that holds whole ones, if it is in such a format. */
export function tracesInDocument(
  { value, where }: Entry,
  file: string,
  { isAudited }: ReadOptions,
): LazyTrace[] | undefined {
  const one = (read: () => Trace): LazyTrace[] => [{ where, read }];
  if (isAtif(value))
    return one(() => importAtif(value, where, (name) => isAudited?.(resolve(dirname(file), name)) ?? false));
  if (isInspectLog(value)) return inspectJsonSamples(value, where);
  if (isTau2Results(value)) return tau2Simulations(value, where, file);
  if (isTau2Simulation(value)) return one(() => importTau2Simulation(value, where));
  if (isAgentLeak(value)) return one(() => importAgentLeak(value, where));
  if (isSweAgent(value)) return one(() => importSweAgent(value, where));
  return undefined;
}

/** The spans of a record, if it holds any. */
export function spansIn(record: Entry): Span[] | undefined {
  if (isOtlp(record.value)) return otlpSpans(record);
  if (isJaeger(record.value)) return jaegerSpans(record);
  if (isLangfuse(record.value)) return langfuseSpans(record);
  return isSpanList(record.value) ? listedSpans(record) : undefined;
}

/** Reads a format in which a whole file is one trace. */
export type SessionImporter = (lines: Entry[], file: string) => Trace;

export function sessionImporterFor(line: Json): SessionImporter | undefined {
  if (isCodexLine(line)) return importCodex;
  if (isCodexExecLine(line)) return importCodexExec;
  return isClaudeCodeLine(line) ? importClaudeCode : undefined;
}

/** Whether a file is a subagent's log, which is read with its session when that is there too. */
export function isSubagentFile(path: string): boolean {
  return isClaudeSubagentFile(path) || isCodexSubagentFile(path);
}
