name: Mautic
repository: https://github.com/mautic/documentation
commit: 0765b4e3c064a41613c66321ff3e3703aaa15ed5
licence: Apache-2.0
credit: Mautic end user documentation, by the Mautic contributors
copy:
  - {from: en, to: .}
leave_out: ["*/media/*", "whats-new/*", "SUMMARY.md", "setup/VARIABLES.md", "use_cases/ecommerce.md", "use_cases/political.md"]
