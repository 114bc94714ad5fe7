"""Geometry and shapes, where CadQuery keeps them."""
