questions: |
  水壶多久除一次水垢？ → 2
  烤面包机有多重？ → none
