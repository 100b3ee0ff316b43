from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.wanted = False
        self.lent = False
        self.queue = []

    def on_request(self):
        self.wanted = True
        self.send(self.world.server, "request")

    def on_exit(self):
        self.send(self.world.server, "release")

    def on_message(self, sender, message):
        if message.type == "grant" and self.wanted:
            self.wanted = False
            self.enter()
        elif message.type == "request":
            self.queue.append(sender)
        elif message.type == "release":
            self.lent = False
        if self.queue and not self.lent:
            self.lent = True
            self.send(self.queue.pop(0), "grant")


run(Solution)
