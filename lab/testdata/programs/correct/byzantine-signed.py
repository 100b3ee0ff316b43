from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.round = 1
        self.orders = set()
        self.fresh = []
        if self.me == self.world.commander:
            self.send(self.others, "say", path=[self.me], value=self.world.value)
        else:
            self.set_timer("round", self.world.round_length)

    def on_message(self, sender, message):
        if not message.forged and len(message.path) >= self.round and message.value not in self.orders:
            self.orders.add(message.value)
            if len(message.path) <= self.world.faults:
                self.fresh.append(message)

    def on_timer(self, name):
        if self.round > self.world.faults:
            self.decide(min(self.orders) if len(self.orders) == 1 else self.world.default)
            return
        for m in self.fresh:
            self.send(set(self.others) - set(m.path), "say", path=[*m.path, self.me], value=m.value)
        self.round, self.fresh = self.round + 1, []
        self.set_timer("round", self.world.round_length)


run(Solution)
