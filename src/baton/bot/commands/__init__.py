"""What each command does. `cli` imports one only when it is run, which keeps `baton --help` quick."""
