from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.rounds_left = self.world.rounds
        self.old: set[str] = set()
        self.new = {self.world.proposal}
        self.on_timer("round")

    def on_message(self, sender: str, message: Message) -> None:
        self.new |= message.new - self.old

    def on_timer(self, name: str) -> None:
        self.old |= self.new
        if self.rounds_left > 0:
            self.send(self.others, "propose", new=self.new)
            self.new, self.rounds_left = set(), self.rounds_left - 1
            self.set_timer("round", self.world.round_length)
        elif all(value.isdigit() for value in self.old):
            self.decide(min(self.old, key=int))
        else:
            self.decide(min(self.old))


run(Solution)
