from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.largest = 0
        self.held = {}  # each value's number
        self.agreed = set()
        self.proposals = {}

    def on_multicast(self, value):
        self.proposals[value] = set()
        self.send(self.world.processes, "data", value=value)

    def on_message(self, sender, message):
        value = message.value
        if message.type == "data":
            self.largest += 1
            self.held[value] = (self.largest, self.world.id)
            self.send(sender, "propose", value=value, number=self.held[value])
        elif message.type == "propose" and value in self.proposals:
            self.proposals[value].add(message.number)
            if len(self.proposals[value]) == len(self.world.processes):
                self.send(self.world.processes, "agree", value=value, number=max(self.proposals.pop(value)))
        elif message.type == "agree":
            self.largest = max(self.largest, message.number[0])
            if value in self.held:
                self.held[value] = message.number
                self.agreed.add(value)
            while (front := min(self.held, key=self.held.get, default=None)) in self.agreed:
                self.agreed.remove(front)
                del self.held[front]
                self.deliver(front)


run(Solution)
