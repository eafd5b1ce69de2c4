name: SlimeVR
repository: https://github.com/SlimeVR/SlimeVR-Docs-Site
commit: e0bb10519f3af27e55163d4275671fa0363bbfbb
licence: MIT
credit: SlimeVR Docs, Copyright (c) 2021 SlimeVR
copy:
  - {from: src, to: .}
leave_out: [SUMMARY.md, misc/contributors.md]
