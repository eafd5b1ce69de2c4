repository: https://github.com/mikopbx/docs.mikopbx.com
commit: b963157c95a08aba6151c94212c6e80ef347922f
licence: none stated
credit: MikoPBX's manual in Russian, by MIKO
tool: GitBook
copy:
  - {from: readme, to: readme}
  - {from: manual, to: manual}
  - {from: faq, to: faq}
# fnmatch patterns: * also crosses "/". These sections are mostly titles with no text yet.
leave_out: ["faq/1c-integrations/*", "faq/interconnections/*", "faq/ip-telefones/*", "faq/providers/*", "faq/voip-gateways/*", "faq/setup/switching-*", "faq/outbound-routing/*"]
