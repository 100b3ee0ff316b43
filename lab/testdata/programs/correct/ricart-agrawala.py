from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.state = "RELEASED"
        self.clock = self.world.clocks[self.me]
        self.stamp = None
        self.awaiting = set()
        self.deferred = set()

    def on_request(self):
        self.clock += 1
        self.state = "WANTED"
        self.stamp = (self.clock, self.world.id)
        self.awaiting = set(self.others)
        self.send(self.others, "request", clock=self.clock)
        self.try_to_enter()

    def on_exit(self):
        self.clock += 1
        self.send(self.deferred, "reply", clock=self.clock)
        self.state, self.stamp = "RELEASED", None
        self.deferred = set()

    def on_send(self, to):
        self.clock += 1
        self.attach(self.clock)

    def on_message(self, sender, message):
        theirs = message.attached if message.type == "app" else message.clock
        self.clock = max(self.clock, theirs) + 1
        if message.type == "request":
            earlier = self.state == "WANTED" and self.stamp < (theirs, self.world.ids[sender])
            if self.state == "HELD" or earlier:
                self.deferred.add(sender)
            else:
                self.send(sender, "reply", clock=self.clock)
        elif message.type == "reply":
            self.awaiting.discard(sender)
            self.try_to_enter()

    def try_to_enter(self):
        if self.state == "WANTED" and not self.awaiting:
            self.state = "HELD"
            self.enter()


run(Solution)
