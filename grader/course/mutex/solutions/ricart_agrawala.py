from __future__ import annotations

from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.clock: int = self.world.clocks[self.me]
        self.claim: tuple[int, int] | None = None  # (timestamp, id), while WANTED or HELD
        self.awaiting: set[str] = set()
        self.deferred: set[str] = set()

    def on_request(self) -> None:
        self.clock += 1
        self.claim = (self.clock, self.world.id)
        self.awaiting = set(self.others)
        self.send(self.others, "request", clock=self.clock)

    def on_exit(self) -> None:
        self.clock += 1
        self.send(self.deferred, "reply", clock=self.clock)
        self.claim, self.deferred = None, set()

    def on_send(self, to: str) -> None:
        self.clock += 1
        self.attach(self.clock)

    def on_message(self, sender: str, message: Message) -> None:
        theirs = message.attached if message.type == "app" else message.clock
        self.clock = max(self.clock, theirs) + 1
        if message.type == "request":
            if self.goes_before((theirs, self.world.ids[sender])):
                self.deferred.add(sender)
            else:
                self.send(sender, "reply", clock=self.clock)
        elif message.type == "reply":
            self.awaiting.remove(sender)
            if not self.awaiting:
                self.enter()

    def goes_before(self, theirs: tuple[int, int]) -> bool:
        return self.claim is not None and (not self.awaiting or self.claim < theirs)


run(Solution)
