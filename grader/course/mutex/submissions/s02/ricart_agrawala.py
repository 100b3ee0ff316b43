from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.latest = self.world.clocks[self.me]
        self.mine: list[int] = []
        self.missing = 0
        self.later: set[str] = set()

    def on_request(self) -> None:
        self.latest += 1
        self.mine, self.missing = [self.latest, self.world.id], len(self.others)
        self.send(self.others, "request", stamp=self.mine)

    def on_exit(self) -> None:
        self.send(self.later, "reply")
        self.mine, self.later = [], set()

    def on_message(self, sender: str, message: Message) -> None:
        if message.type == "request":
            self.latest = max(self.latest, message.stamp[0])
            if self.mine and self.mine < message.stamp:
                self.later.add(sender)
            else:
                self.send(sender, "reply")
        if message.type == "reply":
            self.missing -= 1
            if self.missing == 0:
                self.enter()


run(Solution)
