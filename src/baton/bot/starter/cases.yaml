# Conversation tests. Run them with: baton eval . cases.yaml
- id: about-this-chat
  turns:
    - say: Where do the answers in this chat come from?
      outcome: [answered]
      cites: [about-this-chat]
      says: [our own documents]
