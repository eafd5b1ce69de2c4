name: Codacy
repository: https://github.com/codacy/docs
commit: 0f1f2c6128cebae60044649abb2725b1a02da260
licence: Apache-2.0
credit: Codacy documentation, Copyright 2022 Codacy
copy:
  - {from: docs, to: .}
leave_out:
  - 'release-notes/*'
  - 'assets/*'
  - 'codacy-api/examples/*'
  - 'special-thanks.md'
  - 'index.md'
