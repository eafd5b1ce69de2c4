name: Pangolin
repository: https://github.com/fosrl/docs-v2
commit: 0065a49221b6a36fa09469219c79c35d0d73ad1e
licence: MIT
credit: "Pangolin documentation, Copyright 2025 Fossorial, Inc."
copy:
  - {from: about, to: about}
  - {from: manage, to: manage}
  - {from: self-host, to: self-host}
leave_out: ["self-host/manual/*", "self-host/community-guides/*", "self-host/advanced/*", "manage/integration-api*", "manage/common-api*"]
