from coordlab import Process, run


class Solution(Process):
    def on_request(self):
        self.enter()

    def on_exit(self):
        pass

    def on_message(self, sender, message):
        pass


run(Solution)
