name: Amnezia Hosting
languages: [ru]
