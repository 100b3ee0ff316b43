from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.wanted = self.releasing = self.busy = False
        self.callers = []  # the first has the lock
        self.asleep = []

    def on_request(self):
        self.wanted = True
        if not self.releasing:
            self.send(self.world.server, "acquire")

    def on_exit(self):
        self.releasing = True
        self.send(self.world.server, "release")

    def on_message(self, sender, message):
        if message.type in ("acquire", "relock", "release"):
            self.callers.append((sender, "release" if message.type == "release" else "acquire"))
            if len(self.callers) == 1:
                self.send(self.me, "run")
        elif message.type == "run":
            self.run_procedure(*self.callers.pop(0))
            if self.callers:
                self.send(self.me, "run")
        elif message.type == "wake":
            self.send(self.world.server, "relock")
        elif message.type == "resume":
            self.return_from(message.procedure)

    def run_procedure(self, thread, procedure):
        if procedure == "acquire" and self.busy:
            self.asleep.append(thread)
            return
        self.busy = procedure == "acquire"
        self.send(thread, "resume", procedure=procedure)
        if self.asleep and not self.busy:
            self.send(self.asleep.pop(0), "wake")

    def return_from(self, procedure):
        if procedure == "release":
            self.releasing = False
            if self.wanted:
                self.on_request()
        elif self.wanted:
            self.wanted = False
            self.enter()


run(Solution)
