### The words of hints and explanations.
