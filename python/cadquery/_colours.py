"""The colours of an assembly's parts."""

import re

# X11's values. A name that is not here leaves the part its usual colour.
NAMED = dict(
    re.findall(
        r"(\w+)=(\w+)",
        """
        aquamarine=7fffd4 azure=f0ffff beige=f5f5dc bisque=ffe4c4 black=000000 blue=0000ff brown=a52a2a burlywood=deb887
        cadetblue=5f9ea0 chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cyan=00ffff darkgoldenrod=b8860b
        darkgreen=006400 darkkhaki=bdb76b darkolivegreen=556b2f darkorange=ff8c00 darkslategray=2f4f4f
        deepskyblue=00bfff dodgerblue=1e90ff firebrick=b22222 forestgreen=228b22 gainsboro=dcdcdc gold=ffd700
        goldenrod=daa520 gray=bebebe green=00ff00 hotpink=ff69b4 indianred=cd5c5c ivory=fffff0 khaki=f0e68c
        lavender=e6e6fa lightblue=add8e6 lightgray=d3d3d3 lightskyblue=87cefa lightslategray=778899
        lightsteelblue=b0c4de limegreen=32cd32 magenta=ff00ff maroon=b03060 midnightblue=191970 navyblue=000080
        olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 peru=cd853f pink=ffc0cb plum=dda0dd purple=a020f0
        red=ff0000 royalblue=4169e1 saddlebrown=8b4513 salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 sienna=a0522d
        skyblue=87ceeb slateblue=6a5acd slategray=708090 snow=fffafa steelblue=4682b4 tan=d2b48c tomato=ff6347
        turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00 yellowgreen=9acd32
        """,
    )
)


def _by_name(name: str) -> tuple[float, ...]:
    name = name.lower()
    if grey := re.fullmatch(r"gray(\d+)", name):
        return (int(grey[1]) / 100,) * 3
    digits = name[1:7] if re.fullmatch("#[0-9a-f]{6,8}", name) else NAMED.get(name.rstrip("1234"), "")
    return tuple(part / 255 for part in bytes.fromhex(digits))


class Color:
    def __init__(self, r: float | str = "yellow", g: float = 0, b: float = 0, a: float = 1, srgb: bool = True) -> None:
        self._parts = _by_name(r) if isinstance(r, str) else (r, g, b)
        self._alpha = a

    def toTuple(self) -> tuple[float, ...]:
        return (*(self._parts or (0.5, 0.5, 0.5)), self._alpha)

    def _text(self) -> str | None:
        return "#" + bytes(round(255 * min(max(part, 0), 1)) for part in self._parts).hex() if self._parts else None
