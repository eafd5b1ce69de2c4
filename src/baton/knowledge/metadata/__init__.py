"""What a document says about itself. `fields` defines it, and the rest read it as authors write it."""
