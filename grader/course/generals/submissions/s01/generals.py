from collections import Counter

from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        if self.me == self.world.commander:
            self.send(self.others, "say", path=[self.me], value=self.world.value)
            return
        self.expected = [self.world.commander]  # this round's chains, with spaces between names
        self.tree = {self.world.commander: self.world.default}
        self.set_timer("round", self.world.round_length)

    def on_message(self, sender: str, message: Message) -> None:
        if " ".join(message.path) in self.expected:
            self.tree[" ".join(message.path)] = message.value

    def on_timer(self, name: str) -> None:
        if len(self.expected[0].split()) > self.world.faults:
            self.decide(self.resolve(self.world.commander))
            return
        ended, self.expected = self.expected, []
        for chain in ended:
            rest = [p for p in self.others if p not in chain.split()]
            self.send(rest, "say", path=[*chain.split(), self.me], value=self.tree[chain])
            self.expected += [f"{chain} {p}" for p in rest]
        self.tree.update(dict.fromkeys(self.expected, self.world.default))
        self.set_timer("round", self.world.round_length)

    def resolve(self, chain: str) -> str:
        below = [self.resolve(f"{chain} {p}") for p in self.others if f"{chain} {p}" in self.tree]
        value, count = Counter([self.tree[chain], *below]).most_common(1)[0]
        return str(value if 2 * count > 1 + len(below) else self.world.default)


run(Solution)
