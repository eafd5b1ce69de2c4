repository: https://github.com/solectrus/docs
commit: 4f2ae2dc92e4c5ff9a58f1d43fc831731e3c08a0
licence: none stated
credit: SOLECTRUS's manual in German
tool: Starlight
copy:
  - {from: src/content/docs, to: .}
# fnmatch patterns: * also crosses "/"
leave_out: ["*[!d]"]
