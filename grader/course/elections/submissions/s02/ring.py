from coordlab import Message, Process, run


class Solution(Process):
    def on_start(self, recovered: bool) -> None:
        self.candidate = False

    def on_elect(self, suspects: set[str]) -> None:
        if not self.candidate:
            self.candidate = True
            self.send(self.world.next, "election", id=self.world.id)

    def on_message(self, sender: str, message: Message) -> None:
        if message.type == "elected":
            self.candidate = False
            self.set_elected(message.id)
            if message.id != self.world.id:
                self.send(self.world.next, "elected", id=message.id)
        elif message.id > self.world.id:
            self.send(self.world.next, "election", id=message.id)
        elif message.id < self.world.id:
            self.on_elect(set())
        else:
            self.send(self.world.next, "elected", id=message.id)


run(Solution)
