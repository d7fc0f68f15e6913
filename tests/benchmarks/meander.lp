% The meander for clingo, by reachability from a corner. rivals.py adds these facts:
%   cell(R,C)     each cell, from 0
%   may(R,C,T)    each tile that keeps the cell's clue and stays on the board
%   arc(T,A,B)    each arc of each tile, between the sides n, e, s and w

% The edge on each side of a cell, and the sides that a tile crosses.
e(R,C,e,h(R,C)) :- cell(R,C).  e(R,C,w,h(R,C-1)) :- cell(R,C).
e(R,C,s,v(R,C)) :- cell(R,C).  e(R,C,n,v(R-1,C)) :- cell(R,C).
side(T,A) :- arc(T,A,_).  side(T,B) :- arc(T,_,B).

% One tile a cell, and neighbours agree.
1 { t(R,C,T) : may(R,C,T) } 1 :- cell(R,C).
on(R,C,S) :- t(R,C,T), side(T,S).  used(E) :- on(R,C,S), e(R,C,S,E).
:- used(E), e(R,C,S,E), not on(R,C,S).

% One loop.
link(E,F) :- t(R,C,T), arc(T,A,B), e(R,C,A,E), e(R,C,B,F).
reach(h(0,0)).  reach(F) :- reach(E), link(E,F).  reach(E) :- reach(F), link(E,F).
:- used(E), not reach(E).

#show t/3.
