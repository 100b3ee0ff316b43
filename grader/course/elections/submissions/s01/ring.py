from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.phase = "idle"

    def on_elect(self, suspects: set[str]) -> None:
        if self.phase == "idle":
            self.phase = "running"
            self.send(self.world.next, "election", best=self.world.id)

    def on_message(self, sender: str, message: Message) -> None:
        mine, best = self.world.id, message.best
        if message.type == "election" and best != mine:
            if best > mine or self.phase != "running":
                self.phase = "running"
                self.send(self.world.next, "election", best=max(best, mine))
        elif message.type == "election" or best != mine:
            self.phase = "done"
            self.set_elected(best)
            self.send(self.world.next, "elected", best=best)


run(Solution)
