name: MikoPBX
languages: [ru]
