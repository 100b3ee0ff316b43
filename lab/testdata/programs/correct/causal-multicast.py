from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.vector = dict.fromkeys(self.world.processes, 0)
        self.held = []

    def on_multicast(self, value):
        self.vector[self.me] += 1
        self.send(self.others, "data", value=value, vector=self.vector)
        self.deliver(value)

    def on_message(self, sender, message):
        self.held.append((sender, message))
        while ready := [entry for entry in self.held if self.is_next(*entry)]:
            self.held.remove(ready[0])
            sender, message = ready[0]
            self.vector[sender] += 1
            self.deliver(message.value)

    def is_next(self, sender, message):
        caught_up = all(n <= self.vector[p] for p, n in message.vector.items() if p != sender)
        return caught_up and message.vector[sender] == self.vector[sender] + 1


run(Solution)
