from host_sim.overlay import design
from host_sim.overlay.art import parts


class Design(design.Design):
    def cell(self, zone, label):
        return self.single(label, parts.YELLOW)
