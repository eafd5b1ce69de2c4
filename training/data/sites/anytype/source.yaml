name: Anytype
repository: https://github.com/anyproto/docs
commit: fd9296fb13158f53cd53ff5189c33a7766f258ff
licence: CC-BY-4.0
credit: Anytype Docs, by Any Association and contributors
copy:
  - {from: advanced, to: advanced}
  - {from: basics, to: basics}
  - {from: collaborate, to: collaborate}
  - {from: create, to: create}
  - {from: data, to: data}
  - {from: getting-started, to: getting-started}
  - {from: organize, to: organize}
  - {from: resources, to: resources}
  - {from: settings, to: settings}
  - {from: troubleshooting, to: troubleshooting}
leave_out: ["advanced/community/README.md", "advanced/data-and-security/README.md", "advanced/settings/README.md"]
