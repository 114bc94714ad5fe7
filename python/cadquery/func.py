"""CadQuery's free functions, none of which is covered."""

from cadquery._kernel import not_covered


def __getattr__(name: str) -> object:
    if name.startswith("_") and name != "__all__":
        raise AttributeError(name)
    not_covered("cadquery.func", "Use Workplane, or the constructors of Solid, Face and Wire.")
