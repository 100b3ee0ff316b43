from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.clock = 0
        self.awaiting, self.blocked_by, self.inquirers = set(), set(), set()
        self.holder = None  # (clock, id, name), as in the queue
        self.queue = []
        self.told = set()
        self.inquired = False

    def on_request(self):
        self.clock += 1
        self.awaiting = set(self.world.voting_sets[self.me])
        self.send(self.awaiting, "request", clock=self.clock)

    def on_exit(self):
        self.send(self.world.voting_sets[self.me], "release")

    def on_message(self, sender, message):
        if message.type == "request":
            self.clock = max(self.clock, message.clock)
            self.consider((message.clock, self.world.ids[sender], sender))
        elif message.type == "release":
            self.vote()
        elif message.type == "yield" and self.holder and self.holder[2] == sender:
            self.queue = sorted([*self.queue, self.holder])
            self.told.add(sender)
            self.vote()
        elif self.awaiting:
            self.hear_voter(sender, message.type)

    def consider(self, request):
        self.queue = sorted([*self.queue, request])
        if self.holder is None:
            return self.vote()
        behind = {request[2]}
        if request < self.holder and request == self.queue[0]:
            behind = {name for _, _, name in self.queue[1:]} - self.told
            if not self.inquired:
                self.inquired = True
                self.send(self.holder[2], "inquire")
        self.told |= behind
        self.send(behind, "failed")

    def vote(self):
        self.holder, self.inquired = self.queue.pop(0) if self.queue else None, False
        if self.holder:
            self.told.discard(self.holder[2])
            self.send(self.holder[2], "reply")

    def hear_voter(self, voter, word):
        if word == "reply":
            self.awaiting.discard(voter)
            self.blocked_by.discard(voter)
        elif word == "failed":
            self.blocked_by.add(voter)
        elif word == "inquire" and voter not in self.awaiting:
            self.inquirers.add(voter)
        if not self.awaiting:
            self.blocked_by, self.inquirers = set(), set()
            self.enter()
        elif self.blocked_by:
            self.send(self.inquirers, "yield")
            self.awaiting |= self.inquirers
            self.blocked_by |= self.inquirers
            self.inquirers = set()


run(Solution)
