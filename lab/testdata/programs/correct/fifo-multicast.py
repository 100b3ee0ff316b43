from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.sent = 0
        self.delivered = dict.fromkeys(self.world.processes, 0)
        self.held = {}

    def on_multicast(self, value):
        self.sent += 1
        self.send(self.world.processes, "data", value=value, number=self.sent)

    def on_message(self, sender, message):
        self.held[sender, message.number] = message.value
        while (sender, self.delivered[sender] + 1) in self.held:
            self.delivered[sender] += 1
            self.deliver(self.held.pop((sender, self.delivered[sender])))


run(Solution)
