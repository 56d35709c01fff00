"""Plays the conversation with Inspect AI's own agent, one sample a run, and writes its log."""

from pathlib import Path
from sys import argv
from typing import Any

from inspect_ai import Task, eval
from inspect_ai.agent import AgentPrompt, AgentSubmit, react
from inspect_ai.dataset import Sample
from inspect_ai.tool import ToolDef, ToolParams
from turns import conversation, results, take_turns


def tool_of(spec: dict[str, Any]) -> ToolDef:
    async def execute(**kwargs: Any) -> str:
        return results[spec["name"]] or "Done."

    parameters = ToolParams.model_validate(spec["parameters"])
    # Inspect refuses a parameter that has no description.
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name
    return ToolDef(execute, name=spec["name"], description=spec["description"], parameters=parameters)


tools = {spec["name"]: tool_of(spec) for spec in conversation["tools"]}
finish = tools.pop("finish")
agent = react(
    prompt=AgentPrompt(conversation["prompt"], handoff_prompt=None, assistant_prompt=None, submit_prompt=None),
    tools=list(tools.values()),
    submit=AgentSubmit(name="finish", tool=finish),
)


def play(runs: int) -> None:
    [log] = eval(
        Task(dataset=[Sample(input=conversation["input"]) for _ in range(runs)], solver=agent, message_limit=50),
        model="openai/fast",
        model_args={"responses_api": True},
        max_samples=1,
        max_retries=0,
        log_dir=str(Path(argv[1]).with_name("inspect-logs")),
        display="none",
    )
    if log.status != "success":
        raise RuntimeError(log.error)


take_turns(play)
