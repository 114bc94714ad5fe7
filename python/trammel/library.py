"""Imports modules from memory, since there is no file system. It is the first thing that a new interpreter runs."""

import sys
import zlib
from _frozen_importlib import BuiltinImporter
from _frozen_importlib import ModuleSpec


class Library:
    """Finds and loads modules, from their compressed sources by path."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}/__init__.py", f"{stem}.py"):
            if file in self.sources:
                return ModuleSpec(name, self, origin=file, is_package=file != f"{stem}.py")  # type: ignore[arg-type]
        return BuiltinImporter.find_spec(name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "sys.ModuleType") -> None:  # type: ignore[name-defined]
        file = module.__file__ = module.__spec__.origin
        exec(compile(zlib.decompress(self.sources[file]), file, "exec", dont_inherit=True), module.__dict__)


def install(archive: bytes) -> None:
    """`archive` has, for each file, a line with its size and path, and then its bytes."""
    sources = {}
    at = 0
    while at < len(archive):
        start = archive.index(b"\n", at) + 1
        size, path = archive[at:start].decode().split()
        at = start + int(size)
        sources[path] = archive[start:at]
    sys.meta_path.append(Library(sources))
