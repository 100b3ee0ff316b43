from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.clock = 0
        self.queue = []
        self.mine = None  # the stamp of a request that waits
        self.awaiting = set()

    def on_request(self):
        self.clock += 1
        self.mine = (self.clock, self.world.id)
        self.queue = sorted([*self.queue, self.mine])
        self.awaiting = set(self.others)
        self.send(self.others, "request", clock=self.clock)
        self.try_to_enter()

    def on_exit(self):
        self.clock += 1
        self.remove(self.me)
        self.send(self.others, "release", clock=self.clock)

    def on_send(self, to):
        self.clock += 1
        self.attach(self.clock)

    def on_message(self, sender, message):
        if message.type == "app":
            self.clock = max(self.clock, message.attached) + 1
            return
        self.clock = max(self.clock, message.clock) + 1
        theirs = (message.clock, self.world.ids[sender])
        if self.mine and self.mine < theirs:
            self.awaiting.discard(sender)
        if message.type == "request":
            self.queue = sorted([*self.queue, theirs])
            self.send(sender, "reply", clock=self.clock)
        elif message.type == "release":
            self.remove(sender)
        self.try_to_enter()

    def remove(self, process):
        for stamp in self.queue:
            if stamp[1] == self.world.ids[process]:
                self.queue.remove(stamp)
                return

    def try_to_enter(self):
        if self.mine and not self.awaiting and self.queue[0] == self.mine:
            self.mine = None
            self.enter()


run(Solution)
