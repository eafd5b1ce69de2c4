name: evcc
repository: https://github.com/evcc-io/docs
commit: 8fe5c783d1149b8c8e31ae003bbd0d6794c2cc02
licence: MIT
credit: evcc documentation, Copyright (c) 2023 evcc-io
copy:
  - {from: src/content/docs/en, to: .}
leave_out: ["reference/cli/*", "blog/*", "*/home-assistant.mdx"]
