from coordlab import Message, Process, run

BEAT = "next heartbeat"  # every other timer is named after the process that it watches


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.suspected: set[str] = set()
        self.beat()
        for other in self.others:
            self.set_timer(other, self.world.timeout)

    def beat(self) -> None:
        self.send(self.others, "heartbeat")
        self.set_timer(BEAT, self.world.period)

    def on_message(self, sender: str, message: Message) -> None:
        self.set_timer(sender, self.world.timeout)
        if sender in self.suspected:
            self.suspected.remove(sender)
            self.unsuspect(sender)

    def on_timer(self, name: str) -> None:
        if name == BEAT:
            self.beat()
        else:
            self.suspected.add(name)
            self.suspect(name)


run(Solution)
