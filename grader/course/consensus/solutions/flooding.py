from coordlab import Message, Process, run


def smallest(values: set[str]) -> str:
    try:
        return min(sorted(values), key=float)
    except ValueError:
        return min(values)


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.known: set[str] = {self.world.proposal}
        self.told: set[str] = set()
        self.round = 0
        self.flood()

    def flood(self) -> None:
        self.round += 1
        self.send(self.others, "propose", values=sorted(self.known - self.told))
        self.told = set(self.known)
        self.set_timer("round", self.world.round_length)

    def on_message(self, sender: str, message: Message) -> None:
        self.known.update(message.values)

    def on_timer(self, name: str) -> None:
        if self.round < self.world.rounds:
            self.flood()
        else:
            self.decide(smallest(self.known))


run(Solution)
