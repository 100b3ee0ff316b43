from coordlab import Process, run


class Solution(Process):
    def on_multicast(self, value):
        self.send(self.world.processes, "data", value=value)

    def on_message(self, sender, message):
        self.deliver(message.value)


run(Solution)
