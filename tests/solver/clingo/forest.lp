% The unpainted cells hang together exactly when the painted ones, linked corner to
% corner and to the frame, form a forest. So direct every link from child to parent:
% a cell has one parent at most, a rim cell's parent is the frame, and nothing cycles.
size(H,W) :- H = #max{ R : cell(R,1,_) }, W = #max{ C : cell(1,C,_) }.
link(R,C,D) :- black(R,C), black(R+1,C+D), D = (-1;1).
{ down(R,C,D) } :- link(R,C,D).
parent(R,C,1,D) :- down(R,C,D).
parent(R+1,C+D,-1,-D) :- link(R,C,D), not down(R,C,D).
:- parent(R,C,A,B), parent(R,C,E,F), (A,B) < (E,F).
:- parent(1,_,_,_).
:- parent(_,1,_,_).
:- size(H,_), parent(H,_,_,_).
:- size(_,W), parent(_,W,_,_).
#edge ((R,C),(R+A,C+B)) : parent(R,C,A,B).

% On a board one cell wide, any inner cell touches the frame twice.
:- size(1,W), black(1,2..W-1).
:- size(H,1), black(2..H-1,1).

% The directions must not make one painting count twice.
#project black/2.
