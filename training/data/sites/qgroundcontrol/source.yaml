name: QGroundControl
repository: https://github.com/mavlink/qgc-user-guide
commit: d16d8742ecc29ae31dc204d33324056cfd5b0873
licence: CC-BY-4.0
credit: QGroundControl User Guide, by the QGroundControl project and its contributors
copy:
  - {from: en, to: .}
leave_out: ["SUMMARY.md", "releases/stable_*", "releases/release_notes.md", "releases/daily_build_new_features.md"]
