// As much of the script's language as most parts need. The help tool has the rest, from the reference.
export const LANGUAGE = `# The script
Python's syntax: parameters, then one named call a step. Millimetres, degrees, Z up.
\`\`\`python
"""Flange"""
od = 100  # Outside diameter
t = 3/8*inch
disc = cylinder(od, t)
hub = cylinder(44, 12, at=(0, 0, t), add=disc)
bore = hole(hub.top, 20)
bolts = hole(disc.top, 9, polar=(6, od - 22), counterbore=(14, 3))
slots = pocket(disc.top, rect(12, 6, radius=2, at=(0, -30)), 2)
lug = extrude(path((40, 0), (70, 0), to(70, 20, arc=10), at(40, 20, radius=3)), plane="XZ", from_=-4, to=4, add=disc)
blend = fillet(disc.top and hub.side, 3)
material(disc, "steel")
\`\`\`
A solid is a new body, a separate part, unless add=, cut= or intersect= names a body: the step that started it. \
An object is dict(...) or a tuple of its first fields. repeat=(count, (dx, dy, dz)) or repeat=dict(count=4, rotate=90) makes copies; \
mirror="YZ" adds images. Comprehensions, for, def, math, and sind, cosd, tand (degrees) work.
Planes: "XY", "XZ" (u = X, v = Z, normal -Y), "YZ" (u = Y, v = Z, normal +X), or a flat face. \
On a face parallel to one of those, u and v are the same world coordinates whichever way it looks.
A profile is a shape or a list of them: rect(w, h), circle(diameter), slot(overall, width), polygon(6, across_flats=10), ellipse(w, h), \
spline(points), text("A", height=5), path(points...), which closes itself. Each takes at=, angle=, cut=True, and around=n (copies round the origin). \
In a path, at(u, v, radius=r) rounds that corner, to(u, v, arc=r) is the shorter arc, anticlockwise if r > 0, \
and to(u, v, through=(u, v)) or to(u, v, tangent=True) any other.
Faces are STEP.role, such as plate.top or bolts[2].wall. Where edges are wanted, a face means its edges: a.top and b.side is the edge between them, \
outer(a.top) its outline, inner(a.top) its holes' rims. Filters go in quotes: "|Z" (edges along Z), ">Z", "<X" (furthest), "+Z" (faces that look so), \
"%CIRCLE", "concave", "convex", "near(x, y, z)". Join them with and, or, not: plate.side and "|Z".`;
