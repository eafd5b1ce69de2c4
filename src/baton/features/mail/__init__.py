"""Mail as such: where the shop's servers are, and sending one mail. It knows nothing of conversations."""
