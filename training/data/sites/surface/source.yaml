name: Microsoft Surface
repository: https://github.com/MicrosoftDocs/Devices-docs
commit: 0b607b18cab6ddbfd5179052c449a4104fc071af
licence: CC-BY-4.0
credit: Surface documentation, Microsoft and contributors
copy:
  - {from: surface, to: .}
leave_out: ["inclusive-tech-lab/*", "forrester-*", surface-dock-wmi.md, surface-slim-pen2-haptics-dev-notes.md]
