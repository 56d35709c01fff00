"""Has LangGraph run against the model at OPENAI_BASE_URL, and saves its state and its OpenInference spans."""

import json
import sys
from pathlib import Path

from google.protobuf.json_format import MessageToJson
from langchain.agents import create_agent
from langchain_core.load import dumpd
from langchain_core.messages import messages_to_dict
from langchain_openai import ChatOpenAI
from library import get_member
from openinference.instrumentation.langchain import LangChainInstrumentor
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

out = Path(sys.argv[1])
exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))
LangChainInstrumentor().instrument(tracer_provider=provider)
model = ChatOpenAI(model="scripted")


def waive_fine(member_id: str) -> str:
    """Waive a member's fine."""
    return "Waived."


def records(input: str) -> str:
    """Ask the agent that keeps the records."""
    agent = create_agent(model, [get_member, waive_fine], name="records")
    return agent.invoke({"messages": [("user", input)]})["messages"][-1].content


def run(name: str, tools: list) -> dict:
    state = create_agent(model, tools).invoke({"messages": [("user", "Renew my loan.")]})
    spans = exporter.get_finished_spans()
    (out / f"{name}-otlp.json").write_text(MessageToJson(encode_spans(spans)))
    (out / f"{name}-spans.json").write_text(f"[{','.join(span.to_json() for span in spans)}]")
    exporter.clear()
    return state


run("as-tool", [records])
messages = run("single", [get_member, waive_fine])["messages"]
forms = {"model": [each.model_dump() for each in messages], "dict": messages_to_dict(messages), "dumpd": dumpd(messages)}
for form, written in forms.items():
    (out / f"state-{form}.json").write_text(json.dumps({"messages": written}))
