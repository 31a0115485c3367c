% Hitori's first two rules, for clingo. Add flood.lp or forest.lp for the third.
% Input: cell(Row,Column,Number), counted from 1. Output: black(Row,Column).

% Only repeated numbers are painted, and two twins never both stay.
inrow(R,C,D) :- cell(R,C,V), cell(R,D,V), C < D.
incol(R,S,C) :- cell(R,C,V), cell(S,C,V), R < S.
{ black(R,C); black(R,D) } :- inrow(R,C,D).
{ black(R,C); black(S,C) } :- incol(R,S,C).
:- inrow(R,C,D), not black(R,C), not black(R,D).
:- incol(R,S,C), not black(R,C), not black(S,C).

% Painted cells share no edge.
:- black(R,C), black(R,C+1).
:- black(R,C), black(R+1,C).

% Redundant, but it speeds the search: no diamond of four round one cell.
:- black(R,C), black(R+1,C-1), black(R+1,C+1), black(R+2,C).

#show black/2.
