"""The Python side of ../rounds.ts, and the conversation that ../conversation.ts wrote."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

conversation = json.loads(Path(sys.argv[1]).read_text())
results: dict[str, str] = {call["name"]: call["result"] for call in reversed(conversation["calls"])}


def take_turns(play: Callable[[int], None]) -> None:
    runs = 0
    for line in sys.stdin:
        play(int(line))
        runs += int(line)
        print(json.dumps({"runs": runs, "cpu": time.process_time() * 1000}), flush=True)
