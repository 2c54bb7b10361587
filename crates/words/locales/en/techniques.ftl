### The name, idea and lesson of each technique.
