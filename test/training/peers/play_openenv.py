"""Plays episodes side by side with OpenEnv's own client. Usage: play_openenv.py URL GAMES.json"""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from openenv import GenericEnvClient
from openenv.core import CallToolAction, ListToolsAction


async def play(url: str, game: dict[str, Any]) -> dict[str, Any]:
    async with GenericEnvClient(base_url=url) as client:
        tools = (await client.step(ListToolsAction())).observation["tools"]
        result = await client.reset(**game["reset"])
        for action in game["actions"]:
            result = await client.step(CallToolAction(**action))
        state = await client.state()
        return {
            "listed": "finish" in [tool["name"] for tool in tools],
            "done": result.done,
            "reward": result.reward,
            "tcr": result.observation["scores"]["tcr"],
            "steps": state["step_count"],
        }


async def main(url: str, games: str) -> None:
    plays = [play(url, game) for game in json.loads(Path(games).read_text())]
    print(json.dumps(await asyncio.gather(*plays)))


asyncio.run(main(*sys.argv[1:]))
