"""Routes that staff have corrected. They apply at once, and `refitting` tries whether the classifier can learn them."""
