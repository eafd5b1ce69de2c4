"""What a reply is made of: its blocks, its fixed phrases, its quotes, and the record of its turn."""
