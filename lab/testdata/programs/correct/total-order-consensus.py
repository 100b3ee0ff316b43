from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.numbered = 0
        self.proposals = {}
        self.first = None
        self.decided = False
        self.send(self.world.processes, "propose", value=self.world.proposal)

    def on_message(self, sender, message):
        if message.type == "propose":
            self.proposals[sender] = message.value
            if self.me == self.world.sequencer:
                self.numbered += 1
                self.send(self.world.processes, "order", proposer=sender, number=self.numbered)
        elif message.number == 1:
            self.first = message.proposer
        if self.first in self.proposals and not self.decided:
            self.decided = True
            self.decide(self.proposals[self.first])


run(Solution)
