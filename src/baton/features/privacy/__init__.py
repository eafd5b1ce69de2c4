"""Export, erasure and retention. `service` is the way in, and `baton.store.personal` lists what is personal."""
