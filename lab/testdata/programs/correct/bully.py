from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.awaiting = None
        if recovered:
            self.begin()
        elif self.world.coordinator:
            self.set_elected(self.world.ids[self.world.coordinator])

    def on_elect(self, suspects):
        if not self.awaiting:
            self.begin(suspects)

    def on_message(self, sender, message):
        if message.type == "election":
            self.send(sender, "answer")
            self.on_elect(set())
        elif message.type == "coordinator":
            self.finish(self.world.ids[sender])
        elif self.awaiting == "answer":
            self.awaiting = "coordinator"
            self.set_timer("wait", self.world.coordinator_timeout)

    def on_timer(self, name):
        if self.awaiting == "answer":
            self.announce()
        else:
            self.begin()

    def begin(self, suspects=()):
        higher = [p for p in self.others if self.world.ids[p] > self.world.id and p not in suspects]
        if not higher:
            return self.announce()
        self.awaiting = "answer"
        self.set_elected(None)
        self.send(higher, "election")
        self.set_timer("wait", self.world.timeout)

    def announce(self):
        self.finish(self.world.id)
        self.send([p for p in self.others if self.world.ids[p] < self.world.id], "coordinator")

    def finish(self, winner):
        self.awaiting = None
        self.cancel_timer("wait")
        self.set_elected(winner)


run(Solution)
