"""A central server for mutual exclusion, and its clients. It has one bug."""

from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.lent = False
        self.queue: list[str] = []

    def on_request(self) -> None:
        self.send(self.world.server, "request")

    def on_exit(self) -> None:
        self.send(self.world.server, "release")

    def on_message(self, sender: str, message: Message) -> None:
        if message.type == "grant":
            self.enter()
        elif message.type == "request" and self.lent:
            self.queue.append(sender)
        elif message.type == "request":
            self.lent = True
            self.send(sender, "grant")
        elif message.type == "release":
            if self.queue:
                self.send(self.queue.pop(0), "grant")
            self.lent = len(self.queue) > 0


run(Solution)
