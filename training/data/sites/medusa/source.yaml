name: Medusa
repository: https://github.com/medusajs/medusa
commit: 59e6747800133e091d20c2c167f600981abc5c0d
licence: MIT
credit: Medusa Admin User Guide, Copyright (c) 2021 Medusajs
copy:
  - {from: www/apps/user-guide/app, to: .}
leave_out: ["not-found.mdx", "pricing/_import/*"]
