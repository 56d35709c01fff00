"""Plays the conversation with tau2-bench's orchestrator and solo agent. Nothing is scored or saved."""

from typing import Any

import litellm
from loguru import logger
from tau2.agent.llm_agent import LLMSoloAgent
from tau2.data_model.tasks import Task
from tau2.environment.environment import Environment
from tau2.environment.tool import BaseTool
from tau2.environment.toolkit import ToolKitBase
from tau2.orchestrator.orchestrator import Orchestrator
from tau2.user.user_simulator import DummyUser
from turns import conversation, results, take_turns

logger.remove()
# LiteLLM would print its advice among the totals.
litellm.suppress_debug_info = True
# Without a price, every step would raise and catch an error.
litellm.register_model(
    {"fast": {"litellm_provider": "openai", "mode": "chat", "input_cost_per_token": 1e-6, "output_cost_per_token": 1e-6}}
)


class GivenTool(BaseTool):
    spec: dict[str, Any]

    @property
    def openai_schema(self) -> dict[str, Any]:
        return {"type": "function", "function": self.spec}

    def _call(self, *args: Any, **kwargs: Any) -> str:
        return results[self.name]


class GivenEnvironment(Environment):
    def use_tool(self, tool_name: str, **kwargs: Any) -> str:
        return tools[tool_name](**kwargs)


class Agent(LLMSoloAgent):
    STOP_FUNCTION_NAME = "finish"

    def add_stop_tool(self) -> None:
        """The conversation's tools already hold one."""


tools = {spec["name"]: GivenTool(name=spec["name"], spec=spec) for spec in conversation["tools"]}
task = Task(id="bench", user_scenario={"instructions": ""}, ticket=conversation["input"], initial_state={})


def play(runs: int) -> None:
    for _ in range(runs):
        agent = Agent(list(tools.values()), conversation["prompt"], task, llm="openai/fast", llm_args={})
        environment = GivenEnvironment("bench", conversation["prompt"], ToolKitBase(), solo_mode=True)
        orchestrator = Orchestrator("bench", agent, DummyUser(), environment, task, solo_mode=True)
        ending = orchestrator.run().termination_reason
        if ending != "agent_stop":
            raise RuntimeError(f"The run ended with {ending}.")


take_turns(play)
