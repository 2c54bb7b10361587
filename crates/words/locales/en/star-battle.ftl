### The terms of Star Battle.

-piece = star
-pieces = stars
-mark-empty = dot
