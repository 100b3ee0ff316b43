from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.least = self.world.proposal
        self.done = 0
        self.send(self.others, "propose", value=self.least)
        self.set_timer("round", self.world.round_length)

    def on_message(self, sender: str, message: Message) -> None:
        self.least = min(self.least, message.value)

    def on_timer(self, name: str) -> None:
        self.done += 1
        if self.done == self.world.rounds:
            self.decide(self.least)
        else:
            self.send(self.others, "propose", value=self.least)
            self.set_timer("round", self.world.round_length)


run(Solution)
