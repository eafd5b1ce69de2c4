"""The console's Knowledge section, with a module for each of its tabs and forms. `section` has what they share."""
