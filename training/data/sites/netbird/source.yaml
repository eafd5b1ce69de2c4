name: NetBird
repository: https://github.com/netbirdio/docs
commit: d905fda2a3f04a2066746875d09e51a3fe62dfed
licence: BSD-3-Clause
credit: "NetBird documentation, Copyright 2022 Wiretrustee UG (haftungsbeschränkt) & AUTHORS"
copy:
  - {from: src/pages/about-netbird, to: about-netbird}
  - {from: src/pages/client, to: client}
  - {from: src/pages/get-started, to: get-started}
  - {from: src/pages/help, to: help}
  - {from: src/pages/manage, to: manage}
leave_out: ["client/*-socket.mdx", "get-started/cli.mdx", "manage/reverse-proxy/*", "manage/for-partners/acronis*", "manage/team/idp-sync/embedded/*", "manage/public-api/*", "manage/network-routes/*"]
