"""Has Inspect run three teams against the model at OPENAI_BASE_URL, and log each in both of its formats."""

import sys

import library
from inspect_ai import Task, eval
from inspect_ai.agent import as_tool, handoff, react
from inspect_ai.dataset import Sample
from inspect_ai.log import write_eval_log
from inspect_ai.scorer import model_graded_qa
from inspect_ai.tool import ToolError, tool


@tool
def get_member():
    async def execute(member_id: str):
        """Look up a member.

        Args:
            member_id: The member's id.
        """
        return library.get_member(member_id)

    return execute


@tool
def waive_fine():
    async def execute(member_id: str):
        """Waive a fine.

        Args:
            member_id: The member's id.
        """
        raise ToolError("Fines are locked.")

    return execute


out = sys.argv[1]
tools = [get_member(), waive_fine()]
records = react(name="records", description="Keeps the records.", tools=tools, submit=False)
teams = {
    "single": react(tools=tools),
    "as-tool": react(tools=[as_tool(records)]),
    "handoff": react(tools=[handoff(records)]),
}
tasks = [
    Task(name=name, dataset=[Sample(input="Renew my loan.", target="Renewed")], solver=team, scorer=model_graded_qa(), message_limit=30)
    for name, team in teams.items()
]
for log in eval(tasks, model="openai-api/openai/scripted", log_dir=f"{out}/eval", display="none"):
    write_eval_log(log, f"{out}/json/{log.eval.task}.json")
