"""What runs round a CadQuery program inside the interpreter."""
