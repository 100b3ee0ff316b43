from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.awaiting = set()
        self.voted_for = None
        self.queue = []

    def on_request(self):
        self.awaiting = set(self.world.voting_sets[self.me])
        self.send(self.awaiting, "request")

    def on_exit(self):
        self.send(self.world.voting_sets[self.me], "release")

    def on_message(self, sender, message):
        if message.type == "request":
            self.queue.append(sender)
        elif message.type == "release":
            self.voted_for = None
        elif message.type == "reply" and sender in self.awaiting:
            self.awaiting.remove(sender)
            if not self.awaiting:
                self.enter()
        if self.queue and self.voted_for is None:
            self.voted_for = self.queue.pop(0)
            self.send(self.voted_for, "reply")


run(Solution)
