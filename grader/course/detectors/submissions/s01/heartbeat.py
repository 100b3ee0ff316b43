from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.trusted = dict.fromkeys(self.others, True)
        for name in self.others:
            self.set_timer("watch " + name, self.world.timeout)
        self.on_timer("send")

    def on_message(self, sender: str, message: Message) -> None:
        if not self.trusted[sender]:
            self.unsuspect(sender)
        self.trusted[sender] = True
        self.set_timer("watch " + sender, self.world.timeout)

    def on_timer(self, name: str) -> None:
        if name.startswith("watch "):
            self.trusted[name[6:]] = False
            self.suspect(name[6:])
            return
        for other in self.others:
            self.send(other, "heartbeat")
        self.set_timer("send", self.world.period)


run(Solution)
