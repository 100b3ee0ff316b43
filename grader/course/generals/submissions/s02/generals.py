from collections import Counter

from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.says = dict.fromkeys(self.others, self.world.default)
        self.relayed = False
        if self.me == self.world.commander:
            self.send(self.others, "say", path=[self.me], value=self.world.value)
        else:
            self.set_timer("round", self.world.round_length)

    def on_message(self, sender: str, message: Message) -> None:
        self.says[sender] = message.value

    def on_timer(self, name: str) -> None:
        if self.relayed:
            self.decide(Counter(self.says.values()).most_common(1)[0][0])
            return
        commander, self.relayed = self.world.commander, True
        self.send(set(self.others) - {commander}, "say", path=[commander, self.me], value=self.says[commander])
        self.set_timer("round", self.world.round_length)


run(Solution)
