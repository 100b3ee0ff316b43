from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.participant = False
        self.elected = None

    def on_elect(self, suspects):
        if not self.participant and self.elected is None:
            self.forward(self.world.id)

    def on_message(self, sender, message):
        if message.type == "elected":
            if message.id != self.world.id:
                self.accept(message.id)
        elif message.id > self.world.id:
            self.forward(message.id)
        elif message.id == self.world.id:
            self.accept(message.id)
        elif not self.participant:
            self.forward(self.world.id)

    def forward(self, candidate):
        self.participant = True
        self.send(self.world.next, "election", id=candidate)

    def accept(self, winner):
        self.participant, self.elected = False, winner
        self.set_elected(winner)
        self.send(self.world.next, "elected", id=winner)


run(Solution)
