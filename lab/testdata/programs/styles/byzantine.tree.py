"""Oral messages with nested maps, a Counter, and chains taken from permutations, last first."""

from collections import Counter, defaultdict
from itertools import permutations

from coordlab import Process, run


class General(Process):
    def on_start(self, recovered):
        self.rounds_over = 0
        self.by_round = defaultdict(dict)
        if self.me != self.world.commander:
            self.set_timer("round", self.world.round_length)
            return
        for lieutenant in reversed(self.others):
            self.send(lieutenant, "say", value=self.world.value, path=(self.me,))

    def on_message(self, sender, message):
        if len(message.path) > self.rounds_over:
            self.by_round[len(message.path)].setdefault(tuple(message.path), message.value)

    def on_timer(self, name):
        peers = set(self.others) - {self.world.commander}
        self.rounds_over += 1
        if self.rounds_over > self.world.faults:
            return self.decide(self.vote((self.world.commander,), peers))
        for rest in permutations(peers, self.rounds_over - 1):
            chain = (self.world.commander, *rest)
            self.send(peers - set(rest), "say", path=(*chain, self.me), value=self.said(chain))
        self.set_timer("round", self.world.round_length)

    def said(self, chain):
        return self.by_round[len(chain)].get(chain, self.world.default)

    def vote(self, chain, peers):
        votes = Counter([self.said(chain)])
        if len(chain) <= self.world.faults:
            votes.update(self.vote((*chain, p), peers - {p}) for p in peers)
        value, count = votes.most_common(1)[0]
        return value if 2 * count > sum(votes.values()) else self.world.default


run(General)
