from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.round = 1
        self.heard = {}
        if self.me == self.world.commander:
            self.send(self.others, "say", path=[self.me], value=self.world.value)
        else:
            self.set_timer("round", self.world.round_length)

    def on_message(self, sender, message):
        if len(message.path) >= self.round:
            self.heard.setdefault(tuple(message.path), message.value)

    def on_timer(self, name):
        order = (self.world.commander,)
        if self.round > self.world.faults:
            self.decide(self.resolve(order))
            self.round, self.heard = self.round + 1, {}
            return
        for chain in self.chains(order):
            self.send(self.outside(chain), "say", path=(*chain, self.me), value=self.value(chain))
        self.round += 1
        self.set_timer("round", self.world.round_length)

    def value(self, chain):
        return self.heard.get(chain, self.world.default)

    def outside(self, chain):
        return [p for p in self.others if p not in chain]

    def chains(self, start):
        if len(start) == self.round:
            return [start]
        return [chain for p in self.outside(start) for chain in self.chains((*start, p))]

    def resolve(self, chain):
        values = [self.value(chain)]
        if len(chain) <= self.world.faults:
            values += [self.resolve((*chain, p)) for p in self.outside(chain)]
        return next((v for v in values if 2 * values.count(v) > len(values)), self.world.default)


run(Solution)
