"""One folder for each feature, with its actions, its queries and its chores."""
