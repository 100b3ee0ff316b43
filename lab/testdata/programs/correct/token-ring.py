from coordlab import Process, run


class Solution(Process):
    def on_start(self, recovered):
        self.wanted = False
        self.has_token = False

    def on_request(self):
        self.wanted = True
        if self.has_token:
            self.enter()

    def on_exit(self):
        self.wanted = False
        self.pass_token()

    def on_message(self, sender, message):
        if message.type == "token":
            self.has_token = True
            if self.wanted:
                self.enter()
            else:
                self.pass_token()

    def pass_token(self):
        if self.world.next != self.me:
            self.has_token = False
            self.send(self.world.next, "token")


run(Solution)
