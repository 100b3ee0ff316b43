from coordlab import BOTTOM, Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.values = {}
        self.send(self.others, "propose", value=self.world.proposal)
        self.collect(self.me, self.world.proposal)

    def on_message(self, sender, message):
        if sender not in self.values:
            self.collect(sender, message.value)

    def collect(self, proposer, value):
        self.values[proposer] = value
        values = list(self.values.values())
        if len(values) == len(self.world.processes):
            self.decide(next((v for v in values if 2 * values.count(v) > len(values)), BOTTOM))


run(Solution)
