#!/usr/bin/env python3
"""A Hitori solver command that leaves the search to clingo, the answer set solver (Debian's package is gringo)."""

import json
import subprocess
import sys

RULES = """
{ painted(R,C) } :- cell(R,C,_).
kept(R,C) :- cell(R,C,_), not painted(R,C).
beside(R,C,R+A,C+B) :- cell(R,C,_), cell(R+A,C+B,_), (A,B) = (0,1; 1,0; 0,-1; -1,0).

% A line keeps each number once at most.
:- kept(R,C), kept(R,D), C < D, cell(R,C,N), cell(R,D,N).
:- kept(R,C), kept(S,C), R < S, cell(R,C,N), cell(S,C,N).

% Painted cells share no edge.
:- painted(R,C), painted(S,D), beside(R,C,S,D).

% The kept cells hang together. One of the first two is kept, so a flood may start there.
reached(0,0) :- kept(0,0).
reached(0,1) :- kept(0,1).
reached(1,0) :- kept(1,0), not cell(0,1,_).
reached(S,D) :- reached(R,C), beside(R,C,S,D), kept(S,D).
:- kept(R,C), not reached(R,C).

#show painted/2.
"""

rows = [line.split() for line in sys.stdin]
facts = "".join(f"cell({row},{col},{number})." for row, line in enumerate(rows) for col, number in enumerate(line))
run = subprocess.run(["clingo", "--outf=2", "--warn=none"], input=facts + RULES, stdout=subprocess.PIPE, text=True)
report = json.loads(run.stdout)

if report["Result"] == "UNSATISFIABLE":
    print("none")
else:
    atoms = set(report["Call"][0]["Witnesses"][0]["Value"])
    for row, line in enumerate(rows):
        print("".join("#" if f"painted({row},{col})" in atoms else "." for col in range(len(line))))
