name: TTS Handbook
repository: https://github.com/18F/handbook
commit: 1e4955634d0369f17e5bbc0ebbf8f62e2a3dfe4b
licence: CC0-1.0
credit: "TTS Handbook, U.S. General Services Administration (public domain)"
copy:
  - {from: pages/travel-and-leave, to: travel-and-leave}
  - {from: pages/tools, to: tools}
  - {from: pages/getting-started, to: getting-started}
  - {from: pages/general-information-and-resources, to: general}
leave_out:
  - "tools/vmware-*.md"
  - "general/business-and-ops-policies/*"
  - "general/tech-policies/open-source.md"
