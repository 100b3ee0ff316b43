from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.wanted = False
        self.value = self.world.permits
        self.asleep = []

    def on_request(self):
        self.wanted = True
        self.send(self.world.server, "wait")

    def on_exit(self):
        self.send(self.world.server, "signal")

    def on_message(self, sender, message):
        if message.type == "wait":
            self.asleep.append(sender)
        elif message.type == "signal":
            self.value += 1
        elif message.type == "resume" and self.wanted:
            self.wanted = False
            self.enter()
        if self.asleep and self.value > 0:
            self.value -= 1
            self.send(self.asleep.pop(0), "resume")


run(Solution)
