from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.state = "RELEASED"
        self.time = self.stamp = self.world.clocks[self.me]
        self.replies = 0
        self.queue: list[str] = []

    def tick(self, seen: int = 0) -> int:
        self.time = max(self.time, seen) + 1
        return int(self.time)

    def on_request(self) -> None:
        self.state, self.stamp, self.replies = "WANTED", self.tick(), 0
        self.send(self.others, "request", time=self.stamp, id=self.world.id)

    def on_exit(self) -> None:
        self.state = "RELEASED"
        self.send(self.queue, "reply", time=self.tick())
        self.queue = []

    def on_send(self, to: str) -> None:
        self.attach(self.tick())

    def on_message(self, sender: str, message: Message) -> None:
        if message.type == "app":
            self.tick(message.attached)
            return
        self.tick(message.time)
        if message.type == "reply":
            self.replies += 1
            if self.replies == len(self.others):
                self.state = "HELD"
                self.enter()
        elif self.state == "HELD" or (
            self.state == "WANTED" and (self.stamp, self.world.id) < (message.time, message.id)
        ):
            self.queue.append(sender)
        else:
            self.send(sender, "reply", time=self.time)


run(Solution)
