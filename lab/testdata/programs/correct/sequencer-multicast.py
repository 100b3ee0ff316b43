from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.numbered = self.delivered = 0
        self.held = set()
        self.order = {}

    def on_multicast(self, value):
        self.send(self.world.processes, "data", value=value)

    def on_message(self, sender, message):
        if message.type == "order":
            self.order[message.number] = message.value
        else:
            self.held.add(message.value)
            if self.me == self.world.sequencer:
                self.numbered += 1
                self.send(self.world.processes, "order", value=message.value, number=self.numbered)
        while self.order.get(self.delivered + 1) in self.held:
            self.delivered += 1
            value = self.order.pop(self.delivered)
            self.held.remove(value)
            self.deliver(value)


run(Solution)
