from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.round = 0
        self.known = {self.world.proposal}
        self.sent = set()
        self.begin_round()

    def begin_round(self):
        self.round += 1
        self.send(self.others, "propose", values=self.known - self.sent)
        self.sent = set(self.known)
        self.set_timer("round", self.world.round_length)

    def on_message(self, sender, message):
        self.known |= message.values

    def on_timer(self, name):
        if self.round < self.world.rounds:
            self.begin_round()
        else:
            numbers = all(value.isdigit() for value in self.known)
            self.decide(min(self.known, key=int if numbers else str))


run(Solution)
