name: Duplicati
repository: https://github.com/duplicati/documentation
commit: 6fd8c9776cf1632c531de38c2e4598f3ae1c1c9a
licence: MIT
credit: "Duplicati documentation, Copyright 2024 The Duplicati Team"
copy:
  - {from: ., to: .}
leave_out: ["SUMMARY.md", "community-docs/*", ".gitbook/*"]
