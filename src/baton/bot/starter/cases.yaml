# Conversation tests. Run them with: baton eval . cases.yaml
- id: warranty-period
  turns:
    - say: How long is the warranty?
      outcome: [answered]
      cites: [warranty]
      says: [24 months]
