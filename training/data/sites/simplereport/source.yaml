name: SimpleReport
repository: https://github.com/CDCgov/prime-simplereport-site
commit: 0a4a9302c71af7d407bb6da15aeb504074727002
licence: CC0-1.0
credit: "SimpleReport website, U.S. Centers for Disease Control and Prevention (public domain)"
copy:
  - {from: _pages, to: .}
  - {from: pages, to: pages}
leave_out:
  - "pages/404.md"
  - "pages/forms/*"
  - "pages/exit-disclaimer.md"
  - "pages/new-features/*"
