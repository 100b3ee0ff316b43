from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.beat()
        for other in self.others:
            self.set_timer(other, self.world.timeout)

    def beat(self):
        self.send(self.others, "heartbeat")
        self.set_timer("next beat", self.world.period)

    def on_message(self, sender, message):
        self.set_timer(sender, self.world.timeout)
        self.unsuspect(sender)

    def on_timer(self, name):
        if name == "next beat":
            self.beat()
        else:
            self.suspect(name)


run(Solution)
