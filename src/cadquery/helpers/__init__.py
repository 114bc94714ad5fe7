"""What exported scripts call. A script holds only the definitions that it needs, copied from these files.

A definition named `SKILL_step` expresses that skill, with its arguments as keywords. `shape_KIND` draws a kind of
profile shape and `match_WORD` is a selector's word; both are found by name, so a script holds only those that it uses.
A line that ends in `# optional: WORD` becomes a `raise` unless the document uses that argument, or as `.WORD` that
field, which spares the script whatever the line calls.
"""
