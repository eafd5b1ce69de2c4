repository: https://github.com/amnezia-cloud/hosting-wiki
commit: 07c96ea578c45ca7edd3321fa98fe97eee44fbc2
licence: none stated
credit: Amnezia Hosting's help pages in Russian
tool: VitePress
copy:
  - {from: docs, to: .}
# fnmatch patterns: * also crosses "/"
leave_out: ["en/*", ".vitepress/*", "public/*", "*[!d]"]
