"""The parts of Workplane: its stack, its drawing, and its solids."""
