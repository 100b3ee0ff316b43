from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.leader = self.awaiting = None
        self.suspects = set()
        if recovered or not self.world.coordinator:
            self.begin()
        else:
            self.finish(self.world.coordinator)

    def on_elect(self, suspects):
        if self.leader == self.me:
            self.send(self.lower(), "coordinator")
        elif not self.awaiting:
            self.begin(self.suspects)

    def on_message(self, sender, message):
        if sender in self.suspects:
            self.suspects.remove(sender)
            self.unsuspect(sender)
        if message.type == "election":
            self.send(sender, "answer")
            if self.leader == self.me:
                self.send(self.lower(), "coordinator")
            elif not self.awaiting:
                self.begin()
        elif message.type == "coordinator":
            self.finish(sender)
        elif message.type == "heartbeat":
            if not self.leader or self.world.ids[sender] > self.world.ids[self.leader]:
                self.finish(sender)
        elif self.awaiting == "answer":
            self.awaiting = "coordinator"
            self.set_timer("wait", self.world.coordinator_timeout)
        if sender == self.leader:
            self.set_timer("watch", self.world.suspect_after)

    def on_timer(self, name):
        if name == "beat":
            self.send(self.lower(), "heartbeat")
            self.set_timer("beat", self.world.period)
        elif name == "watch":
            self.suspects.add(self.leader)
            self.suspect(self.leader)
            self.begin(self.suspects)
        elif self.awaiting == "answer":
            self.announce()
        else:
            self.begin()

    def lower(self):
        return [p for p in self.others if self.world.ids[p] < self.world.id]

    def begin(self, suspects=()):
        higher = [p for p in self.others if p not in self.lower() and p not in suspects]
        if not higher:
            self.announce()
            return
        self.finish(None)
        self.awaiting = "answer"
        self.send(higher, "election")
        self.set_timer("wait", self.world.timeout)

    def announce(self):
        self.send(self.lower(), "coordinator")
        self.finish(self.me)

    def finish(self, leader):
        self.leader, self.awaiting = leader, None
        self.set_elected(self.world.ids.get(leader))
        for timer in ("wait", "watch", "beat"):
            self.cancel_timer(timer)
        if leader == self.me:
            self.set_timer("beat", self.world.period)
        elif leader:
            self.set_timer("watch", self.world.suspect_after)


run(Solution)
