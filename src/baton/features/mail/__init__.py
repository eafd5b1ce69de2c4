"""Mail as such: the shop's servers, sending a mail, fetching one, and reading it. It knows nothing of conversations."""
