"""Loads rollouts with `datasets`, and renders each with Qwen's chat template. Usage: render_rollouts.py FILE"""

import json
import sys
from importlib.metadata import distribution

from datasets import load_dataset
from transformers.utils.chat_template_utils import render_jinja_template

template = distribution("trl").locate_file("trl/chat_templates/qwen2_5.jinja").read_text()
# Small chunks, so that later lines must fit the types of the first, as they must in a large file.
for row in load_dataset("json", data_files=sys.argv[1], split="train", chunksize=100_000):
    [text], _ = render_jinja_template([row["messages"]], tools=row["tools"], chat_template=template)
    print(json.dumps({"reward": row["reward"], "messages": row["messages"], "text": text}))
