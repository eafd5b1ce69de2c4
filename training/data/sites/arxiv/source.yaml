name: arXiv
repository: https://github.com/arXiv/arxiv-docs
commit: 8332d7e6c9cb9226df3ae7cec99bc0696221b074
licence: MIT
credit: "arXiv help pages, Copyright 2026 arXiv, Inc. and 2017-2025 Cornell University Library"
copy:
  - {from: source/help, to: .}
leave_out:
  - "*.html"
  - "api/*"
  - "oa/*"
  - "stats/*"
  - "data_conservancy.md"
  - "submit_sword.md"
  - "texlive_package_list.md"
  - "faq/font-info-tl2025.md"
  - "macro_list.md"
  - "*_specifications.md"
  - "arxiv_identifier_for_services.md"
  - "bib_feed.md"
  - "openurl.md"
  - "myarticles_ex2.md"
