#!/usr/bin/env python3
"""A Hitori solver command that leaves the search to CaDiCaL, a SAT solver (Debian's package is cadical)."""

import re
import subprocess
import sys

text = sys.stdin.read()
rows, cols = len(text.splitlines()), len(text.splitlines()[0].split())

# The size line settles that the rows are one board, whatever its shape.
formula = subprocess.run(["hitori-pilot-cli", "export", "--format", "dimacs", "-"], input=f"{cols}x{rows}\n{text}",
                         stdout=subprocess.PIPE, text=True, check=True).stdout
report = subprocess.run(["cadical"], input=formula, stdout=subprocess.PIPE, text=True).stdout

conflicts = re.search(r"^c conflicts: +(\d+)", report, re.MULTILINE)
print("stat conflicts", conflicts[1] if conflicts else 0)

if "\ns UNSATISFIABLE" in report:
    print("none")
elif "\ns SATISFIABLE" in report:
    # The first variables are the cells, in reading order, and a false one has a minus sign.
    model = {word for line in report.splitlines() if line.startswith("v ") for word in line.split()}
    for row in range(rows):
        print("".join("#" if str(row * cols + col + 1) in model else "." for col in range(cols)))
else:
    print("unknown")
