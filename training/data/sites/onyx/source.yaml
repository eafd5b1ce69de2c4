name: Onyx
repository: https://github.com/onyx-dot-app/documentation
commit: 48a9c8f688ee5bd8ae55c4dbd7999079cf4f452f
licence: MIT
credit: Onyx documentation, Copyright (c) 2023 Yuhong Sun, Chris Weaver
copy:
  - {from: admins, to: admins}
  - {from: overview, to: overview}
leave_out: []
