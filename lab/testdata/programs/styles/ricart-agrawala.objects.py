"""Ricart-Agrawala with classes of its own, a constructor, a count of replies and debugging prints."""

import sys
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

import coordlab

print("loading")


class State(Enum):
    RELEASED = auto()
    WANTED = auto()
    HELD = auto()


@dataclass(frozen=True, order=True)
class Stamp:
    time: int
    id: int


class Clock:
    def __init__(self, owner):
        self.owner = owner
        self.time = owner.world.clocks[owner.me]

    def tick(self, seen=None):
        self.time = max(self.time, seen.time if seen else 0) + 1
        return Stamp(self.time, self.owner.world.id)


class Node(coordlab.Process):
    def __init__(self):
        self.state = State.RELEASED
        self.clock = Clock(self)
        self.mine = None
        self.replies = set()
        self.later = deque()

    def on_request(self):
        self.state, self.mine, self.replies = State.WANTED, self.clock.tick(), set()
        for other in self.others:
            self.send(other, "request", stamp=self.mine)
        self.count()

    def on_exit(self):
        now = self.clock.tick()
        self.state, self.mine = State.RELEASED, None
        while self.later:
            self.send(self.later.popleft(), "reply", stamp=now)

    def on_send(self, to):
        self.attach(self.clock.tick())

    def on_message(self, sender, message):
        print(self.me, "got", message, file=sys.stderr)
        now = self.clock.tick(message["attached" if message.type == "app" else "stamp"])
        if message.type == "reply":
            self.replies.add(sender)
            self.count()
        elif message.type != "request":
            return
        elif self.state is State.HELD or (self.state is State.WANTED and self.mine < message.stamp):
            if sender not in self.later:
                self.later.append(sender)
        else:
            self.send(sender, "reply", stamp=now)

    def count(self):
        if self.state is State.WANTED and len(self.replies) == len(self.others):
            self.state = State.HELD
            self.enter()


if __name__ == "__main__":
    coordlab.run(Node)
