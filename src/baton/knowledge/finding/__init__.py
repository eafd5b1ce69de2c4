"""From a question to a quote: the search's candidates are read, given a confidence, and cut to fit."""
