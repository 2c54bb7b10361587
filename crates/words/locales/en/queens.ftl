### The terms of Queens.

-piece = queen
-pieces = queens
-mark-empty = cross out
