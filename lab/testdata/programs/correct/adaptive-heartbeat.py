from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.timeouts = dict.fromkeys(self.others, self.world.timeout)
        self.suspects = set()
        self.beat()
        for other in self.others:
            self.set_timer(other, self.timeouts[other])

    def beat(self):
        self.send(self.others, "heartbeat")
        self.set_timer("next beat", self.world.period)

    def on_message(self, sender, message):
        if sender in self.suspects:
            self.suspects.remove(sender)
            self.unsuspect(sender)
            self.timeouts[sender] = min(self.timeouts[sender] + self.world.increase, self.world.max_timeout)
        self.set_timer(sender, self.timeouts[sender])

    def on_timer(self, name):
        if name == "next beat":
            self.beat()
        else:
            self.suspects.add(name)
            self.suspect(name)


run(Solution)
