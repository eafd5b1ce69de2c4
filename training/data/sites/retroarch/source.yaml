name: RetroArch
repository: https://github.com/libretro/docs
commit: 8fb1967e37d0f93f717b1f0f90a0b4c4a024e196
licence: MIT
credit: Libretro Docs, Copyright (c) 2017 libretro
copy:
  - {from: docs/guides, to: guides}
  - {from: docs/start, to: start}
  - {from: docs/support, to: support}
leave_out: []
