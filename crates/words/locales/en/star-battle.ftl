### The terms of Star Battle.

-piece = star
-pieces = stars
