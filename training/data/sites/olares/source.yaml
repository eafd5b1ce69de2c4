name: Olares
repository: https://github.com/beclab/docs
commit: 8410a469a7118de23910432e51598b01286ef0cd
licence: Apache-2.0
credit: "Olares documentation, beclab and contributors"
copy:
  - {from: docs/manual, to: manual}
  - {from: docs/space, to: space}
  - {from: docs/use-cases, to: use-cases}
leave_out: ["*release-notes*", "*reusables*"]
