"""The tools that both peers give their agents. The member is synthetic."""

import json


def get_member(member_id: str) -> str:
    """Look up a member of the library."""
    return json.dumps({"id": member_id, "name": "Test Member", "phone": "0161 496 0000"})
