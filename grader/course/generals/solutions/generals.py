from itertools import permutations

from coordlab import Message, Process, run

Chain = tuple[str, ...]  # who passed a value on, beginning with the commander


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.heard: dict[Chain, str] = {}
        self.round = 1
        if self.me == self.world.commander:
            self.send(self.others, "say", path=[self.me], value=self.world.value)
        else:
            self.set_timer("round", self.world.round_length)

    def on_message(self, sender: str, message: Message) -> None:
        if len(message.path) >= self.round:  # a late message counts as missing
            self.heard[tuple(message.path)] = message.value

    def on_timer(self, name: str) -> None:
        order: Chain = (self.world.commander,)
        if self.round > self.world.faults:
            self.decide(self.worth(order))
            return
        for relays in permutations(self.outside(order), self.round - 1):
            chain = order + relays
            self.send(self.outside(chain), "say", path=[*chain, self.me], value=self.said(chain))
        self.round += 1
        self.set_timer("round", self.world.round_length)

    def outside(self, chain: Chain) -> list[str]:
        return [other for other in self.others if other not in chain]

    def said(self, chain: Chain) -> str:
        return self.heard.get(chain, str(self.world.default))

    def worth(self, chain: Chain) -> str:
        votes = [self.said(chain)]
        if len(chain) <= self.world.faults:
            votes += [self.worth((*chain, other)) for other in self.outside(chain)]
        return next((vote for vote in votes if 2 * votes.count(vote) > len(votes)), str(self.world.default))


run(Solution)
