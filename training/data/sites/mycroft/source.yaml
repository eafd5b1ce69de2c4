name: Mycroft
repository: https://github.com/MycroftAI/documentation
commit: 8df6cdb5055ed88e2e91712be50290333068ac87
licence: Apache-2.0
credit: Mycroft documentation, Mycroft AI Inc. and contributors
copy:
  - {from: docs, to: .}
leave_out: [SUMMARY.md, "skill-development/*", mycroft-technologies/mycroft-core/message-types.md, using-mycroft-ai/customizations/languages/german.md, using-mycroft-ai/customizations/languages/francais-french.md]
