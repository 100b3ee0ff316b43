"""The central server in the bare protocol, with keys in a random order and Windows line ends."""

import json
import random
import sys


def step(state, event):
    kind = event["message"]["type"] if event["type"] == "message" else "on " + event["type"]
    if kind == "on start":
        state = {"asked": False, "line": [], "lent": False}
    elif kind in ("on request", "on exit"):
        state["asked"] = kind == "on request"
        return state, [send("server", "request" if state["asked"] else "release")]
    elif kind == "grant" and state["asked"]:
        state["asked"] = False
        return state, [{"do": "enter"}]
    elif kind == "request":
        state["line"].append(event["from"])
    elif kind == "release":
        state["lent"] = False
    if state["line"] and not state["lent"]:
        state["lent"] = True
        return state, [send(state["line"].pop(0), "grant")]
    return state, []


def send(to, kind):
    return {"to": to, "message": {"type": kind}, "do": "send"}


for line in sys.stdin:
    question = json.loads(line)
    state, actions = step(question["state"], question["event"])
    state = dict(random.sample(sorted(state.items()), len(state)))
    print("thinking", file=sys.stderr)
    sys.stdout.buffer.write(json.dumps({"actions": actions, "state": state}).encode() + b"\r\n")
    sys.stdout.flush()
