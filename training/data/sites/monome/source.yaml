name: monome
repository: https://github.com/monome/docs
commit: 0527ce66d89c35af4d882a72ea01615563957a4e
licence: CC-BY-4.0
credit: monome docs, monome and contributors
copy:
  - {from: ., to: .}
leave_out: ["norns/reference*", "norns/engine-study*", "norns/study-*", "norns/firstlight*", "grid/studies*", "crow/maps*", "*.html", "README.md", "_sass/*", "aleph/*", "crow/reference.md", "index.md", "isms/*", "legacy.md", "libmonome/*", "serialosc/osc.md", "test.md"]
