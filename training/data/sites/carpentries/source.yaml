name: The Carpentries
repository: https://github.com/carpentries/docs.carpentries.org
commit: 0051f42356d935389ac88f1d297d679e93e08819
licence: CC-BY-4.0
credit: "The Carpentries Handbook, by The Carpentries"
copy:
  - {from: source, to: .}
leave_out:
  - "404.md"
  - "resources/sample.md"
  - "policies/privacy.md"
  - "policies/terms-and-conditions.md"
  - "policies/dmca-policy.md"
  - "_templates/*"
