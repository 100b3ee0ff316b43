from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.wanted = False
        self.requested = dict.fromkeys(self.world.processes, 0)
        self.token = None
        if self.me == self.world.token and not recovered:
            self.token = {"served": dict(self.requested), "queue": []}

    def on_request(self):
        self.wanted = True
        if self.token:
            self.enter()
        else:
            self.requested[self.me] += 1
            self.send(self.others, "request", number=self.requested[self.me])

    def on_exit(self):
        self.wanted = False
        self.token["served"][self.me] = self.requested[self.me]
        queue = self.token["queue"]
        queue += [p for p in self.others if self.outstanding(p) and p not in queue]
        if queue:
            self.pass_token(queue.pop(0))

    def on_message(self, sender, message):
        if message.type == "token":
            self.token = message.token
            if self.wanted:
                self.enter()
        elif message.type == "request":
            self.requested[sender] = max(self.requested[sender], message.number)
            if self.token and not self.wanted and self.outstanding(sender):
                self.pass_token(sender)

    def outstanding(self, process):
        return self.requested[process] == self.token["served"][process] + 1

    def pass_token(self, to):
        self.send(to, "token", token=self.token)
        self.token = None


run(Solution)
