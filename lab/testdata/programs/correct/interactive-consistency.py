from itertools import permutations

from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.round = 0
        self.heard = {(): self.world.proposal}
        self.on_timer("round")

    def on_message(self, sender, message):
        if len(message.path) >= self.round:
            self.heard.setdefault(tuple(message.path), message.value)

    def on_timer(self, name):
        if self.round > self.world.faults:
            self.decide([self.heard[()] if p == self.me else self.resolve((p,)) for p in self.world.processes])
            self.round, self.heard = self.round + 1, {}
            return
        for chain in permutations(self.others, self.round):
            value = self.heard.get(chain, self.world.default)
            self.send(set(self.others) - set(chain), "say", path=[*chain, self.me], value=value)
        self.round += 1
        self.set_timer("round", self.world.round_length)

    def resolve(self, chain):
        values = [self.heard.get(chain, self.world.default)]
        if len(chain) <= self.world.faults:
            values += [self.resolve((*chain, p)) for p in self.others if p not in chain]
        return next((v for v in values if 2 * values.count(v) > len(values)), self.world.default)


run(Solution)
