repository: https://github.com/sba/hilfe.ludothekprogramm.ch
commit: 81cce49b34d9fc41fb801720107865c883f37c98
licence: none stated for the articles
credit: The online help of LUPO, a program for toy libraries, in German (ludothekprogramm.ch)
tool: Grav
copy:
  - {from: user/pages, to: .}
# fnmatch patterns: * also crosses "/"
leave_out: ["*chapter.de.md", "*default.de.md", "*README.md", "*[!d]"]
