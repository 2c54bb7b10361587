### The terms of Queens.

-piece = queen
-pieces = queens
