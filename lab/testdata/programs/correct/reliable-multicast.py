from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.seen = set()

    def on_multicast(self, value):
        self.send(self.world.processes, "data", value=value, origin=self.me)

    def on_message(self, sender, message):
        if message.value in self.seen:
            return
        self.seen.add(message.value)
        if message.origin != self.me:
            self.send(self.world.processes, "data", value=message.value, origin=message.origin)
        self.deliver(message.value)


run(Solution)
