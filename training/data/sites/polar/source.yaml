name: Polar
repository: https://github.com/polarsource/polar
commit: c6c3645e639ee8eeaa05aa0835cf8e39e330382f
licence: Apache-2.0
credit: Polar documentation, Copyright 2023 Polar Software Inc
copy:
  - {from: docs, to: .}
leave_out: ["README.md", "api-reference/*", "changelog/*", "snippets/*", "guides/*", "integrate/sdk/*", "security.mdx"]
